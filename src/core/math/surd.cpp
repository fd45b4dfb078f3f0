// All of it is arithmetic on the fractions under the roots, which keep the sign.
#include "core/math/surd.hpp"

#include <algorithm>
#include <utility>

namespace getting100::surd {
namespace {

constexpr int any_digits = std::numeric_limits<int>::max();

Value exact_root(const Value& radicand) {
  return radicand.is_negative() ? -exact_root(-radicand) : getting100::square_root(radicand, any_digits);
}

/// Of a whole number other than 0.
int factors_of_two(const Value& whole) {
  if (whole.is_word()) return std::countr_zero(magnitude(whole.numerator()));
  const std::span<const Limb> limbs = whole.numerator_limbs();
  const auto lowest = std::ranges::find_if(limbs, [](Limb limb) { return limb != 0; });
  return 64 * static_cast<int>(lowest - limbs.begin()) + std::countr_zero(*lowest);
}

/// The fraction that gives `value` under so many roots, or too large if it has more than `max_digits`.
Value radicand_under(const Value& value, int roots, int max_digits) {
  if (value.roots() == roots) return value.radicand();
  // 2^62 stands for any higher exponent: only 0 and 1 can be raised to either.
  const std::int64_t exponent = std::int64_t{1} << std::min(roots - value.roots(), 62);
  const Value raised = getting100::power(value.radicand(), exponent, max_digits);
  return value.is_negative() ? -raised : raised;
}

/// `radicand` is no square.
Value within_limits(const Value& radicand, int roots, ArithmeticRules rules) {
  if (roots == 0 || !radicand.exists()) return radicand;
  if (std::cmp_greater(roots, rules.surd_roots)) return Value::undefined();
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
  // The other fraction cancels no more digits than it has. So a hopeless power is never worked out.
  const std::size_t bits = larger_part_bits((a.roots() == roots ? a : b).radicand());
  const int room = rules.max_power_digits + static_cast<int>(bits / 3) + 1;
  const Value left = radicand_under(a, roots, room);
  const Value right = radicand_under(b, roots, room);
  Value radicand = divides ? left / right : left * right;
  // A square, times a fraction that is none, is none.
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
  // Each factor 2 of the exponent lifts a root.
  const int lifted = std::min(factors_of_two(exponent), base.roots());
  const Value rest = exponent.is_word() ? exponent.numerator() >> lifted
                                        : exponent / getting100::power(2, lifted, any_digits);
  const Value radicand = lifted > 0 && base.is_negative() ? -base.radicand() : base.radicand();
  Value raised = getting100::power(radicand, rest, max_digits);
  if (!raised.exists() || lifted == base.roots()) return raised;
  return Value::surd(raised, base.roots() - lifted);
}

}  // namespace getting100::surd
