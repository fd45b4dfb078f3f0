#include "solve/fill/dropped_steps.hpp"

#include <algorithm>

namespace getting100::templates {
namespace {

/// One try at a draft, with one limit on digits.
struct Assessment {
  Truth truth = Truth::yes;
  Value reason = Value::too_large();  // why a side has no value
  Estimate goal = Estimate::anything();
};

/// Whether a search can do without the exact value of a side that it has compared by size.
bool is_size_enough(const FillingDraft& draft, std::size_t side, const Quantity& quantity) {
  const Template& source = *draft.source;
  if (!quantity.value.is_too_large() || !quantity.estimate().is_sure) return false;
  if ((draft.extreme != nullptr && side == source.goal_side) || source.sides[side].is_in_condition())
    return false;
  // A side that stands alone is printed with its value.
  const bool stands_alone =
      source.sides[side].relation == Relation::none && source.end_of_statement(side) == side + 1;
  return !stands_alone || (source.sides.size() == 1 && draft.worker->wants() == Wanted::count);
}

Assessment assess(FillingDraft& draft, int digits) {
  const Template& source = *draft.source;
  Assessment result{draft.open() == 0 ? Truth::yes : Truth::unknown};
  Quantity before;
  for (std::size_t side = 0; side < draft.forms.size(); ++side) {
    Form& form = draft.forms[side];
    if (form.nodes().empty()) continue;  // its statement is counted by other means
    const Quantity own = form.work_out_past_the_limit(digits);
    if (own.value.is_undefined() || !draft.may_hold(side)) return {Truth::no};
    if (own.value.is_dropped() || before.value.is_dropped())
      result.truth = std::min(result.truth, truth_of(before, source.sides[side].relation, own));
    if (own.value.is_dropped() && !is_size_enough(draft, side, own))
      result.truth = std::min(result.truth, Truth::unknown);
    if (own.value == Value::out_of_reach()) result.reason = own.value;
    if (draft.extreme != nullptr && side == source.goal_side) {
      result.goal = own.estimate();
      if (own.value.exists() ? !draft.extreme->is_better(own.value)
                             : !draft.extreme->rivals().may_include(result.goal))
        return {Truth::no};
    }
    before = own;
  }
  return result;
}

}  // namespace

Truth judge_past_the_limit(FillingDraft& draft) {
  const ArithmeticRules& arithmetic = draft.source->arithmetic;
  Assessment result = assess(draft, arithmetic.max_power_digits);
  // A filling that is printed shows its value, so it is worked out even if size has settled it.
  const bool is_settled =
      result.truth == Truth::no || (result.truth == Truth::yes && draft.worker->wants() == Wanted::count);
  if (!is_settled && arithmetic.may_widen) result = assess(draft, limits::power_digits);
  if (result.truth == Truth::unknown && draft.open() == 0)
    draft.worker->record_dropped(result.goal, result.reason);
  return result.truth;
}

}  // namespace getting100::templates
