// What is known of a value that cannot be worked out. `9 ^ 9 ^ 9` has too many digits to store, but it is
// positive, whole, and about 2^1,228,000,000. That is enough to tell that it is not 512.
//
// This is interval arithmetic on a logarithmic scale: an Estimate holds the signs that a value may have, and
// bounds on the logarithm of its magnitude. Every bound is rounded outwards, so floating point can make an
// Estimate vague, but never wrong.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

#include "core/math/operators.hpp"

namespace getting100 {

struct Estimate {
  enum Sign : std::uint8_t { negative = 1, zero = 2, positive = 4 };
  /// What is certain. A negative base needs to know it of its exponent.
  enum class Kind : std::uint8_t { real, whole, even, odd };

  /// `value` must exist.
  static Estimate of(const Value& value);
  static Estimate anything();

  [[nodiscard]] bool is_empty() const { return signs == 0; }
  [[nodiscard]] bool may_be(Sign sign) const { return (signs & sign) != 0; }
  [[nodiscard]] bool is_whole() const { return kind != Kind::real; }

  /// Covers the values of both.
  Estimate operator|(const Estimate& other) const;
  /// The values that have one of these signs, and a logarithm within these bounds unless they are 0.
  [[nodiscard]] Estimate restricted_to(unsigned allowed_signs, double lowest = -infinity,
                                       double highest = infinity) const;
  /// The values that are whole.
  [[nodiscard]] Estimate restricted_to_whole() const;

  static constexpr double infinity = std::numeric_limits<double>::infinity();

  // Bounds on log2 of the magnitude, if that is not 0.
  double low = infinity;
  double high = -infinity;
  std::uint8_t signs = 0;  // with none, there is no value
  Kind kind = Kind::real;
  bool is_sure = true;  // false if a step may have no value: a divisor that may be 0, for example
};

/// Covers every result that values within `a` and `b` give. A unary operator takes `b`.
Estimate apply(Operator op, const Estimate& a, const Estimate& b);

/// The signs that `a - b` may have. If that is one sign, the order of the two is settled.
inline unsigned signs_of_difference(const Estimate& a, const Estimate& b) {
  return apply(Operator::minus, a, b).signs;
}

/// The value in floating point, for filters that spare most pairs of values an exact calculation. It is NaN
/// if the magnitude is beyond 10^150 or below 10^-150, so that no product of two overflows. It is no sum of
/// surds.
double approximately(const Value& value);

/// Either end may be NaN. Comparisons with NaN are false, so a filter must skip a pair only if one is true.
struct RoughRange {
  double low;
  double high;
};

/// Holds `a op b`, for one of `+ - * /` and two values as `approximately` gives them. It leaves so much room
/// that the result also compares safely with a third such value.
inline RoughRange rough_result(Operator op, double a, double b) {
  constexpr double relative_error = 1e-8;
  const bool is_sum = op == Operator::plus || op == Operator::minus;
  const double result = op == Operator::plus ? a + b : is_sum ? a - b : op == Operator::times ? a * b : a / b;
  const double error = relative_error * (is_sum ? std::abs(a) + std::abs(b) : std::abs(result));
  return {result - error, result + error};
}

/// A value, or if that was dropped, an estimate of it.
class Quantity {
 public:
  Quantity(Value exact = 0) : value(std::move(exact)) {}
  /// `reason` is Value::too_large or Value::out_of_reach.
  Quantity(Value reason, const Estimate& estimate) : value(std::move(reason)), estimate_(estimate) {}

  [[nodiscard]] Estimate estimate() const { return value.exists() ? Estimate::of(value) : estimate_; }

  Value value;

 private:
  Estimate estimate_{};
};

/// Calculates exactly where it can, and with estimates where it cannot. An estimate may lead back to an exact
/// result, as in `1 ^ (9 ^ 9 ^ 9)`, or show that there is none, as in `9 ^ 9 ^ 9 / 0`.
Quantity apply(Operator op, const Quantity& a, const Quantity& b, ArithmeticRules rules);

}  // namespace getting100
