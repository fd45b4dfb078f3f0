// Exact arithmetic on sums of surds, such as `1 + sqrt(5)`. Templates and the checker work with these. The
// searches of `combine` and of digits keep to single surds (surd.hpp), because their tables would not end.
//
// Two surds are *like terms* if their quotient is a fraction, as sqrt(2) and sqrt(8) are. Unlike terms are
// linearly independent over the rationals (a theorem of Besicovitch and Mordell). So once like terms are
// collected, a sum has only one form, and it is zero only if no term is left:
//
//   (sqrt(5) + 1) * (sqrt(5) - 1)  =  5 - sqrt(5) + sqrt(5) - 1  =  4
//
// The operands may be any values. A real number that is no such sum, as `2 ^ (1/3)` is not, comes back as
// Value::out_of_reach, and so does a sum that is too long to work with.
#pragma once

#include <compare>

#include "core/math/arithmetic.hpp"

namespace getting100::real {

Value add(const Value& a, const Value& b, ArithmeticRules rules);
Value subtract(const Value& a, const Value& b, ArithmeticRules rules);
Value multiply(const Value& a, const Value& b, ArithmeticRules rules);
Value divide(const Value& a, const Value& b, ArithmeticRules rules);
Value square_root(const Value& value, ArithmeticRules rules);
/// `2 ^ (1/2)` is `sqrt(2)`. A negative base needs a whole exponent.
Value power(const Value& base, const Value& exponent, ArithmeticRules rules);

/// Orders two values by size, which Value's own `<=>` does only for fractions. Both must exist.
std::strong_ordering compare(const Value& a, const Value& b);

}  // namespace getting100::real
