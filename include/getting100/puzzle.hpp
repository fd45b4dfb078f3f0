// The three kinds of puzzle, each with its rules. They are plain data: a Solver (solver.hpp) solves them, and
// `check` (check.hpp) judges answers to them.
//
//   DigitPuzzle{"123456789", "+--"}      digits stay in order, and operators go between them
//   CombinePuzzle{{50, 2, 8}}            numbers are used in any order
//   FillPuzzle{"SEND + MORE = MONEY"}    a template: a printed puzzle with blanks
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "getting100/number.hpp"

namespace getting100 {

/// The most digits that a power, a factorial or the operand of a root may have. It converts to and from
/// `int`.
///
/// A limit that you set is a rule of the puzzle: a longer value does not count. The default of 100 only keeps
/// a search finite. `max`, `min` and the powers printed in a template go past it where that matters.
class DigitLimit {
 public:
  constexpr DigitLimit() = default;
  constexpr DigitLimit(int digits, bool is_rule = true) : digits_(digits), is_rule_(is_rule) {}

  constexpr operator int() const { return digits_; }
  [[nodiscard]] constexpr bool is_rule() const { return is_rule_; }

 private:
  int digits_ = 100;
  bool is_rule_ = false;
};

/// More operators and numbers, for a DigitPuzzle or a CombinePuzzle. The first four are unary: each may be
/// applied any number of times, and for digits in order they imply `parens`. In a CombinePuzzle, the last
/// three imply `fractions`.
struct ExtraRules {
  bool sqrt = false;              ///< `sqrt(x)`, where that is a whole number or a fraction.
  bool factorial = false;         ///< `x!`
  bool double_factorial = false;  ///< `x!!`
  bool negation = false;          ///< A minus before any operand. Excludes `leading_minus`.
  bool decimals = false;          ///< A point before or between a number's digits: `.4`, `4.4`.
  bool repeating = false;         ///< As `decimals`, and the digits after the point may repeat: `.(4)`.
  /// From 1 to 10: a step may be the square root of a fraction, taken up to so many times over, or its
  /// negative. Implies `sqrt`, and in a CombinePuzzle `fractions`.
  int surds = 0;
};

struct DigitRules {
  bool any = false;               ///< Each operator may be used any number of times, or not at all.
  bool parens = false;            ///< Parentheses may be added.
  bool leading_minus = false;     ///< A minus may open the equation.
  bool no_join = false;           ///< Every gap gets an operator.
  bool no_leading_zeros = false;  ///< No number such as `05`.
  DigitLimit max_power_digits{};
  ExtraRules extras{};
  /// No precedence: each operator works on all before it, so 1 + 2 * 3 is written `(1 + 2) * 3` and is 9.
  /// Excludes `parens` and the unary rules.
  bool left_to_right = false;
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
  std::string operators = "+-*/";  ///< Those that may be used, of `+ - * / ^`.
  bool join = false;               ///< Single digits join, in any order, into numbers.
  bool reuse = false;              ///< Numbers may be used again, up to 64 uses in all. Excludes `use_all`.
  DigitLimit max_power_digits{};
  ExtraRules extras{};
};

/// Numbers in any order, with parentheses.
struct CombinePuzzle {
  std::vector<Number> numbers;  ///< One that is negative or a fraction implies `fractions`.
  CombineRules rules{};
};

/// In `digits` and `from`, an item serves one blank for each time that it is listed.
struct FillRules {
  std::string operators = "+-*/";    ///< What `_` may stand for between two numbers, of `+ - * / ^`.
  std::string digits{};              ///< If any, the digits for `?` and letters, such as `0,2,4..7`.
  std::string from{};                ///< If any, whole numbers for them, such as `1..16`. Excludes `digits`.
  bool reuse = false;                ///< An item serves any number of blanks, and letters may be equal.
  bool parens = false;               ///< Parentheses may be added, to each side that has none.
  bool left_to_right = false;        ///< No precedence in those sides. Excludes `parens`.
  bool whole = false;                ///< Every step is a whole number that is not negative.
  bool nerdle = false;               ///< The template is a row of Nerdle, and a `?` may also be a sign.
  std::vector<std::string> clues{};  ///< For Nerdle, each a guess and its colours: `48-32=16:bbgbppbb`.
  DigitLimit max_power_digits{};
};

/// A puzzle as it is printed: `8 _ 4 _ 2 = 4`, `SEND + MORE = MONEY`, `A + B = 9; A < B`, `?? * ?? = max`.
struct FillPuzzle {
  std::string text;  ///< The template. The manual's page on puzzles as printed says what each symbol means.
  FillRules rules{};
};

using Puzzle = std::variant<DigitPuzzle, CombinePuzzle, FillPuzzle>;

}  // namespace getting100
