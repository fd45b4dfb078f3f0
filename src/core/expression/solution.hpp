// What stands behind the text of a public Equation: its trees, and the limits under which they were worked
// out. Steps, hints and the other notations are written from these (equation.cpp), so no code has to read a
// printed solution back.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/expression/expression.hpp"
#include "core/runtime/function_ref.hpp"
#include "getting100/equation.hpp"

namespace getting100 {

/// How a side of a template relates to the side before it. A side with `none` opens a statement. A side
/// with `of` ends a condition, as the 7 of `AB is a multiple of 7` does.
enum class Relation : std::uint8_t { none, equal, less, greater, at_most, at_least, of };

/// `=`, `<=` and so on. Empty for `none` and `of`.
std::string_view sign_of(Relation relation);

/// A filled template. `8 / 4 = 2; 8 > 4` has four sides, whose relations are none, equal, none and greater.
struct FilledStatements {
  struct Side {
    Relation relation;
    Expression tree;
    std::string condition{};  // the words that follow it, if any: `is not prime`, `is a multiple of`
  };

  /// The whole line: each side as `spell` writes it, with the relations and `;` between them.
  [[nodiscard]] std::string line(FunctionRef<std::string(const Side&)> spell) const;

  std::vector<Side> sides{};
  bool has_spaces = true;             // a row of Nerdle is printed without any
  bool has_decimals = false;          // the results of steps are decimals where they can be
  std::optional<Value> goal_value{};  // the largest, smallest or nearest value, if the search was for one
};

/// It borrows all that it holds.
struct Equation::Solution {
  std::string_view text;  // as `to_text` would write the tree
  /// A listing has millions of solutions, so a tree is made only when it is asked for.
  FunctionRef<Expression()> tree;
  ArithmeticRules arithmetic;                    // under which it was worked out
  const FilledStatements* statements = nullptr;  // of a template, whose first side is `tree`

  [[nodiscard]] Equation equation(std::string_view its_value, Result its_result = Result::match) const {
    return {text, its_value, its_result, this};
  }
};

using Solution = Equation::Solution;

/// The tree of `Equation::expression`. Only the text of an Equation that a caller made has to be read.
Expression tree_of(const Equation& equation);

/// Changes the spelling of the signs: `8 / 4 <= -2` becomes `8 ÷ 4 ≤ −2`. The `/` of a fraction such as `2/3`
/// stays.
std::string with_signs_of_print(std::string_view text);

}  // namespace getting100
