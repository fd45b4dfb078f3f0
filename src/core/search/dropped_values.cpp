#include "core/search/dropped_values.hpp"

#include <algorithm>

#include "core/runtime/budget.hpp"
#include "core/search/tuning.hpp"

namespace getting100 {

void EstimateSet::add(const Estimate& estimate) {
  constexpr double endless = Estimate::infinity;
  auto* place = classes_.begin();
  const auto add_to_next_class = [&](const Estimate& values) {
    *place = *place | values;
    ++place;
  };
  add_to_next_class(estimate.restricted_to(Estimate::zero));
  for (const Estimate::Sign sign : {Estimate::negative, Estimate::positive}) {
    add_to_next_class(estimate.low < 0 ? estimate.restricted_to(sign, -endless, 0) : Estimate());
    add_to_next_class(estimate.restricted_to(sign, 0, 0));
    // A whole number above 1 is 2 at least.
    const double above_one = estimate.is_whole() ? 1 : 0;
    add_to_next_class(estimate.high > 0 ? estimate.restricted_to(sign, above_one, endless) : Estimate());
  }
}

void EstimateSet::add(const EstimateSet& other) {
  std::ranges::transform(classes_, other.classes_, classes_.begin(),
                         [](const Estimate& a, const Estimate& b) { return a | b; });
}

bool DroppedValues::Rivals::may_include(const Estimate& estimate) const {
  const auto may_pass = [&](const std::optional<Value>& end, Estimate::Sign direction) {
    if (!end) return true;
    // Rounding hides whether a whole number equals a whole end. To pass it, the number must pass a half more.
    const Value half = Value::fraction(direction == Estimate::positive ? 1 : -1, 2);
    const Estimate threshold = Estimate::of(estimate.is_whole() && end->is_whole() ? *end + half : *end);
    return (signs_of_difference(estimate, threshold) & direction) != 0;
  };
  return !estimate.is_empty() && may_pass(above, Estimate::positive) && may_pass(below, Estimate::negative);
}

void DroppedValues::add(const Estimate& estimate, const Value& reason) {
  (reason.is_too_large() ? too_large_ : out_of_reach_).add(estimate);
}

void DroppedValues::decide(const Rivals& rivals, int digits) const {
  const auto may_be_rival = [&](const Estimate& estimate) { return rivals.may_include(estimate); };
  if (std::ranges::any_of(out_of_reach_, may_be_rival)) throw ValueLimit(Limit::irrational);
  if (std::ranges::none_of(too_large_, may_be_rival)) return;
  if (digits >= limits::power_digits) throw ValueLimit(Limit::digits);
  throw WiderLimitNeeded(std::min(digits * tuning::growth_of_the_digit_limit, limits::power_digits));
}

}  // namespace getting100
