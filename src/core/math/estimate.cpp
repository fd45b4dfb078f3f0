#include "core/math/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace getting100 {
namespace {

using enum Estimate::Sign;

constexpr double endless = Estimate::infinity;
constexpr unsigned either_sign = negative | positive;

// Each bound is moved outwards by far more than any function of <cmath> errs. A lower bound never reaches
// +infinity, nor an upper one -infinity, so no sum of two bounds is NaN.
constexpr double slack = 1e-12;
constexpr double largest_bound = 1e300;

double rounded_down(double bound) {
  const double finite = std::min(bound, largest_bound);
  return finite - slack * (1 + std::abs(finite));
}

double rounded_up(double bound) {
  return -rounded_down(-bound);
}

Estimate with_logarithms(unsigned signs, double low, double high) {
  return {rounded_down(low), rounded_up(high), static_cast<std::uint8_t>(signs)};
}

/// 1 or -1, exactly.
constexpr Estimate unit_with(unsigned signs) {
  return {0, 0, static_cast<std::uint8_t>(signs), Estimate::Kind::odd};
}
constexpr Estimate only_zero{.signs = zero, .kind = Estimate::Kind::even};

bool has_magnitude_one(const Estimate& estimate) {
  return estimate.low == 0 && estimate.high == 0;
}

/// Of the magnitude of a whole number other than 0. The two highest limbs are more than a double holds.
double log2_of_whole(const Value& whole) {
  if (whole.is_word()) return std::log2(static_cast<double>(magnitude(whole.numerator())));
  const std::span<const Limb> limbs = whole.numerator_limbs();
  const double next = limbs.size() == 1 ? 0 : std::ldexp(static_cast<double>(limbs[limbs.size() - 2]), -64);
  return std::log2(static_cast<double>(limbs.back()) + next) + 64 * static_cast<double>(limbs.size() - 1);
}

/// log2(2^a + 2^b).
double log2_of_sum(double a, double b) {
  if (a < b) std::swap(a, b);
  return std::isinf(a) ? a : a + std::log2(1 + std::exp2(b - a));
}

/// log2(2^a - 2^b) - a, where a is above b.
double loss_by_subtracting(double a, double b) {
  return std::log2(-std::expm1((b - a) * std::numbers::ln2));
}

Estimate negative_of(Estimate estimate) {
  if (estimate.may_be(negative) != estimate.may_be(positive)) estimate.signs ^= either_sign;
  return estimate;
}

/// The values of |a| - |b| that are above 0, given this sign.
Estimate excess_of(const Estimate& a, const Estimate& b, unsigned sign) {
  if (a.high <= b.low) return {};
  return with_logarithms(sign,
                         a.low > b.high ? a.low + rounded_down(loss_by_subtracting(a.low, b.high)) : -endless,
                         a.high + rounded_up(loss_by_subtracting(a.high, b.low)));
}

Estimate estimated_sum(const Estimate& a, const Estimate& b) {
  Estimate sum = (a.may_be(zero) ? b : Estimate()) | (b.may_be(zero) ? a : Estimate());
  for (const Estimate::Sign sign : {negative, positive}) {
    const auto opposite = static_cast<Estimate::Sign>(sign ^ either_sign);
    if (a.may_be(sign) && b.may_be(sign))
      sum = sum | with_logarithms(sign, log2_of_sum(a.low, b.low), log2_of_sum(a.high, b.high));
    if (!a.may_be(sign) || !b.may_be(opposite)) continue;
    sum = sum | excess_of(a, b, sign) | excess_of(b, a, opposite);
    if (a.low <= b.high && b.low <= a.high) sum = sum | only_zero;
  }
  return sum;
}

Estimate estimated_product(const Estimate& a, const Estimate& b) {
  if (b.is_empty()) return {};
  const bool may_agree = (a.signs & b.signs & either_sign) != 0;
  const bool may_differ = (a.signs & negative_of(b).signs & either_sign) != 0;
  const unsigned signs = (may_agree ? unsigned{positive} : 0U) | (may_differ ? unsigned{negative} : 0U);
  const Estimate product = signs == 0 ? Estimate()
                           : has_magnitude_one(a) && has_magnitude_one(b)
                               ? unit_with(signs)
                               : with_logarithms(signs, a.low + b.low, a.high + b.high);
  return a.may_be(zero) || b.may_be(zero) ? product | only_zero : product;
}

Estimate reciprocal_of(const Estimate& estimate) {
  Estimate turned = estimate.restricted_to(either_sign);
  turned.low = -std::exchange(turned.high, -turned.low);
  return turned;
}

/// Bounds on the magnitude itself, and not on its logarithm. The upper one is never 0.
std::pair<double, double> magnitudes_of(const Estimate& estimate) {
  return {std::min(std::exp2(estimate.low), largest_bound), std::max(std::exp2(estimate.high), slack)};
}

/// For a base other than 0, and an exponent above 0. log2(a ^ b) is b * log2(a).
Estimate positive_power(const Estimate& base, const Estimate& exponent) {
  unsigned signs = base.signs & positive;
  if (base.may_be(negative) && exponent.kind != Estimate::Kind::odd) signs |= positive;
  if (base.may_be(negative) && exponent.kind != Estimate::Kind::even) signs |= negative;
  if (signs == 0) return {};
  if (has_magnitude_one(base)) return unit_with(signs);
  const auto [least, most] = magnitudes_of(exponent);
  return with_logarithms(signs, base.low * (base.low < 0 ? most : least),
                         base.high * (base.high > 0 ? most : least));
}

Estimate estimated_power(const Estimate& base, const Estimate& exponent) {
  Estimate power = exponent.may_be(zero) ? unit_with(positive) : Estimate();
  if (exponent.may_be(positive))
    power = power | positive_power(base, exponent) | (base.may_be(zero) ? only_zero : Estimate());
  if (exponent.may_be(negative)) power = power | reciprocal_of(positive_power(base, exponent));
  const bool may_divide_by_zero = base.may_be(zero) && exponent.may_be(negative);
  const bool may_be_no_real = base.may_be(negative) && !exponent.is_whole();
  power.is_sure = !may_divide_by_zero && !may_be_no_real;
  return power;
}

/// n! is at least n. By Stirling's formula, log2 n! is at least n log2(n / e), and less than log2(n) + 2
/// above that. A double factorial has half of the factors.
Estimate estimated_factorial(const Estimate& operand, double stride) {
  const Estimate n = operand.restricted_to(zero | positive).restricted_to_whole();
  Estimate product = n.may_be(zero) ? unit_with(positive) : Estimate();
  if (n.may_be(positive)) {
    const auto [least, most] = magnitudes_of(n);
    product =
        product | with_logarithms(positive, std::max(least * (n.low - std::numbers::log2e) / stride, n.low),
                                  most * (n.high - std::numbers::log2e) / stride + n.high + 2);
  }
  product.is_sure = operand.is_whole() && !operand.may_be(negative);
  return product;
}

Estimate estimated_root(const Estimate& operand) {
  Estimate root = operand.restricted_to(zero | positive);
  if (root.may_be(positive) && !has_magnitude_one(root))
    root = with_logarithms(root.signs, root.low / 2, root.high / 2);
  root.is_sure = !operand.may_be(negative);
  return root;
}

Estimate estimated_result(Operator op, const Estimate& a, const Estimate& b) {
  switch (op) {
    case Operator::minus:
      return estimated_sum(a, negative_of(b));
    case Operator::plus:
      return estimated_sum(a, b);
    case Operator::times:
      return estimated_product(a, b);
    case Operator::divide:
      return estimated_product(a, reciprocal_of(b));
    case Operator::power:
      return estimated_power(a, b);
    case Operator::negate:
      return negative_of(b);
    case Operator::sqrt:
      return estimated_root(b);
    case Operator::factorial:
      return estimated_factorial(b, 1);
    case Operator::double_factorial:
      return estimated_factorial(b, 2);
  }
  return {};
}

bool gives_whole(Operator op, const Estimate& a, const Estimate& b) {
  if (op == Operator::factorial || op == Operator::double_factorial) return true;
  if (!b.is_whole() || (!is_unary(op) && !a.is_whole()) || op == Operator::sqrt) return false;
  return op == Operator::power ? !b.may_be(negative) : obeys(op, keeps_whole);
}

}  // namespace

