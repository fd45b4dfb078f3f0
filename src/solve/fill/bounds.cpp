#include "solve/fill/bounds.hpp"

#include <algorithm>

#include "solve/fill/tuning.hpp"

namespace getting100::templates {
namespace {

Enclosure enclosure_of_step(const FillingDraft& draft, Operator op, const Enclosure& a, const Enclosure& b) {
  draft.worker->spend(tuning::steps_per_enclosure);
  const Enclosure result = enclose(op, a, b);
  return draft.source->arithmetic.whole_only ? result.natural_numbers() : result;
}

Enclosure enclosure_of_numeral(const FillingDraft& draft, const Numeral& numeral) {
  const std::vector<std::int64_t>& items = draft.source->pool->values;
  Value least = numeral.constant;
  Value spread = 0;
  for (const auto& [index, weight] : numeral.terms) {
    if (draft.choices.has(index)) {
      least = least + weight * draft.choices.value_of(index);
    } else {
      const Blank& blank = draft.source->blanks[index];
      least = least + weight * items[blank.first];
      spread = spread + weight * (items[blank.last - 1] - items[blank.first]);
    }
  }
  Enclosure result = Enclosure::of(least).joined(Enclosure::of(least + spread));
  // Whole ends do not prove that all between them is whole.
  const auto is_whole = [](const Numeral::Term& term) { return term.weight.is_whole(); };
  result.is_whole = result.is_whole && (spread.is_zero() || std::ranges::all_of(numeral.terms, is_whole));
  return result;
}

bool has_extreme(const FillingDraft& draft, std::size_t side) {
  return draft.extreme != nullptr && side == draft.source->goal_side;
}

bool may_be_better(const Enclosure& side, const Extreme& extreme) {
  const Relation beats = extreme.is_largest ? Relation::greater : Relation::less;
  const Relation stays_within = extreme.is_largest ? Relation::at_most : Relation::at_least;
  return (!extreme.best || may_relate(side, beats, Enclosure::of(*extreme.best))) &&
         (!extreme.limit || may_relate(side, stays_within, Enclosure::of(*extreme.limit)));
}

/// Of the side after this one, which is `none` at the end of a statement.
Relation relation_after(const Template& source, std::size_t side) {
  return side + 1 < source.sides.size() ? source.sides[side + 1].relation : Relation::none;
}

}  // namespace

Enclosure enclosure_of(const FillingDraft& draft, const Form& form, std::size_t node) {
  const Form::Node& own = form.nodes()[node];
  if (!own.op) return enclosure_of_numeral(draft, draft.source->numerals[own.numeral]);
  if (own.blanks == 0 && own.value.is_small()) return Enclosure::of(own.value);
  const Enclosure right = enclosure_of(draft, form, node - 1);
  return enclosure_of_step(draft, *own.op,
                           is_unary(*own.op) ? right : enclosure_of(draft, form, form.left(node)), right);
}

Enclosure enclosure_of_side(const FillingDraft& draft, std::size_t side) {
  const Form& form = draft.forms[side];
  return form.nodes().empty() ? Enclosure() : enclosure_of(draft, form, form.nodes().size() - 1);
}

bool is_within_bounds(const FillingDraft& draft) {
  Enclosure before;
  for (std::size_t side = 0; side < draft.forms.size(); ++side) {
    const Enclosure own = enclosure_of_side(draft, side);
    if (!may_relate(before, draft.source->sides[side].relation, own)) return false;
    if (has_extreme(draft, side) && !may_be_better(own, *draft.extreme)) return false;
    const Condition& condition = draft.source->sides[side].condition;
    if (condition && !condition.property->has_object() && !condition.may_hold(own, own)) return false;
    if (draft.source->sides[side].relation == Relation::of &&
        !draft.source->sides[side - 1].condition.may_hold(before, own))
      return false;
    before = own;
  }
  return true;
}

bool BoundedForms::with_each(Form::Next next) {
  const Template& source = *draft_->source;
  const Relation to_next = relation_after(source, side_);
  const Enclosure before = side_ == 0 ? Enclosure() : enclosure_of_side(*draft_, side_ - 1);
  const Enclosure after = to_next == Relation::none
                              ? Enclosure()
                              : enclosure_of_run(draft_->grammar.root(source.sides[side_ + 1]));
  const auto may_fit = [&](const Enclosure& own) {
    return may_relate(before, source.sides[side_].relation, own) && may_relate(own, to_next, after) &&
           (!has_extreme(*draft_, side_) || may_be_better(own, *draft_->extreme));
  };
  return with_each(draft_->grammar.root(source.sides[side_]), may_fit, next);
}

// Each step wraps `may_fit` for its operands. While the left operand is walked, the right one may be any
// expression of its run; while the right one is walked, the left one is known.
bool BoundedForms::with_each(const OperandRun& run, MayFit may_fit, Form::Next next) {
  Form& form = draft_->forms[side_];
  const auto is_short = [&](const OperandRun& each) {
    const Operand& opening = draft_->source->operands[each.first];
    const std::size_t numerals =
        draft_->source->operands[each.last - 1].numeral + 1 - draft_->source->first_numeral(opening);
    return numerals < tuning::fewest_numbers_to_bound;
  };
  if (is_short(run)) return form.with_each(run, draft_->grammar, next);
  if (!may_fit(enclosure_of_run(run))) return true;
  return draft_->grammar.each_last_step(run, [&](const LastStep& step) {
    const auto add_operator = [&] { return form.with_step(step.op, next); };
    const auto add_right = [&] {
      if (is_short(step.right)) return form.with_each(step.right, draft_->grammar, add_operator);
      const Enclosure left = step.left ? enclosure_of(*draft_, form, form.nodes().size() - 1) : Enclosure();
      const auto right_may_fit = [&](const Enclosure& right) {
        return may_fit(enclosure_of_step(*draft_, step.op, left, right));
      };
      return with_each(step.right, right_may_fit, add_operator);
    };
    if (!step.left) return add_right();
    const Enclosure right = enclosure_of_run(step.right);
    const auto left_may_fit = [&](const Enclosure& left) {
      return may_fit(enclosure_of_step(*draft_, step.op, left, right));
    };
    return with_each(*step.left, left_may_fit, add_right);
  });
}

Enclosure BoundedForms::enclosure_of_run(const OperandRun& run) {
  if (const auto known = runs_.find(run); known != runs_.end()) return known->second;
  Enclosure all = Enclosure::nothing();
  if (const Operand* const lone = draft_->grammar.lone_operand(run); lone != nullptr && !lone->unary)
    all = enclosure_of_numeral(*draft_, draft_->source->numerals[lone->numeral]);
  draft_->grammar.each_last_step(run, [&](const LastStep& step) {
    const Enclosure left = step.left ? enclosure_of_run(*step.left) : Enclosure();
    all = all.joined(enclosure_of_step(*draft_, step.op, left, enclosure_of_run(step.right)));
    return true;
  });
  return runs_[run] = all;
}

bool suits_bounded_forms(const FillingDraft& draft, std::size_t side) {
  const Template& source = *draft.source;
  const auto is_quick_to_enclose = [](const TemplateSide& each) {
    return each.grouping != Grouping::any ||
           each.last - each.first <= tuning::most_numbers_to_bound_with_parens;
  };
  const bool is_related = source.sides[side].relation != Relation::none ||
                          relation_after(source, side) != Relation::none || has_extreme(draft, side);
  return is_related && !source.has_missing_number &&
         source.forms(source.sides[side]) >= tuning::fewest_forms_to_bound &&
         std::ranges::all_of(source.sides, is_quick_to_enclose);
}

}  // namespace getting100::templates
