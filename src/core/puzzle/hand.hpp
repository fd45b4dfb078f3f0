// A numbers-in-any-order puzzle, read and checked.
#pragma once

#include <vector>

#include "core/puzzle/rules.hpp"
#include "getting100/targets.hpp"

namespace getting100 {

/// The rules, with all that they imply, as the solvers and the checker go by them.
struct HandRules {
  /// Throws InputError.
  explicit HandRules(const CombineRules& rules);

  /// Throws InputError for targets that the rules could never give.
  void check_targets(const Targets& targets) const;

  /// Whether it is `+ - * /` at most, on the numbers as given, each used at most once.
  [[nodiscard]] bool is_basic() const {
    return (operators | four_operators) == four_operators && unary.empty() && !numerals.points && !join &&
           !reuse;
  }

  /// Whether every formula is one sum, or one product.
  [[nodiscard]] bool is_one_chain() const;

  [[nodiscard]] ArithmeticRules arithmetic() const { return arithmetic_rules(max_power_digits, surds); }

  bool operator==(const HandRules&) const = default;

  OperatorSet operators;  // the binary ones
  OperatorSet unary;
  NumeralRules numerals;
  bool use_all;
  bool fractions;
  bool join;
  bool reuse;
  int max_power_digits;
  int surds;
};

struct Hand : HandRules {
  /// Throws InputError, also for targets that the rules could never give.
  Hand(const CombinePuzzle& puzzle, const Targets& targets);

  std::vector<Value> numbers;  // ascending
};

}  // namespace getting100
