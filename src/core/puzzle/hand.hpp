// A CombinePuzzle, read and checked, in the form that the searches (solve/combine) and the checker share. A
// *hand* is the numbers of one puzzle, such as the four cards of the 24 game.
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

  /// Many bounds and fast paths hold only for such numbers.
  [[nodiscard]] bool is_natural() const { return numbers_are_whole && numbers_are_nonnegative; }

  /// Whether every formula is one sum, or one product.
  [[nodiscard]] bool is_one_chain() const;

  [[nodiscard]] ArithmeticRules arithmetic() const { return arithmetic_rules(max_power_digits, surds); }
  [[nodiscard]] std::string within() const { return within_words(operators | unary, arithmetic()); }

  bool operator==(const HandRules&) const = default;

  OperatorSet operators;  // the binary ones
  OperatorSet unary;
  NumeralRules numerals;
  bool use_all;
  bool fractions;
  bool join;
  bool reuse;
  DigitLimit max_power_digits;
  int surds;
  // Facts about the NUMBERs. Rules alone assume natural numbers, and a Hand sets these from its own.
  bool numbers_are_whole = true;
  bool numbers_are_nonnegative = true;
};

struct Hand : HandRules {
  /// Throws InputError, also for targets that the rules could never give.
  Hand(const CombinePuzzle& puzzle, const Targets& targets);

  /// One of the numbers as a solution shows it: `7`, `(-7)`, `(1/2)`, or `0.5` if it was typed so.
  [[nodiscard]] std::string numeral(const Value& number) const;
  /// Throws the RuleError for a rule that takes only natural numbers.
  void require_natural(const std::string& rule) const;

  /// Sorted by height, which for p/q is |p| + q, and then by value. Natural numbers therefore ascend. The
  /// last k numbers give a bound on what any k numbers of the hand can make.
  std::vector<Value> numbers;
  std::vector<Number> typed_fractions;  // as they were given
};

}  // namespace getting100
