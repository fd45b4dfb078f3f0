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

bool FillingDraft::may_hold(std::size_t side) const {
  const Value* const left = side == 0 ? nullptr : forms[side - 1].value();
  const Value* const right = forms[side].value();
  return left == nullptr || right == nullptr || holds(*left, source->sides[side].relation, *right);
}

Truth FillingDraft::truth() {
  for (std::size_t side = 0; side < forms.size(); ++side) {
    if (!forms[side].work_out() || !may_hold(side)) return Truth::no;
  }
  return std::ranges::any_of(forms, &Form::has_dropped_step) ? judge_past_the_limit(*this) : Truth::yes;
}

bool FillingDraft::report() {
  if (truth() != Truth::yes) return true;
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
