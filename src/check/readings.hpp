// Other ways to read an expression than as it stands. A sum that opens with a minus needs no negation, and a
// given number that is negative or a fraction may be spelled in any way: `1/2`, `0.5`, `\frac{2}{4}`.
#pragma once

#include "check/reply/written.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/puzzle/hand.hpp"

namespace getting100 {

/// If `node` is the first `+` of a sum that opens with a minus, and the rules call for that reading, the node
/// of its minus.
std::optional<Expression::Index> opening_minus(const Expression& tree, Expression::Index node,
                                               const Hand& hand);

/// With each such sum opening with its first term that is added: `-2 + 5 + 1` as `5 - 2 + 1`.
Expression with_added_terms_first(Expression tree, const Hand& hand);

/// With each part that spells a signed or fractional number of the list, in its turn, as that one number.
Expression with_listed_numbers(const Expression& tree, const DigitLine& line, const Notation& notation);

/// The tree of a text without brackets, regrouped so that each operator works on all before it:
/// `-1 + 2 * 3` as `(-1 + 2) * 3`. A unary operator stays with the first number of its operand.
Expression from_left_to_right(const Expression& tree);

}  // namespace getting100
