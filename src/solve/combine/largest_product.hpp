// `max` for a hand of natural numbers, by a formula and without a search.
//
// Where steps are whole, `a - b` and `a / b` are never more than `a + b`, so only sums and products matter.
// Numbers from 2 up are best multiplied. A 1 is best added to the smallest factor, or to other ones:
// 1, 1, 2, 5 give (1 + 1) * 2 * 5 = 20 or (2 + 1 + 1) * 5 = 20, and 1, 1, 1, 5 give (1 + 1 + 1) * 5.
//
// With fractions as steps, and no number below 2, the product P of all numbers is still the largest. By
// induction over the steps, a value N/D as it comes out on paper has |N| + D <= P + 1 and 2 D <= P.
#pragma once

#include "core/expression/expression.hpp"
#include "core/puzzle/hand.hpp"

namespace getting100 {

/// A shortest expression with the largest value. It is empty if the hand or its rules are not as above.
Expression largest_product(const Hand& hand);

}  // namespace getting100
