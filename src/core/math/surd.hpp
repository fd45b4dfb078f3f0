// Arithmetic on surds: a fraction under square roots, with a sign. The roots are as few as
// can be, so sqrt(sqrt(4)) is sqrt(2), and 2 * sqrt(2) is sqrt(8).
// The operands may be any values. A surd with too many roots is undefined, and one with too many digits
// is too large.
#pragma once

#include "core/math/arithmetic.hpp"

namespace getting100::surd {

/// Undefined unless the quotient of the two is a fraction: only then is the sum a surd.
Value add(const Value& a, const Value& b, ArithmeticRules rules);
Value subtract(const Value& a, const Value& b, ArithmeticRules rules);
/// Values other than 0 whose quotient is a fraction have the same class, and most others differ in it.
std::uint32_t sum_class(const Value& value);
Value multiply(const Value& a, const Value& b, ArithmeticRules rules);
Value divide(const Value& a, const Value& b, ArithmeticRules rules);
Value square_root(const Value& value, ArithmeticRules rules);
/// `base` is a surd, and `exponent` is whole and not zero.
Value power(const Value& base, const Value& exponent, int max_digits);

}  // namespace getting100::surd
