// Exact arithmetic on Values. `+`, `-` and `*` on whole machine words are inline, since the searches spend
// most of their time there. Fractions and overflow are one call away, in arithmetic.cpp, which hands long
// numbers to GMP (big.hpp) and irrational ones to real.hpp.
#pragma once

#include <cstdint>

#include "core/math/value.hpp"
#include "getting100/limits.hpp"

namespace getting100 {

/// Which results a step may have.
struct ArithmeticRules {
  /// The same rules for real numbers: any number of roots, and sums of surds.
  [[nodiscard]] constexpr ArithmeticRules for_real_numbers() const {
    return {max_power_digits, whole_only, std::numeric_limits<std::uint16_t>::max(), true, may_widen};
  }

  int max_power_digits = 0;      // a power, a factorial or the operand of a root with more is too large
  bool whole_only = false;       // a quotient that is not whole may come back as undefined
  std::uint16_t surd_roots = 0;  // how many square roots may stand over a fraction; with 0, none
  bool is_real = false;          // steps are those of real.hpp
  /// If set, `max_power_digits` is only where a search starts. If not, it is a rule of the puzzle.
  bool may_widen = false;
};

/// For working out a single expression, where no search has to come to an end.
inline constexpr ArithmeticRules widest_arithmetic = ArithmeticRules{limits::power_digits}.for_real_numbers();

/// The operators below, for operands that are not both whole words.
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

/// If the exponent is not whole, the base must be a fraction from 0 up and the result a fraction, as in
/// `8 ^ (2/3)`. Otherwise the power is undefined. It is too large if its numerator or its denominator has
/// more than `max_digits` digits. The base is no sum of surds: see real::power.
Value power(const Value& base, const Value& exponent, int max_digits);

/// The square root of a fraction. It is undefined unless the root is a fraction too, and too large if `value`
/// has more than `max_digits` digits.
Value square_root(const Value& value, int max_digits);

/// n (n - stride) (n - 2 stride) ...: undefined unless n is whole and not negative; too large past
/// `max_digits`.
Value factorial(const Value& n, int stride, int max_digits);

/// Undoes `factorial`: 5 for 120, and 0 for 1. It is undefined if no n gives `product`.
Value factorial_operand(const Value& product, int stride, int max_digits);

// A fraction's numerator, without its sign, and its denominator.
Value top_of(const Value& value);
Value bottom_of(const Value& value);
/// |numerator| + denominator, as in Value::height, but for a fraction of any size.
Value exact_height(const Value& value);

/// `whole` is a whole number.
bool is_odd(const Value& whole);

/// How many bits the larger of the numerator and the denominator has. For a surd, those of its radicand.
std::size_t larger_part_bits(const Value& value);

/// Whether neither its numerator nor its denominator has more than `max_digits` digits.
bool has_at_most_digits(const Value& value, int max_digits);

/// Roughly the magnitude. It only helps to choose among right answers; for safe bounds see estimate.hpp.
double rough_size(const Value& value);

/// The greatest whole number that is not above `value`.
Value floor(const Value& value);

}  // namespace getting100