Estimate Estimate::of(const Value& value) {
  if (value.is_zero()) return only_zero;
  const unsigned sign = value.is_negative() ? negative : positive;
  if (value.height() == 2) return unit_with(sign);
  if (value.is_sum()) {
    Estimate sum = only_zero;
    for (const Value& term : value.terms()) sum = apply(Operator::plus, sum, of(term));
    return sum.restricted_to(sign);
  }
  const Value fraction = value.radicand();
  const double top = log2_of_whole(top_of(fraction));
  const double bottom = log2_of_whole(bottom_of(fraction));
  Estimate estimate =
      with_logarithms(sign, std::ldexp(rounded_down(top) - rounded_up(bottom), -value.roots()),
                      std::ldexp(rounded_up(top) - rounded_down(bottom), -value.roots()));
  if (!value.is_whole()) return estimate;
  estimate.kind = is_odd(value) ? Kind::odd : Kind::even;
  return estimate.restricted_to_whole();
}

Estimate Estimate::anything() {
  return {-infinity, infinity, negative | zero | positive};
}

Estimate Estimate::operator|(const Estimate& other) const {
  if (is_empty() || other.is_empty()) return is_empty() ? other : *this;
  const Kind common = kind == other.kind ? kind : is_whole() && other.is_whole() ? Kind::whole : Kind::real;
  return {std::min(low, other.low), std::max(high, other.high),
          static_cast<std::uint8_t>(signs | other.signs), common, is_sure && other.is_sure};
}

