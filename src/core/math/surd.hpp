// Arithmetic on surds. A *surd* here is a fraction, its *radicand*, under one or more square roots, with a
// sign. It has as few roots as possible and no factor in front, so each surd has one form: sqrt(sqrt(4)) is
// sqrt(2), and 2 * sqrt(2) is sqrt(8).
//
// These are the steps that `--surds` allows a search. real.hpp builds sums of surds on them. The operands may
// be any values but such sums. A result with too many roots is undefined, and one whose radicand has too many
// digits is too large.
#pragma once

#include "core/math/arithmetic.hpp"

namespace getting100::surd {

/// Undefined unless the two are like terms, whose quotient is a fraction. Only then is the sum a surd again.
Value add(const Value& a, const Value& b, ArithmeticRules rules);
Value subtract(const Value& a, const Value& b, ArithmeticRules rules);
/// A hash that like terms share: two values other than 0 have the same class if their quotient is a
/// fraction, and most other pairs do not.
std::uint32_t sum_class(const Value& value);
Value multiply(const Value& a, const Value& b, ArithmeticRules rules);
Value divide(const Value& a, const Value& b, ArithmeticRules rules);
Value square_root(const Value& value, ArithmeticRules rules);
/// `base` is a surd, and `exponent` is whole and not zero.
Value power(const Value& base, const Value& exponent, int max_digits);

}  // namespace getting100::surd
