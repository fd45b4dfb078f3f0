// The steps from the values of two tables to their results: the engine's forward direction. It fills the
// tables (table_store.cpp), ticks off the targets of a range (sweep.cpp), and finds the ways to many targets
// at once (simplest_formulas.cpp). Its inner loops have no hash table, no overflow check and no branch.
//
// Where only the results matter, most steps are left out, because another split gives the same result.
// `L - (A + B)` is `(L - A) - B`, so a term never needs to be a sum. Likewise a factor or a divisor never
// needs to be a product. Each such rewriting shortens the smaller term, the smaller factor or the divisor,
// or turns a multiplication into a division. So the rewriting ends, at a step that is taken.
#pragma once

#include <algorithm>
#include <span>

#include "core/math/operators.hpp"
#include "solve/combine/words/word_table.hpp"

namespace getting100::words {

/// The result of a division that leaves a remainder. It lies outside every window.
inline constexpr Word no_result = ~Word{0};

/// What is done with a value x of the larger selection and a value y of the smaller one.
struct Operation {
  Operator op;
  bool y_leads = false;  // it is `y / x`. A difference is always the larger value less the smaller.
};

/// Calls `take(xs, operation, calculate)` for runs of values `xs`, where `calculate(x)` is the result for one
/// of them. Every step that lands in the window is in some run, and so are some steps that land near it.
template <class Take>
class ForwardSteps {
 public:
  ForwardSteps(OperatorSet operators, Window window, Take take)
      : operators_(operators), window_(window), take_(take) {}

  /// Every step between `y` and a value of `large`.
  void take_all(const WordTable& large, Word y) {
    for (const GroupedWords& xs : large.families()) {
      add_or_subtract(xs, y);
      if (operators_.has(Operator::times)) multiply(xs, y);
      if (operators_.has(Operator::divide)) divide(xs, y);
      if (operators_.has(Operator::divide)) divide_into(xs, y);
    }
  }

  /// The steps of one family between two tables, without those that another split makes needless.
  void take_needed(Family family, const WordTable& large, const WordTable& small) {
    if (family == sums) {
      each_pair(Operator::plus, large, small,
                [&](const GroupedWords& xs, Word y) { add_or_subtract(xs, y); });
      return;
    }
    if (operators_.has(Operator::times))
      each_pair(Operator::times, large, small, [&](const GroupedWords& xs, Word y) { multiply(xs, y); });
    if (operators_.has(Operator::divide)) {
      each_pair(large.families(), operands(Operator::times, small),
                [&](const GroupedWords& xs, Word y) { divide(xs, y); });
      each_pair(operands(Operator::times, large), small.families(),
                [&](const GroupedWords& xs, Word y) { divide_into(xs, y); });
    }
  }

 private:
  using Groups = std::span<const GroupedWords>;

  /// The values that are needed as a term (`direct` is plus) or as a factor (times). Without the `direct`
  /// operator all are needed, since `a - (b - c)` and `a / (b / c)` cannot be rewritten.
  [[nodiscard]] Groups operands(Operator direct, const WordTable& table) const {
    return operators_.has(direct) ? table.only(direct == Operator::plus ? products : sums) : table.families();
  }

  template <class Visit>
  void each_pair(Operator direct, const WordTable& large, const WordTable& small, Visit visit) const {
    const bool has_shorter_operand = large.numbers / 2 < small.numbers;
    each_pair(has_shorter_operand ? operands(direct, large) : large.families(), operands(direct, small),
              visit);
  }

  template <class Visit>
  static void each_pair(Groups large, Groups small, Visit visit) {
    for (const GroupedWords& xs : large) {
      for (const GroupedWords& ys : small) {
        for (const Word y : ys.all()) visit(xs, y);
      }
    }
  }

  static Word less_or_zero(Word a, Word b) { return a - std::min(a, b); }
  static Word product_or_most(Word a, Word b) { return __builtin_mul_overflow(a, b, &a) ? no_result : a; }
  static Word quotient(Word a, Word b) { return a / b | (0 - static_cast<Word>(a % b != 0)); }

  void add_or_subtract(const GroupedWords& xs, Word y) {
    const auto [first, last] = window_;
    if (operators_.has(Operator::plus) && y <= last)
      take_(xs.around(less_or_zero(first, y), last - y), Operation{Operator::plus},
            [y](Word x) { return x + y; });
    if (operators_.has(Operator::minus)) {
      take_(xs.around(y < first ? y + first : less_or_zero(y, last), y + last), Operation{Operator::minus},
            [y](Word x) { return std::max(x, y) - std::min(x, y); });
    }
  }

  void multiply(const GroupedWords& xs, Word y) {
    take_(y == 0 ? xs.all() : xs.around(window_.first / y, window_.last / y), Operation{Operator::times},
          [y](Word x) { return x * y; });
  }

  void divide(const GroupedWords& xs, Word y) {
    if (y == 0) return;
    take_(xs.around(product_or_most(window_.first, y), product_or_most(window_.last, y)),
          Operation{Operator::divide}, [y](Word x) { return quotient(x, y); });
  }

  void divide_into(const GroupedWords& xs, Word y) {
    if (y < window_.first) return;
    take_(xs.around(1, y == 0 ? largest : y / std::max<Word>(window_.first, 1)),
          Operation{Operator::divide, true}, [y](Word x) { return quotient(y, x); });
  }

  OperatorSet operators_;
  Window window_;
  Take take_;
};

}  // namespace getting100::words
