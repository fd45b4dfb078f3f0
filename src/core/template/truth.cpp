#include "core/template/truth.hpp"

#include "core/template/statements.hpp"

namespace getting100::templates {

Truth truth_of(const Quantity& a, Relation relation, const Quantity& b) {
  if (relation == Relation::none || relation == Relation::of) return Truth::yes;
  if (a.value.exists() && b.value.exists()) return holds(a.value, relation, b.value) ? Truth::yes : Truth::no;
  const Estimate difference = apply(Operator::minus, a.estimate(), b.estimate());
  bool may_hold = false;
  bool may_fail = !difference.is_sure;
  for (const auto& [sign, example] :
       {std::pair{Estimate::negative, -1}, {Estimate::zero, 0}, {Estimate::positive, 1}}) {
    if (difference.may_be(sign)) (holds(example, relation, 0) ? may_hold : may_fail) = true;
  }
  return !may_hold ? Truth::no : may_fail ? Truth::unknown : Truth::yes;
}

}  // namespace getting100::templates
