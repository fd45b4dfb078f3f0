// The values of a selection of numbers as bare words, and the steps from two selections to their
// union. The inner loops have no table, no overflow check and no branch.
//
// Most steps are left out, because another split gives the same result. `L - (A + B)` is
// `(L - A) - B`, so a term never needs to be a sum, and likewise a factor or a divisor never needs
// to be a product. Each such rewriting shortens the smaller term, the smaller factor or the divisor,
// or turns a multiplication into a division. So it ends, at a step that is taken.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <span>

#include "core/math/operators.hpp"

namespace getting100::sweep {

using Word = std::uint64_t;

inline constexpr Word largest = std::numeric_limits<std::int64_t>::max();
inline constexpr Word no_result = ~Word{0};

/// The results that matter.
struct Window {
  Word first = 0;
  Word last = largest;
};

/// Words grouped by their number of bits, which is nearly as good as sorted and far quicker.
class Words {
 public:
  /// The memory is never given back, so it should be an arena.
  void assign(std::span<const Word> words, std::pmr::memory_resource& memory) {
    words_ = std::pmr::polymorphic_allocator<Word>(&memory).allocate(words.size());
    for (const Word word : words) ++starts_[group(word) + 2];
    for (std::size_t i = 2; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    for (const Word word : words) words_[starts_[group(word) + 1]++] = word;
  }

  [[nodiscard]] std::span<const Word> all() const { return {words_, starts_.back()}; }
  /// Those from `low` to `high`, which is not below it, and some near them.
  [[nodiscard]] std::span<const Word> around(Word low, Word high) const {
    return {words_ + starts_[group(low)], words_ + starts_[group(high) + 1]};
  }

 private:
  static std::size_t group(Word word) { return static_cast<std::size_t>(std::bit_width(word)); }

  Word* words_ = nullptr;
  std::array<std::uint32_t, 67> starts_{};
};

/// The kind of a value's last step. A plain number counts as both.
enum Kind : std::uint8_t { sums, products };

/// A value may stand twice.
struct Values {
  [[nodiscard]] std::span<const Words> any() const { return std::span(of_kind).first(numbers == 1 ? 1 : 2); }
  [[nodiscard]] std::span<const Words> only(Kind kind) const { return std::span(of_kind).subspan(kind, 1); }

  std::size_t numbers = 0;  // none until the values are listed
  std::size_t count = 0;
  std::array<Words, 2> of_kind{};
};

/// Calls `take(operands, calculate)` for the steps between two selections that may land in the window.
template <class Take>
class Steps {
 public:
  Steps(OperatorSet operators, Window window, Take take)
      : operators_(operators), window_(window), take_(take) {}

  void offer(Kind kind, const Values& large, const Values& small) {
    if (kind == sums) {
      each_pair(Operator::plus, large, small, [&](const Words& xs, Word y) { add_or_subtract(xs, y); });
      return;
    }
    if (operators_.has(Operator::times))
      each_pair(Operator::times, large, small, [&](const Words& xs, Word y) { multiply(xs, y); });
    if (operators_.has(Operator::divide)) {
      each_pair(large.any(), operands(Operator::times, small),
                [&](const Words& xs, Word y) { divide(xs, y); });
      each_pair(operands(Operator::times, large), small.any(),
                [&](const Words& xs, Word y) { divide_into(xs, y); });
    }
  }

 private:
  /// Without the `direct` operator, `a - (b - c)` and `a / (b / c)` cannot be rewritten.
  [[nodiscard]] std::span<const Words> operands(Operator direct, const Values& values) const {
    return operators_.has(direct) ? values.only(direct == Operator::plus ? products : sums) : values.any();
  }

  template <class Visit>
  void each_pair(Operator direct, const Values& large, const Values& small, Visit visit) const {
    const bool has_shorter_operand = large.numbers / 2 < small.numbers;
    each_pair(has_shorter_operand ? operands(direct, large) : large.any(), operands(direct, small), visit);
  }

  template <class Visit>
  static void each_pair(std::span<const Words> large, std::span<const Words> small, Visit visit) {
    for (const Words& xs : large) {
      for (const Words& ys : small) {
        for (const Word y : ys.all()) visit(xs, y);
      }
    }
  }

  static Word less_or_zero(Word a, Word b) { return a - std::min(a, b); }
  static Word product_or_most(Word a, Word b) { return __builtin_mul_overflow(a, b, &a) ? no_result : a; }
  static Word quotient(Word a, Word b) { return a / b | (0 - static_cast<Word>(a % b != 0)); }

  void add_or_subtract(const Words& xs, Word y) {
    const auto [first, last] = window_;
    if (operators_.has(Operator::plus) && y <= last)
      take_(xs.around(less_or_zero(first, y), last - y), [y](Word x) { return x + y; });
    if (operators_.has(Operator::minus)) {
      take_(xs.around(y < first ? y + first : less_or_zero(y, last), y + last),
            [y](Word x) { return std::max(x, y) - std::min(x, y); });
    }
  }

  void multiply(const Words& xs, Word y) {
    take_(y == 0 ? xs.all() : xs.around(window_.first / y, window_.last / y), [y](Word x) { return x * y; });
  }

  void divide(const Words& xs, Word y) {
    if (y == 0) return;
    take_(xs.around(product_or_most(window_.first, y), product_or_most(window_.last, y)),
          [y](Word x) { return quotient(x, y); });
  }

  void divide_into(const Words& xs, Word y) {
    if (y < window_.first) return;
    take_(xs.around(1, y == 0 ? largest : y / std::max<Word>(window_.first, 1)),
          [y](Word x) { return quotient(y, x); });
  }

  OperatorSet operators_;
  Window window_;
  Take take_;
};

}  // namespace getting100::sweep
