#include "solve/fill/draft.hpp"

#include <algorithm>

#include "solve/fill/dropped_steps.hpp"

namespace getting100::templates {

FillingDraft::FillingDraft(const Template& its_source, FillWorker& its_worker, Extreme* its_extreme)
    : source(&its_source),
      worker(&its_worker),
      extreme(its_extreme),
      grammar(its_source),
      choices(*its_source.pool),
      forms(its_source.sides.size(), Form(its_source, choices, its_worker)),
      is_met(forms.size()) {}

bool FillingDraft::may_hold(std::size_t side) {
  const Value* const own = forms[side].value();
  if (own == nullptr) return true;
  const TemplateSide& written = source->sides[side];
  if (written.condition)
    return written.condition.property->has_object() || may_meet(written.condition, *own, *own);
  const Value* const before = side == 0 ? nullptr : forms[side - 1].value();
  if (before == nullptr) return true;
  return written.relation == Relation::of ? may_meet(source->sides[side - 1].condition, *before, *own)
                                          : holds(*before, written.relation, *own);
}

bool FillingDraft::may_meet(const Condition& condition, const Value& subject, const Value& object) {
  worker->spend(1 + subject.heap_bytes() * subject.heap_bytes());
  const std::optional<bool> is_true = condition.holds(subject, object);
  has_unproved_condition_ = has_unproved_condition_ || !is_true;
  return is_true.value_or(true);
}

Truth FillingDraft::truth() {
  has_unproved_condition_ = false;
  for (std::size_t side = 0; side < forms.size(); ++side) {
    if (!forms[side].work_out() || !may_hold(side)) return Truth::no;
  }
  return std::ranges::any_of(forms, &Form::has_dropped_step) ? judge_past_the_limit(*this) : Truth::yes;
}

bool FillingDraft::report() {
  if (truth() != Truth::yes) return true;
  if (has_unproved_condition_ &&
      (extreme == nullptr || extreme->is_better(*forms[source->goal_side].value())))
    throw UnprovedCondition();
  ++reported;
  if (extreme != nullptr) {
    if (const Value& value = *forms[source->goal_side].value(); extreme->is_better(value))
      extreme->best = value;
    return true;
  }
  if (worker->wants() == Wanted::count) {
    worker->count(ways);
    return true;
  }
  std::vector<Expression> sides;
  sides.reserve(forms.size());
  for (const Form& form : forms) sides.push_back(form.expression());
  return worker->send({*source, std::move(sides), forms[0].nodes().back().value, choices});
}

}  // namespace getting100::templates
