// Arithmetic on fractions that do not fit in machine words. This is the only code that calls GMP; the rest of
// the program comes here through arithmetic.hpp. Every operand must be a fraction, and not a surd.
#pragma once

#include <string>
#include <string_view>

#include "core/math/value.hpp"

namespace getting100::big {

Value parse(std::string_view text);
std::string text(const Value& value);
int compare(const Value& a, const Value& b);

Value add(const Value& a, const Value& b);
Value subtract(const Value& a, const Value& b);
Value multiply(const Value& a, const Value& b);
/// `b` is not zero.
Value divide(const Value& a, const Value& b);
/// Both numbers are whole.
bool divides(const Value& divisor, const Value& value);
Value floor(const Value& value);

// The caller has made sure that the results of these two are not too large to work out.
Value power(const Value& base, std::uint64_t exponent);
Value factorial(std::uint64_t n, std::uint64_t stride);
bool has_at_most_digits(const Value& value, int max_digits);
/// The `degree`-th root of |value|, or undefined if that root is irrational.
Value root(const Value& value, std::uint64_t degree);
/// `whole` is a whole number from 0 up.
Value floor_of_square_root(const Value& whole);
/// The product of the Jacobi symbols of the numerator and the denominator: 1, -1 or 0. `modulus` is odd.
int jacobi_symbol(const Value& fraction, std::uint64_t modulus);
/// Whether the numerator and the denominator are each a perfect power, such as 8 or 1.
bool has_powers_above_and_below(const Value& value);
/// Whether a probabilistic test finds proof that this natural number is not prime.
bool is_shown_composite(const Value& whole);
/// The remainder of the number with these limbs, the lowest first, on division by `divisor`.
std::uint64_t remainder(std::span<const Limb> limbs, std::uint64_t divisor);

}  // namespace getting100::big