Estimate Estimate::restricted_to(unsigned allowed_signs, double lowest, double highest) const {
  Estimate part{std::max(low, lowest), std::min(high, highest),
                static_cast<std::uint8_t>(signs & allowed_signs), kind, is_sure};
  if (part.low > part.high || (part.signs & either_sign) == 0)
    part = {infinity, -infinity, static_cast<std::uint8_t>(part.signs & zero), kind, is_sure};
  return part;
}

Estimate Estimate::restricted_to_whole() const {
  // No whole number has a magnitude between 0 and 1, or between 1 and 2.
  Estimate whole = restricted_to(signs, low > 0 ? 1 : 0, high < 1 ? 0 : infinity);
  whole.kind = std::max(kind, Kind::whole);
  return whole;
}

Estimate apply(Operator op, const Estimate& a, const Estimate& b) {
  if (b.is_empty() || (!is_unary(op) && a.is_empty())) return {};
  Estimate result = estimated_result(op, a, b);
  result.is_sure = result.is_sure && b.is_sure && (is_unary(op) || a.is_sure) &&
                   (op != Operator::divide || !b.may_be(zero));
  result.kind = Estimate::Kind::real;
  return gives_whole(op, a, b) ? result.restricted_to_whole() : result;
}

double approximately(const Value& value) {
  if (value.is_small())
    return static_cast<double>(value.numerator()) / static_cast<double>(value.denominator());
  constexpr double most_bits = 498;
  const double bits = Estimate::of(value).low;
  if (std::abs(bits) > most_bits || larger_part_bits(value) > 2'000)  // the estimate errs by its length
    return std::numeric_limits<double>::quiet_NaN();
  return value.is_negative() ? -std::exp2(bits) : std::exp2(bits);
}

Quantity apply(Operator op, const Quantity& a, const Quantity& b, ArithmeticRules rules) {
  const Quantity& left = is_unary(op) ? b : a;
  if (left.value.is_undefined() || b.value.is_undefined()) return Value::undefined();
  const bool has_operands = left.value.exists() && b.value.exists();
  // Of two reasons to drop a value, the one that no wider limit mends is passed on.
  Value exact = has_operands ? apply(op, left.value, b.value, rules)
                : left.value == Value::out_of_reach() || b.value == Value::out_of_reach()
                    ? Value::out_of_reach()
                    : Value::too_large();
  if (!exact.is_dropped()) return exact;

  const Estimate right = b.estimate();
  Estimate estimate = apply(op, left.estimate(), right);
  // Where the rules want rational roots, no estimate tells whether this one is.
  if (!rules.is_real && (op == Operator::sqrt || (op == Operator::power && !right.is_whole())))
    estimate.is_sure = false;
  if (estimate.is_empty()) return Value::undefined();
  if (estimate.is_sure && estimate.signs == zero) return Value(0);
  if (estimate.is_sure && has_magnitude_one(estimate) &&
      (estimate.signs == positive || estimate.signs == negative))
    return Value(estimate.signs == positive ? 1 : -1);
  return {std::move(exact), estimate};
}

}  // namespace getting100
