#pragma once

#include <string>
#include <variant>
#include <vector>

#include "getting100/number.hpp"

namespace getting100 {

struct DigitRules {
  bool any = false;               ///< Each operator may be used any number of times, or not at all.
  bool parens = false;            ///< Parentheses may be added.
  bool leading_minus = false;     ///< A minus may open the equation.
  bool no_join = false;           ///< Every gap gets an operator.
  bool no_leading_zeros = false;  ///< No number such as `05`.
  int max_power_digits = 100;     ///< A power with more digits is too large.
};

/// Digits stay in order; operators go between them.
struct DigitPuzzle {
  std::string digits;     ///< A run such as `123456789`, or a list such as `10,9,8`.
  std::string operators;  ///< A multiset of `+ - * / ^`.
  DigitRules rules{};
};

struct CombineRules {
  bool use_all = false;            ///< Every number is used, not only some.
  bool fractions = false;          ///< Steps may give fractions and negative numbers.
  std::string operators = "+-*/";  ///< Those that may be used.
};

/// Numbers in any order, with parentheses.
struct CombinePuzzle {
  std::vector<Number> numbers;  ///< Whole and not negative.
  CombineRules rules{};
};

using Puzzle = std::variant<DigitPuzzle, CombinePuzzle>;

}  // namespace getting100
