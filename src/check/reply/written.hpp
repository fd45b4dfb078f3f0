// An answer as it is written: one equation, or several as steps. This file cuts the text at its separators
// and its `=` signs, and core/expression/reader.hpp reads each side into a tree. Nothing here judges an
// answer.
#pragma once

#include <forward_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "check/fault.hpp"
#include "core/expression/expression.hpp"
#include "core/expression/tokens.hpp"

namespace getting100 {

/// Holds the texts that are made from a reply, so that views of them stay valid.
using Copies = std::forward_list<std::string>;

/// The few facts about a puzzle that change how an answer is read.
struct Notation {
  Dialect dialect{};
  bool has_minus = false;      // a minus may stand before an operand, so `-` is no bullet
  bool has_factorial = false;  // factorials are allowed, so `!` does not end a sentence
  ArithmeticRules arithmetic{1};
  std::size_t most_steps = 0;  // the most that a solution needs; 0 if it may not be written as steps
  std::size_t statements = 0;  // how many a template has; 0 for any other puzzle
};

struct WrittenEquation {
  std::vector<Expression> sides;  // as written; one, if there is no `=`
  std::size_t main = 0;           // the first that is more than a number, or else the first
  bool has_brackets = false;      // in that side, even needless ones

  /// The main side, which is the one that is judged.
  [[nodiscard]] const Expression& expression() const { return sides[main]; }
  /// The other sides, which state its value. They are numbered from 1.
  [[nodiscard]] const Expression& stated(std::size_t side) const { return sides[side == main ? 0 : side]; }
};

/// The texts of the steps without their bullets and remarks, or nothing if the answer is not written so.
std::vector<std::string_view> steps_in(std::string_view answer, const Notation& notation);

/// The text with `23,850` as `23850`.
std::string without_thousands_separators(std::string_view text);

/// The text with the braces that LaTeX lets a writer leave out around one digit: `\frac62` as `\frac{6}{2}`,
/// and
/// `.\dot4` as `.\dot{4}`. Nothing if no braces are missing.
std::optional<std::string> with_latex_braces(std::string_view text);

/// Reads `text`, which is a part of `answer`. A fault counts characters from the start of that.
Fault read_equation(std::string_view text, std::string_view answer, const Notation& notation,
                    WrittenEquation& equation);

/// What the node spells if it has the shape of a value: `3`, `-3`, `8/3`, `-8/3`, or a surd such as
/// `sqrt(8)`. It may be one that does not exist, as for `8/0`.
std::optional<Value> spelled_value(const Expression& expression, Expression::Index node,
                                   const Notation& notation);

/// Whether the node is a number, or a value as the program prints it: `-5`, `9/10` or `sqrt(8)`, but not
/// `6/2`.
bool counts_as_number(const Expression& expression, Expression::Index node, const Notation& notation);

/// The subtree of that node, as an expression of its own.
Expression part_of(const Expression& expression, Expression::Index node);

}  // namespace getting100
