// Fractions of words are worked in 128 bits, where they cannot overflow. The time goes to gcd.
#include "math/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "math/big.hpp"

namespace getting100 {
namespace {

using Wide = __int128_t;

/// `b` is not zero. One division first, because the operands often differ greatly in size.
std::uint64_t gcd(std::uint64_t a, std::uint64_t b) {
  if (a < b) std::swap(a, b);
  if (b <= 1) return b == 0 ? a : 1;
  a %= b;
  if (a == 0) return b;
  const int twos = std::countr_zero(a | b);
  a >>= std::countr_zero(a);
  b >>= std::countr_zero(b);
  while (a != b) {
    const std::uint64_t gap = a > b ? a - b : b - a;
    b = std::min(a, b);
    a = gap >> std::countr_zero(gap);
  }
  return a << twos;
}

bool fits_word(Wide wide) {
  return wide == static_cast<std::int64_t>(wide);
}

Value from_reduced(Wide numerator, Wide denominator) {
  if (fits_word(numerator) && fits_word(denominator)) {
    return Value::fraction(static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator));
  }
  const auto limbs = [](Wide wide) {
    return std::array{static_cast<Limb>(wide), static_cast<Limb>(wide >> 64)};
  };
  const auto used = [](const std::array<Limb, 2>& two) { return std::span(two).first(two[1] == 0 ? 1 : 2); };
  return Value::from_limbs(numerator < 0, used(limbs(numerator < 0 ? -numerator : numerator)),
                           used(limbs(denominator)));
}

/// a + top/bottom. Only a factor that the denominators share can cancel (Knuth, TAOCP 4.5.1).
Value add_fraction(const Value& a, Wide top, std::int64_t bottom) {
  const auto shared = static_cast<std::int64_t>(gcd(magnitude(a.denominator()), magnitude(bottom)));
  if (shared == 1)
    return from_reduced(Wide{a.numerator()} * bottom + top * a.denominator(), Wide{a.denominator()} * bottom);
  const std::int64_t own = a.denominator() / shared;
  const Wide sum = Wide{a.numerator()} * (bottom / shared) + top * own;
  if (sum == 0) return 0;
  const auto common =
      static_cast<std::int64_t>(gcd(magnitude(static_cast<std::int64_t>(sum % shared)), magnitude(shared)));
  return from_reduced(sum / common, Wide{own} * (bottom / common));
}

/// a * top/bottom, negated if asked.
Value multiply_fraction(const Value& a, std::uint64_t top, std::uint64_t bottom, bool negate) {
  if (a.is_zero() || top == 0) return 0;
  std::uint64_t own_top = magnitude(a.numerator());
  std::uint64_t own_bottom = magnitude(a.denominator());
  const auto cancel = [](std::uint64_t& above, std::uint64_t& below) {
    if (const std::uint64_t common = gcd(above, below); common > 1) {
      above /= common;
      below /= common;
    }
  };
  cancel(own_top, bottom);
  cancel(top, own_bottom);
  const Wide product = Wide{own_top} * top;
  return from_reduced(a.is_negative() == negate ? product : -product, Wide{own_bottom} * bottom);
}

Value unless_missing(Value (*operation)(const Value&, const Value&), const Value& a, const Value& b) {
  if (!a.exists()) return a;
  return b.exists() ? operation(a, b) : b;
}

bool is_odd(const Value& whole) {
  return (whole.is_big() ? whole.numerator_limbs()[0] : magnitude(whole.numerator())) % 2 == 1;
}

}  // namespace

Value general::add(const Value& a, const Value& b) {
  if (!a.is_small() || !b.is_small()) return unless_missing(big::add, a, b);
  return add_fraction(a, b.numerator(), b.denominator());
}

Value general::subtract(const Value& a, const Value& b) {
  if (!a.is_small() || !b.is_small()) return unless_missing(big::subtract, a, b);
  return add_fraction(a, -Wide{b.numerator()}, b.denominator());
}

Value general::multiply(const Value& a, const Value& b) {
  if (!a.is_small() || !b.is_small()) return unless_missing(big::multiply, a, b);
  return multiply_fraction(a, magnitude(b.numerator()), magnitude(b.denominator()), b.is_negative());
}

Value general::divide(const Value& a, const Value& b) {
  if (a.exists() && b.is_zero()) return Value::undefined();
  if (!a.is_small() || !b.is_small()) return unless_missing(big::divide, a, b);
  return multiply_fraction(a, magnitude(b.denominator()), magnitude(b.numerator()), b.is_negative());
}

Value general::divide_for_whole(const Value& a, const Value& b) {
  const bool is_long = a.is_whole() && b.is_whole() && (a.is_big() || b.is_big());
  return is_long && !big::divides(b, a) ? Value::undefined() : divide(a, b);
}

Value power(const Value& base, const Value& exponent, int max_digits) {
  if (!base.exists()) return base;
  if (!exponent.exists()) return exponent;
  if (!exponent.is_whole()) return Value::undefined();
  if (exponent.is_zero() || base == 1) return 1;
  if (base.is_zero()) return exponent.is_negative() ? Value::undefined() : 0;
  if (base == -1) return is_odd(exponent) ? -1 : 1;
  if (exponent.is_big()) return Value::too_large();
  Value raised = big::power(base, magnitude(exponent.numerator()), max_digits);
  return exponent.is_negative() ? 1 / raised : std::move(raised);
}

Value floor(const Value& value) {
  return value.is_whole() ? value : big::floor(value);
}

}  // namespace getting100
