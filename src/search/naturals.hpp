// A part's values as bare words, for a sweep. A value may stand twice. They are grouped by their
// number of bits, which is nearly as good as sorting them and far quicker.
#pragma once

#include <bit>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

namespace getting100 {

class Naturals {
 public:
  using Word = std::uint64_t;

  explicit Naturals(std::pmr::memory_resource& memory) : words_(&memory), group_starts_(&memory) {}

  void assign(std::span<const Word> words) {
    words_.resize(words.size());  // first, so that a failed allocation leaves it unassigned
    group_starts_.assign(groups + 2, 0);
    for (const Word word : words) ++group_starts_[group(word) + 2];
    for (std::size_t i = 2; i < group_starts_.size(); ++i) group_starts_[i] += group_starts_[i - 1];

    for (const Word word : words) words_[group_starts_[group(word) + 1]++] = word;
  }

  [[nodiscard]] bool is_assigned() const { return !group_starts_.empty(); }
  [[nodiscard]] std::span<const Word> all() const { return words_; }

  /// Those from `low` to `high`, which is not below it, and some near them.
  [[nodiscard]] std::span<const Word> around(Word low, Word high) const {
    return {words_.data() + group_starts_[group(low)], words_.data() + group_starts_[group(high) + 1]};
  }

  /// The steps that working them out takes, as far as they are known: it is never fewer.
  std::uint64_t cost = 0;

 private:
  static constexpr std::size_t groups = 65;
  static std::size_t group(Word word) { return static_cast<std::size_t>(std::bit_width(word)); }

  std::pmr::vector<Word> words_;
  std::pmr::vector<std::uint32_t> group_starts_;
};

}  // namespace getting100
