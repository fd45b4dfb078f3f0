// Fractions of machine words are worked out in 128 bits, where they cannot overflow. Most of the time goes to
// the greatest common divisors that keep them in lowest terms.
#include "core/math/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

#include "core/math/big.hpp"
#include "core/math/real.hpp"
#include "core/math/surd.hpp"

namespace getting100 {
namespace {

using Wide = __int128_t;

/// Stein's binary algorithm. One division comes first, because the operands often differ greatly in size.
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

/// Hands operands that are not both small fractions to GMP, or to the arithmetic of surds.
Value on_long_values(Value (*on_fractions)(const Value&, const Value&),
                     Value (*on_surds)(const Value&, const Value&, ArithmeticRules), const Value& a,
                     const Value& b) {
  if (!a.exists() || !b.exists()) return a.exists() ? b : a;
  if (!a.is_surd() && !b.is_surd()) return on_fractions(a, b);
  return on_surds(a, b, widest_arithmetic);
}

/// The caller has made sure that the result fits a word.
std::int64_t word_power(std::int64_t base, std::uint64_t times) {
  std::int64_t result = 1;
  while (times-- > 0) result *= base;
  return result;
}

/// A quick test on a number's lowest limb. Every square is a power of 4 times a number that is 1 modulo 8.
bool may_end_a_square(Limb lowest) {
  const int twos = std::countr_zero(lowest);
  return lowest == 0 || (twos % 2 == 0 && (lowest >> twos) % 8 == 1);
}

/// `base ^ (p/q)` is the q-th root of `base`, to the power of p. Since p/q is in lowest terms, the power is
/// rational only if that root is rational.
Value fractional_power(const Value& base, const Value& exponent, int max_digits) {
  if (base.is_negative() || base.is_surd() || exponent.is_surd()) return Value::undefined();
  if (base == 0 || base == 1) return power(base, exponent.is_negative() ? -1 : 1, max_digits);
  // A q-th power other than 0 and 1 has more than q bits.
  const Value degree = bottom_of(exponent);
  if (degree >= static_cast<std::int64_t>(larger_part_bits(base))) return Value::undefined();
  return power(big::root(base, magnitude(degree.numerator())), exponent * degree, max_digits);
}

}  // namespace

Value general::add(const Value& a, const Value& b) {
  if (!a.is_small() || !b.is_small()) return on_long_values(big::add, real::add, a, b);
  return add_fraction(a, b.numerator(), b.denominator());
}

Value general::subtract(const Value& a, const Value& b) {
  if (!a.is_small() || !b.is_small()) return on_long_values(big::subtract, real::subtract, a, b);
  return add_fraction(a, -Wide{b.numerator()}, b.denominator());
}

Value general::multiply(const Value& a, const Value& b) {
  if (!a.is_small() || !b.is_small()) return on_long_values(big::multiply, real::multiply, a, b);
  return multiply_fraction(a, magnitude(b.numerator()), magnitude(b.denominator()), b.is_negative());
}

Value general::divide(const Value& a, const Value& b) {
  if (a.exists() && b.is_zero()) return Value::undefined();
  if (!a.is_small() || !b.is_small()) return on_long_values(big::divide, real::divide, a, b);
  return multiply_fraction(a, magnitude(b.denominator()), magnitude(b.numerator()), b.is_negative());
}

Value general::divide_for_whole(const Value& a, const Value& b) {
  const bool is_long = a.is_whole() && b.is_whole() && (a.is_big() || b.is_big());
  return is_long && !big::divides(b, a) ? Value::undefined() : divide(a, b);
}

Value power(const Value& base, const Value& exponent, int max_digits) {
  if (!base.exists()) return base;
  if (!exponent.exists()) return exponent;
  if (!exponent.is_whole()) return fractional_power(base, exponent, max_digits);
  if (exponent.is_zero() || base == 1) return 1;
  if (base.is_zero()) return exponent.is_negative() ? Value::undefined() : 0;
  if (base == -1) return is_odd(exponent) ? -1 : 1;
  if (base.is_surd()) return surd::power(base, exponent, max_digits);
  if (exponent.is_big()) return Value::too_large();
  const std::uint64_t times = magnitude(exponent.numerator());
  // Each multiplication adds the bits of the base, less one at most, and ten bits make over three digits.
  if (Wide{larger_part_bits(base) - 1} * times * 3 >= Wide{max_digits} * 10) return Value::too_large();
  Value raised =
      times == 1 ? base
      : Wide{larger_part_bits(base)} * times < 64
          ? Value::fraction(word_power(base.numerator(), times), word_power(base.denominator(), times))
          : big::power(base, times);
  if (!has_at_most_digits(raised, max_digits)) return Value::too_large();
  return exponent.is_negative() ? 1 / raised : std::move(raised);
}

Value square_root(const Value& value, int max_digits) {
  if (!value.exists()) return value;
  if (value.is_negative()) return Value::undefined();
  if (!has_at_most_digits(value, max_digits)) return Value::too_large();
  const Limb top = value.is_big() ? value.numerator_limbs()[0] : magnitude(value.numerator());
  const Limb bottom = value.is_big() ? value.denominator_limbs()[0] : magnitude(value.denominator());
  return may_end_a_square(top) && may_end_a_square(bottom) ? big::root(value, 2) : Value::undefined();
}

Value factorial(const Value& n, int stride, int max_digits) {
  if (!n.exists()) return n;
  if (!n.is_whole() || n.is_negative()) return Value::undefined();
  // From 10 up, each factor adds a digit.
  if (n.is_big() || n.numerator() > std::int64_t{stride} * max_digits + 10) return Value::too_large();
  // n! is more than (n / e) ^ n, which rules most others out without the work.
  const auto size = static_cast<double>(std::max<std::int64_t>(n.numerator(), 1));
  if (size * std::log10(size / std::numbers::e) > stride * (max_digits + 1.0)) return Value::too_large();
  Value product = big::factorial(magnitude(n.numerator()), magnitude(stride));
  return has_at_most_digits(product, max_digits) ? std::move(product) : Value::too_large();
}

Value factorial_operand(const Value& product, int stride, int max_digits) {
  if (!product.is_whole() || product <= 0 || !has_at_most_digits(product, max_digits))
    return Value::undefined();
  if (product == 1) return 0;
  for (int start = 1; start <= stride; ++start) {
    Value rest = product;
    for (std::int64_t factor = start; rest.is_whole(); factor += stride) {
      rest = divide_for_whole(rest, factor);
      if (rest == 1) return factor;
    }
  }
  return Value::undefined();
}

Value top_of(const Value& value) {
  if (!value.is_big()) return absolute(value.numerator());
  return Value::from_limbs(false, value.numerator_limbs(), std::array<Limb, 1>{1});
}

Value bottom_of(const Value& value) {
  if (!value.is_big()) return value.denominator();
  return Value::from_limbs(false, value.denominator_limbs(), std::array<Limb, 1>{1});
}

Value exact_height(const Value& value) {
  return value.is_word() ? absolute(value) + 1 : top_of(value) + bottom_of(value);
}

bool is_odd(const Value& whole) {
  return (whole.is_big() ? whole.numerator_limbs()[0] : magnitude(whole.numerator())) % 2 == 1;
}

std::size_t larger_part_bits(const Value& value) {
  if (value.is_sum()) return 8 * value.heap_bytes();
  const auto bits = [](std::span<const Limb> limbs) {
    return 64 * limbs.size() - static_cast<std::size_t>(std::countl_zero(limbs.back()));
  };
  if (value.is_big()) return std::max(bits(value.numerator_limbs()), bits(value.denominator_limbs()));
  const Value fraction = value.radicand();
  return bits(std::array<Limb, 1>{magnitude(fraction.numerator()) | magnitude(fraction.denominator())});
}

bool has_at_most_digits(const Value& value, int max_digits) {
  // A digit has between 3.32 and 3.33 bits, so the number of bits nearly always settles it.
  const auto bits = static_cast<std::int64_t>(larger_part_bits(value));
  if (bits * 100 <= std::int64_t{max_digits} * 332) return true;
  return (bits - 1) * 100 < std::int64_t{max_digits} * 333 &&
         big::has_at_most_digits(value.radicand(), max_digits);
}

double rough_size(const Value& value) {
  constexpr double past_a_word = 1e19;
  if (value.is_small())
    return static_cast<double>(magnitude(value.numerator())) / static_cast<double>(value.denominator());
  if (!value.is_surd() || value.is_sum()) return past_a_word * static_cast<double>(larger_part_bits(value));
  double size = rough_size(value.radicand());
  for (int i = 0; i < value.roots(); ++i) size = std::sqrt(size);
  return size;
}

Value floor(const Value& value) {
  return value.is_whole() ? value : big::floor(value);
}

}  // namespace getting100
