// Two surds are first put under equally many roots: sqrt(2) * sqrt(sqrt(3)) is sqrt(sqrt(4 * 3)). The rest is
// arithmetic on the radicands, which also carry the sign. Roots are then taken off while the radicand is a
// square.
#include "core/math/surd.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace getting100::surd {
namespace {

constexpr int any_digits = std::numeric_limits<int>::max();

Value exact_root(const Value& radicand) {
  return radicand.is_negative() ? -exact_root(-radicand) : getting100::square_root(radicand, any_digits);
}

/// For a whole number other than 0: how often 2 divides it, and the lowest 64 bits of the odd part.
std::pair<int, Limb> split_off_twos(const Value& whole) {
  const std::array word{magnitude(whole.numerator())};
  const std::span<const Limb> limbs = whole.is_big() ? whole.numerator_limbs() : word;
  const auto lowest = std::ranges::find_if(limbs, [](Limb limb) { return limb != 0; });
  const __uint128_t two_limbs = __uint128_t{lowest + 1 == limbs.end() ? 0 : lowest[1]} << 64 | *lowest;
  const int twos = std::countr_zero(*lowest);
  return {64 * static_cast<int>(lowest - limbs.begin()) + twos, static_cast<Limb>(two_limbs >> twos)};
}

/// The radicand of `value` if it is written under this many roots: for 3 under two roots, 81.
Value radicand_under(const Value& value, int roots) {
  if (value.roots() == roots) return value.radicand();
  // 2^62 stands for any higher exponent: only 0 and 1 can be raised to either.
  const std::int64_t exponent = std::int64_t{1} << std::min(roots - value.roots(), 62);
  const Value raised = getting100::power(value.radicand(), exponent, any_digits);
  return value.is_negative() ? -raised : raised;
}

/// Makes the surd if the rules allow it. `radicand` is not a square.
Value within_limits(const Value& radicand, int roots, ArithmeticRules rules) {
  if (roots == 0 || !radicand.exists()) return radicand;
  if (std::cmp_greater(roots, rules.surd_roots))
    return rules.is_real ? Value::out_of_reach() : Value::undefined();
  if (!has_at_most_digits(radicand, rules.max_power_digits)) return Value::too_large();
  return Value::surd(radicand, roots);
}

Value with_fewest_roots(Value radicand, int roots, ArithmeticRules rules) {
  if (radicand.height() <= 2) return radicand;
  for (; roots > 0; --roots) {
    Value root = exact_root(radicand);
    if (!root.exists()) break;
    radicand = std::move(root);
  }
  return within_limits(radicand, roots, rules);
}

Value product_or_quotient(const Value& a, const Value& b, bool divides, ArithmeticRules rules) {
  const int roots = std::max(a.roots(), b.roots());
  if (roots == 0 || !a.exists() || !b.exists()) return divides ? a / b : a * b;
  // The operand with fewer roots has its radicand squared for each missing root. The deeper radicand cancels
  // no more digits than it has, so a result that must be too large is refused before that work.
  const Value& deeper = a.roots() == roots ? a : b;
  const Value& other = a.roots() == roots ? b : a;
  const std::size_t room_in_bits = magnitude(rules.max_power_digits) * 10 / 3 + 1 + larger_part_bits(deeper);
  const int lifts = std::min(roots - other.roots(), 62);
  if (lifts > 0 && larger_part_bits(other) - 1 > room_in_bits >> lifts) return Value::too_large();
  const Value left = radicand_under(a, roots);
  const Value right = radicand_under(b, roots);
  Value radicand = divides ? left / right : left * right;
  // With unequal roots, the radicand is a square times a non-square, so no root can come off.
  return a.roots() == b.roots() || radicand.is_zero() ? with_fewest_roots(std::move(radicand), roots, rules)
                                                      : within_limits(radicand, roots, rules);
}

Value sum_or_difference(const Value& a, const Value& b, bool subtracts, ArithmeticRules rules) {
  if (!a.exists() || !b.exists()) return a.exists() ? b : a;
  if (!a.is_surd() && !b.is_surd()) return subtracts ? a - b : a + b;
  if (b.is_zero()) return a;
  if (a.is_zero()) return subtracts ? Value::surd(-b.radicand(), b.roots()) : b;
  if (a.roots() != b.roots()) return Value::undefined();
  // a + b is (a / b + 1) * b.
  Value ratio = a.radicand() / b.radicand();
  for (int i = 0; i < a.roots() && ratio.exists() && ratio.height() > 2; ++i) ratio = exact_root(ratio);
  return multiply(ratio + (subtracts ? -1 : 1), b, rules);
}

}  // namespace

Value add(const Value& a, const Value& b, ArithmeticRules rules) {
  return sum_or_difference(a, b, false, rules);
}

Value subtract(const Value& a, const Value& b, ArithmeticRules rules) {
  return sum_or_difference(a, b, true, rules);
}

// The radicands of like terms under r roots differ by a factor that is a 2^r-th power. In such a power, the
// number of factors 2 is a multiple of 2^r, and the odd part is 1 modulo 2^(r + 2). So the class is made of
// r, the number of factors 2 modulo 2^r, and the odd part modulo 2^(r + 2).
std::uint32_t sum_class(const Value& value) {
  if (!value.is_surd()) return 0;
  const Value fraction = value.radicand();
  const auto [top_twos, top_odd] = split_off_twos(top_of(fraction));
  const auto [bottom_twos, bottom_odd] = split_off_twos(bottom_of(fraction));
  const int roots = std::min(value.roots(), limits::surd_roots);
  // Modulo 2^(r + 2), an odd number's reciprocal is its power to 2^r - 1.
  Limb odd = top_odd;
  for (Limb factor = bottom_odd, i = 0; std::cmp_less(i, roots); ++i, factor *= factor) odd *= factor;
  const auto twos = static_cast<Limb>(top_twos - bottom_twos);
  return static_cast<std::uint32_t>(((odd % (4U << roots)) << roots | twos % (1U << roots)) << 4 |
                                    magnitude(roots));
}

Value multiply(const Value& a, const Value& b, ArithmeticRules rules) {
  return product_or_quotient(a, b, false, rules);
}

Value divide(const Value& a, const Value& b, ArithmeticRules rules) {
  return product_or_quotient(a, b, true, rules);
}

Value square_root(const Value& value, ArithmeticRules rules) {
  if (!value.exists() || value.is_negative()) return value.exists() ? Value::undefined() : value;
  if (!value.is_surd()) {
    Value root = getting100::square_root(value, rules.max_power_digits);
    if (root.exists() || root.is_too_large()) return root;
  }
  return within_limits(value.radicand(), value.roots() + 1, rules);
}

Value power(const Value& base, const Value& exponent, int max_digits) {
  // Each factor 2 of the exponent takes one root off.
  const int lifted = std::min(split_off_twos(exponent).first, base.roots());
  const Value rest = exponent.is_word() ? exponent.numerator() >> lifted
                                        : exponent / getting100::power(2, lifted, any_digits);
  const Value radicand = lifted > 0 && base.is_negative() ? -base.radicand() : base.radicand();
  Value raised = getting100::power(radicand, rest, max_digits);
  if (!raised.exists() || lifted == base.roots()) return raised;
  return Value::surd(raised, base.roots() - lifted);
}

}  // namespace getting100::surd
