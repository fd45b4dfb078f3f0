// From an Expression to text: the usual notation, RPN, and a list of steps. It is the inverse of reader.hpp.
// equation.cpp offers these notations to the library's users. Like the reader, nothing here recurses, so a
// tree may be of any depth.
#pragma once

#include <string>
#include <vector>

#include "core/expression/evaluate.hpp"

namespace getting100 {

enum class Signs : std::uint8_t { ascii, unicode };

/// `*` or `×`, `sqrt` or `√`.
std::string_view sign_of(Operator op, Signs signs);

/// `(100 + 6) * 3`, with parentheses only where they change the meaning, and around a minus that would follow
/// a sign.
std::string to_text(const Expression& expression, Signs signs = Signs::ascii);

/// As `to_text`, but a number that is a whole side needs no parentheses: `-2`, not `(-2)`.
std::string text_of_side(const Expression& side);

/// Whether the text of the expression has parentheses around a step or under a root.
bool is_written_with_parentheses(const Expression& expression);

/// `100 6 + 3 *`
std::string to_postfix(const Expression& expression);

/// What a step works out, with its operands as values: `3 - (8/3)`. A number stands as it is written.
std::string work_of(const Expression& expression, const Step& step, bool as_decimals = false);

enum class StepOrder : std::uint8_t {
  as_read,
  helpful_first,  // for hints: a step that reveals little, such as `8 * 1`, comes as late as it can
};

/// The steps of the expression, each as `100 + 6 = 106`. A minus before a number is no step. If a step has no
/// value, it is the last, and its result is written as `no_value`.
std::vector<std::string> steps_of(const Expression& expression, ArithmeticRules arithmetic,
                                  std::string_view no_value, StepOrder order, bool as_decimals = false);

}  // namespace getting100
