// Ways to read an answer that are kinder than taking its tree as it stands:
//
// - A sum that opens with a minus needs no negation: `-2 + 5` is `5 - 2`.
// - A given number that is negative or a fraction may be spelled in any way: `1/2`, `0.5` or `\frac{2}{4}`.
// - Under `--left-to-right`, a text without brackets has no precedence.
//
// check.cpp and steps.cpp apply these before they test the numbers and operators.
#pragma once

#include "check/reply/written.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/puzzle/hand.hpp"

namespace getting100 {

/// If `node` is the first `+` of a sum that opens with a minus, and the rules call for that reading, the node
/// of its minus.
std::optional<Expression::Index> opening_minus(const Expression& tree, Expression::Index node,
                                               const Hand& hand);

/// The tree with each such sum turned to open with its first added term: `-2 + 5 + 1` as `5 - 2 + 1`.
Expression with_added_terms_first(Expression tree, const Hand& hand);

/// For a list of numbers in order, such as `6,-3,0.5`: the tree in which each part that spells the next of
/// those numbers, as `1/2` spells 0.5, is that one number.
Expression with_listed_numbers(const Expression& tree, const DigitLine& line, const Notation& notation);

/// The tree of a text without brackets, regrouped so that each operator works on all before it:
/// `-1 + 2 * 3` as `(-1 + 2) * 3`. A unary operator stays with the first number of its operand.
Expression from_left_to_right(const Expression& tree);

}  // namespace getting100
