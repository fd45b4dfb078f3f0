// What the blanks of a template may take, and what they have taken so far. The Pool is the list of `--digits`
// or
// `--from`, and is shared by all threads. Each search, and the checker, keeps its own Choices.
#pragma once

#include <array>
#include <bit>
#include <vector>

#include "core/math/value.hpp"
#include "getting100/puzzle.hpp"

namespace getting100::templates {

inline constexpr std::size_t most_blanks = 64;

/// A bit for each blank.
using BlankSet = std::uint64_t;

constexpr BlankSet only(std::size_t blank) {
  return BlankSet{1} << blank;
}
constexpr std::size_t first_of(BlankSet blanks) {
  return static_cast<std::size_t>(std::countr_zero(blanks));
}

/// The list of `digits` or `from`; with neither, the ten digits. An item is an index into `values`. For
/// digits, `values` always has all ten, so that a digit is its own index.
struct Pool {
  /// Throws InputError.
  explicit Pool(const FillRules& rules);

  /// The first item that is not below `value`, or the number of items.
  [[nodiscard]] std::size_t item_from(std::int64_t value) const;
  [[nodiscard]] bool is_listed(std::size_t item) const { return copies[item] > 0; }

  std::vector<std::int64_t> values;   // ascending
  std::vector<int> copies;            // how often each is listed; 0 for a digit that is not
  std::vector<std::uint64_t> listed;  // a bit for each item that has copies
};

/// A digit or number to fill in: a `?`, a box, or a letter wherever it stands.
struct Blank {
  std::size_t first;  // the first item that it may take
  std::size_t last;   // one past the last such item
  bool uses_up;       // whether its item then has one copy fewer for other blanks
  bool is_letter = false;
  bool is_unknown = false;  // it may be any rational number, and takes no item
};

/// The values of the blanks that are chosen so far, and the copies of each item that are left.
class Choices {
 public:
  explicit Choices(const Pool& pool) : pool_(&pool), copies_(pool.copies), spare_(pool.listed) {}

  [[nodiscard]] BlankSet chosen() const { return chosen_; }
  [[nodiscard]] bool has(std::size_t blank) const { return (chosen_ & only(blank)) != 0; }
  [[nodiscard]] Value value_of(std::size_t blank) const {
    return (unknowns_ & only(blank)) != 0 ? rationals_[blank] : values_[blank];
  }
  /// A bit for each of the first 64 items that has a copy left.
  [[nodiscard]] std::uint64_t spare_items() const { return spare_[0]; }

  /// Chooses a value without using up a copy of it.
  void set(std::size_t blank, std::int64_t value) {
    chosen_ |= only(blank);
    values_[blank] = value;
  }
  void set_unknown(std::size_t blank, Value value) {
    chosen_ |= only(blank);
    unknowns_ |= only(blank);
    if (rationals_.size() <= blank) rationals_.resize(blank + 1);
    rationals_[blank] = std::move(value);
  }
  void forget(BlankSet blanks) { chosen_ &= ~blanks; }
  /// Takes one copy of the item. Returns whether one was left.
  bool use_up(std::size_t item) {
    spare_[item / 64] ^= std::uint64_t{--copies_[item] == 0 ? 1U : 0U} << item % 64;
    return copies_[item] >= 0;
  }

  /// Chooses each value that is left for the blank in turn, and calls `visit` with it, until that returns
  /// false. This is the innermost loop of the searches, so it finds the next item through a bit set.
  template <class Visit>
  [[gnu::always_inline]] bool try_each(std::size_t index, const Blank& blank, Visit visit) {
    const std::uint64_t* const items = blank.uses_up ? spare_.data() : pool_->listed.data();
    bool goes_on = true;
    chosen_ |= only(index);
    for (std::size_t item = blank.first; goes_on && item < blank.last; ++item) {
      const std::uint64_t rest_of_word = items[item / 64] >> item % 64;
      item += rest_of_word == 0 ? 63 - item % 64 : first_of(rest_of_word);
      if (rest_of_word == 0 || item >= blank.last) continue;
      values_[index] = pool_->values[item];
      if (blank.uses_up) use_up(item);
      goes_on = visit(values_[index]);
      if (blank.uses_up) give_back(item);
    }
    forget(only(index));
    return goes_on;
  }

 private:
  void give_back(std::size_t item) {
    ++copies_[item];
    spare_[item / 64] |= std::uint64_t{1} << item % 64;
  }

  const Pool* pool_;
  std::array<std::int64_t, most_blanks> values_{};
  BlankSet chosen_ = 0;
  BlankSet unknowns_ = 0;  // the blanks whose values are in `rationals_`
  std::vector<Value> rationals_;
  std::vector<int> copies_;           // of each item, those that are left
  std::vector<std::uint64_t> spare_;  // a bit for each item that has a copy left
};

}  // namespace getting100::templates
