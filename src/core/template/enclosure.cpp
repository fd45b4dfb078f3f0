#include "core/template/enclosure.hpp"

#include <algorithm>
#include <cmath>

namespace getting100::templates {
namespace {

using Real = Enclosure::Real;
using RealLimits = std::numeric_limits<Real>;

// Bounds on the relative error: of one rounded step, and of the maths library's `pow`.
constexpr Real error_of_a_step = 4 * RealLimits::epsilon();
constexpr Real error_of_a_power = 1024 * RealLimits::epsilon();

/// Holds the true result of a step that floating point gave as `rounded`, even after overflow or underflow.
Enclosure near(Real rounded, Real error = error_of_a_step) {
  const Real size = std::abs(rounded);
  const Real least = size < RealLimits::min() ? 0 : std::min(size, RealLimits::max()) * (1 - error);
  const Real most = std::max(size, RealLimits::min()) * (1 + error);
  return std::signbit(rounded) ? Enclosure{-most, -least} : Enclosure{least, most};
}

/// Likewise for a sum or product. One of whole numbers is exact while it fits in the mantissa, and past that
/// every floating-point number is whole.
Enclosure near_or_exactly(Real rounded, bool is_whole) {
  if (is_whole && std::abs(rounded) < 1 / RealLimits::epsilon()) return {rounded, rounded, true};
  Enclosure result = near(rounded);
  result.is_whole = is_whole;
  return result;
}

Enclosure negation_of(const Enclosure& a) {
  return {-a.high, -a.low, a.is_whole};
}

Enclosure sum_of(const Enclosure& a, const Enclosure& b) {
  const bool is_whole = a.is_whole && b.is_whole;
  const auto end = [&](Real sum) { return sum == 0 ? Enclosure{0, 0} : near_or_exactly(sum, is_whole); };
  return {end(a.low + b.low).low, end(a.high + b.high).high, is_whole};
}

/// For a step whose largest and smallest results come from the ends of its operands.
template <class OfEnds>
Enclosure over_corners(const Enclosure& a, const Enclosure& b, OfEnds of_ends) {
  Enclosure result = of_ends(a.low, b.low);
  if (a.low != a.high) result = result.joined(of_ends(a.high, b.low));
  if (b.low != b.high) result = result.joined(of_ends(a.low, b.high));
  return a.low != a.high && b.low != b.high ? result.joined(of_ends(a.high, b.high)) : result;
}

Enclosure product_of(const Enclosure& a, const Enclosure& b) {
  const bool is_whole = a.is_whole && b.is_whole;
  return over_corners(a, b, [&](Real x, Real y) {
    return x == 0 || y == 0 ? Enclosure{0, 0, is_whole} : near_or_exactly(x * y, is_whole);
  });
}

Enclosure reciprocal_of(const Enclosure& a) {
  const auto of_positive = [&](Real low, Real high) {
    if (high <= 0) return Enclosure::nothing();
    low = std::max<Real>(low, a.is_whole ? 1 : 0);
    return Enclosure{near(1 / high).low, low == 0 ? Enclosure::infinity : near(1 / low).high};
  };
  return of_positive(a.low, a.high).joined(negation_of(of_positive(-a.high, -a.low)));
}

Enclosure root_of(const Enclosure& a) {
  if (a.high < 0) return Enclosure::nothing();
  return {a.low <= 0 ? 0 : near(std::sqrt(a.low)).low, near(std::sqrt(a.high)).high};
}

/// The power of a negative base has the size of the power of its opposite, and either sign.
Enclosure power_of(const Enclosure& base, const Enclosure& exponent) {
  const Enclosure size{std::abs(std::clamp<Real>(0, base.low, base.high)),
                       std::max(std::abs(base.low), std::abs(base.high))};
  Enclosure result =
      over_corners(size, exponent, [](Real x, Real y) { return near(std::pow(x, y), error_of_a_power); });
  if (base.low < 0) result.low = -result.high;
  return base.is_whole && exponent.is_whole && exponent.low >= 0 ? result.whole_numbers() : result;
}

Enclosure factorial_of(const Enclosure& a, Real stride) {
  const Enclosure operand = a.natural_numbers();
  if (operand.is_empty()) return operand;
  const auto of_end = [&](Real n) {
    Enclosure product{1, 1, true};
    while (n > 1 && product.high < Enclosure::infinity) {
      product = product_of(product, near_or_exactly(n, true));
      n -= stride;
    }
    return product;
  };
  return {of_end(operand.low).low, of_end(operand.high).high, true};
}

/// Of a natural number, by Horner's rule. A number that has overflowed needs no more limbs.
Enclosure enclosure_of_limbs(std::span<const Limb> limbs) {
  constexpr Real base = 0x1p64L;
  Enclosure sum{0, 0, true};
  for (std::size_t i = limbs.size(); i-- > 0 && sum.high < Enclosure::infinity;)
    sum = sum_of(product_of(sum, {base, base, true}), near_or_exactly(static_cast<Real>(limbs[i]), true));
  return sum;
}

}  // namespace

Enclosure Enclosure::of(const Value& value) {
  if (value.is_word()) return near_or_exactly(static_cast<Real>(value.numerator()), true);
  if (value.is_small())
    return near(static_cast<Real>(value.numerator()) / static_cast<Real>(value.denominator()));
  if (!value.exists()) return {};
  if (value.is_sum()) {
    Enclosure sum{0, 0, true};
    for (const Value& term : value.terms()) sum = sum_of(sum, of(term));
    return sum;
  }
  Enclosure size;
  if (value.is_surd()) {
    size = of(absolute(value.radicand()));
    for (int i = 0; i < value.roots(); ++i) size = root_of(size);
  } else {
    size = enclosure_of_limbs(value.numerator_limbs());
    if (!value.is_whole())
      size = product_of(size, reciprocal_of(enclosure_of_limbs(value.denominator_limbs())));
  }
  return value.is_negative() ? negation_of(size) : size;
}

Enclosure Enclosure::joined(const Enclosure& other) const {
  return {std::min(low, other.low), std::max(high, other.high), is_whole && other.is_whole};
}

Enclosure Enclosure::whole_numbers() const {
  if (is_whole) return *this;
  const Enclosure inner{std::ceil(low), std::floor(high), true};
  return inner.is_empty() ? nothing() : inner;
}

Enclosure Enclosure::natural_numbers() const {
  return high < 0 ? nothing() : Enclosure{std::max<Real>(low, 0), high, is_whole}.whole_numbers();
}

Enclosure enclose(Operator op, const Enclosure& a, const Enclosure& b) {
  if (b.is_empty() || (!is_unary(op) && a.is_empty())) return Enclosure::nothing();
  switch (op) {
    case Operator::minus:
      return sum_of(a, negation_of(b));
    case Operator::plus:
      return sum_of(a, b);
    case Operator::times:
      return product_of(a, b);
    case Operator::divide:
      return enclose(Operator::times, a, reciprocal_of(b));
    case Operator::power:
      return power_of(a, b);
    case Operator::negate:
      return negation_of(b);
    case Operator::sqrt:
      return root_of(b);
    case Operator::factorial:
      return factorial_of(b, 1);
    case Operator::double_factorial:
      return factorial_of(b, 2);
  }
  return {};
}

bool may_relate(const Enclosure& a, Relation relation, const Enclosure& b) {
  if (a.is_empty() || b.is_empty()) return false;
  if (relation == Relation::less) return a.low < b.high;
  if (relation == Relation::greater) return a.high > b.low;
  const bool needs_at_most = relation == Relation::equal || relation == Relation::at_most;
  const bool needs_at_least = relation == Relation::equal || relation == Relation::at_least;
  return (!needs_at_most || a.low <= b.high) && (!needs_at_least || a.high >= b.low);
}

}  // namespace getting100::templates
