// Exact arithmetic on values. Whole words are handled inline; all else is one call away.
#pragma once

#include <cstdint>

#include "core/math/value.hpp"
#include "getting100/limits.hpp"

namespace getting100 {

/// What the rules let arithmetic do, and leave out.
struct ArithmeticRules {
  int max_power_digits = 0;
  bool whole_only = false;       // a fraction may come back as undefined
  std::uint16_t surd_roots = 0;  // with none, a root must be a fraction
};

/// For working out one expression, where no search has to end.
inline constexpr ArithmeticRules widest_arithmetic{.max_power_digits = limits::power_digits,
                                                   .surd_roots = std::numeric_limits<std::uint16_t>::max()};

namespace general {
Value add(const Value& a, const Value& b);
Value subtract(const Value& a, const Value& b);
Value multiply(const Value& a, const Value& b);
Value divide(const Value& a, const Value& b);
Value divide_for_whole(const Value& a, const Value& b);
}  // namespace general

inline Value operator+(const Value& a, const Value& b) {
  std::int64_t sum = 0;
  if (a.is_word() && b.is_word() && !__builtin_add_overflow(a.numerator(), b.numerator(), &sum)) return sum;
  return general::add(a, b);
}

inline Value operator-(const Value& a, const Value& b) {
  std::int64_t difference = 0;
  if (a.is_word() && b.is_word() && !__builtin_sub_overflow(a.numerator(), b.numerator(), &difference))
    return difference;
  return general::subtract(a, b);
}

inline Value operator*(const Value& a, const Value& b) {
  std::int64_t product = 0;
  if (a.is_word() && b.is_word() && !__builtin_mul_overflow(a.numerator(), b.numerator(), &product))
    return product;
  return general::multiply(a, b);
}

inline Value operator/(const Value& a, const Value& b) {
  return general::divide(a, b);
}

inline Value operator-(const Value& value) {
  return Value(0) - value;
}

inline Value absolute(const Value& value) {
  return value.is_negative() ? -value : value;
}

/// For a caller that has no use for a fraction: it may get undefined instead, which saves reducing one.
inline Value divide_for_whole(const Value& a, const Value& b) {
  if (!a.is_word() || !b.is_word() || b.numerator() <= 0) return general::divide_for_whole(a, b);
  return a.numerator() % b.numerator() == 0 ? a.numerator() / b.numerator() : Value::undefined();
}

/// An exponent that is a fraction needs a base and a result that are fractions from 0 up; any other such
/// power is undefined. Too large if the result has more than `max_digits` digits above or below the line.
Value power(const Value& base, const Value& exponent, int max_digits);

/// Of a fraction. Undefined unless that is a fraction; too large if `value` has more than `max_digits`
/// digits.
Value square_root(const Value& value, int max_digits);

/// n (n - stride) (n - 2 stride) ...: undefined unless n is whole and not negative; too large past
/// `max_digits`.
Value factorial(const Value& n, int stride, int max_digits);

/// The n for which that is `product`, if there is one; 0 for 1.
Value factorial_operand(const Value& product, int stride, int max_digits);

// A fraction's numerator, without its sign, and its denominator.
Value top_of(const Value& value);
Value bottom_of(const Value& value);
/// Value::height, however large.
Value exact_height(const Value& value);

/// The bits of the larger of the numerator and the denominator, of a surd those under its roots.
std::size_t larger_part_bits(const Value& value);

/// Whether neither its numerator nor its denominator has more than `max_digits` digits.
bool has_at_most_digits(const Value& value, int max_digits);

/// Roughly its magnitude. It serves preferences only, never an answer.
double rough_size(const Value& value);

/// The greatest whole number that is not above `value`.
Value floor(const Value& value);

}  // namespace getting100
