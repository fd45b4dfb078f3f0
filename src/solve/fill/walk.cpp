#include "solve/fill/walk.hpp"

#include <algorithm>
#include <cmath>

#include "core/search/domain.hpp"
#include "solve/fill/bounds.hpp"
#include "solve/fill/meet.hpp"
#include "solve/fill/missing_number.hpp"
#include "solve/fill/sieve.hpp"
#include "solve/fill/tuning.hpp"

namespace getting100::templates {
namespace {

// Threads share out the branches at one depth of the search. `is_claimed` says that the search is past that
// depth, so all that lies below belongs to this thread.

bool choose_blanks(FillingDraft& draft, bool is_claimed);

bool try_each_value(FillingDraft& draft, std::size_t blank, bool is_claimed) {
  return draft.choices.try_each(blank, draft.source->blanks[blank], [&](std::int64_t /*value*/) {
    return (!is_claimed && !draft.worker->claims()) || choose_blanks(draft, true);
  });
}

/// For an extreme: the values that promise most come first, so that the best so far soon rules out the rest.
bool try_best_values_first(FillingDraft& draft, std::size_t index) {
  const Blank& blank = draft.source->blanks[index];
  std::vector<std::pair<Enclosure::Real, std::size_t>> items;
  draft.choices.try_each(index, blank, [&](std::int64_t value) {
    const Enclosure side = enclosure_of_side(draft, draft.source->goal_side);
    items.emplace_back(draft.extreme->is_largest ? -side.high : side.low,
                       draft.source->pool->item_from(value));
    return true;
  });
  // Where floating point has overflowed, the higher value is likelier to give the more extreme result.
  std::ranges::sort(items, {}, [](const auto& entry) {
    return std::pair(entry.first, std::isinf(entry.first) ? ~entry.second : entry.second);
  });
  return std::ranges::all_of(items, [&](const auto& entry) {
    Blank narrowed = blank;
    narrowed.first = entry.second;
    narrowed.last = entry.second + 1;
    return draft.choices.try_each(index, narrowed, [&](std::int64_t /*value*/) {
      return !is_within_bounds(draft) || choose_blanks(draft, true);
    });
  });
}

/// Chooses a blank that keeps the sides from being polynomials. Only interval arithmetic prunes here.
bool pass_obstacle(FillingDraft& draft, std::size_t blank, bool is_claimed) {
  if (draft.extreme != nullptr) return try_best_values_first(draft, blank);
  return draft.choices.try_each(blank, draft.source->blanks[blank], [&](std::int64_t /*value*/) {
    return !is_within_bounds(draft) || (!is_claimed && !draft.worker->claims()) || choose_blanks(draft, true);
  });
}

/// Runs the sieve again and again, each time with the constraint that the goal must beat the best value so
/// far. Many small gains in a row could take very long, so then the bound leaps ahead by a growing `lead`, as
/// in an exponential search. Only a search without a lead proves that the best value is the extreme.
bool improve_extreme(FillingDraft& draft) {
  Extreme& extreme = *draft.extreme;
  const Relation beats = extreme.is_largest ? Relation::greater : Relation::less;
  // The goal's side may have no open blank. Its value is then settled, and one filling is enough.
  std::optional<Value> settled;
  if (const Value* const goal = draft.forms[draft.source->goal_side].value();
      goal != nullptr && goal->exists())
    settled = *goal;
  Value lead = 0;
  for (int gains = 0; !settled || extreme.is_better(*settled);) {
    const std::optional<Value> before = extreme.best;
    const bool has_bound = before && !before->is_surd();
    std::vector<Bound> bounds;
    if (extreme.limit && !extreme.limit->is_surd())
      bounds.push_back({extreme.is_largest ? Relation::at_most : Relation::at_least, *extreme.limit});
    if (has_bound) bounds.push_back({beats, *before + lead});
    Expansion expansion = multiply_out(draft, bounds);
    if (expansion.obstacle) return pass_obstacle(draft, *expansion.obstacle, true);
    const auto has_not_gained = [&] { return draft.report() && extreme.best == before; };
    const bool is_exhausted = sift(std::move(expansion), draft, true, has_not_gained);
    if (is_exhausted && lead.is_zero()) return true;
    gains = is_exhausted ? 0 : gains + 1;
    const bool leaps =
        gains > tuning::gains_before_leaping && has_bound && extreme.best && !extreme.best->is_surd();
    lead = leaps ? (*extreme.best - *before) * tuning::growth_of_leaps : 0;
  }
  return true;
}

bool choose_blanks(FillingDraft& draft, bool is_claimed) {
  draft.worker->spend(1);
  const BlankSet open = draft.open();
  if (open == 0) return (!is_claimed && !draft.worker->claims()) || draft.report();
  if (!draft.may_be_true()) return true;
  if (draft.source->has_missing_number) return find_missing_number(draft);
  if (draft.source->choices(open) <= tuning::most_choices_to_try)
    return try_each_value(draft, first_of(open), is_claimed);
  if (draft.extreme != nullptr) return improve_extreme(draft);

  Expansion expansion = multiply_out(draft, {});
  if (expansion.obstacle) return pass_obstacle(draft, *expansion.obstacle, is_claimed);
  return sift(std::move(expansion), draft, is_claimed, [&] { return draft.report(); });
}

bool choose_forms(FillingDraft& draft, std::size_t side, bool shares_forms) {
  draft.worker->spend(1);
  if (side == draft.forms.size())
    return (shares_forms && !draft.worker->claims()) || choose_blanks(draft, shares_forms);
  const auto next = [&] { return !draft.may_hold(side) || choose_forms(draft, side + 1, shares_forms); };
  if (draft.is_met[side]) return next();
  if (suits_bounded_forms(draft, side)) return BoundedForms(draft, side).with_each(next);
  return draft.forms[side].with_each(draft.grammar.root(draft.source->sides[side]), draft.grammar, next);
}

}  // namespace

// A meeting has threads of its own, and takes no claims, so every thread would repeat its fillings. A walk
// without blanks is as fast as its output.
bool suits_threads(std::span<const Template> templates) {
  const auto is_long = [](const Template& source) {
    return !source.blanks.empty() && !source.has_missing_number &&
           saturating_product(source.forms(), source.choices(source.all_blanks())) >=
               tuning::choices_worth_threads;
  };
  const auto meets = [](const Template& source) {
    for (std::size_t side = 0; side < source.sides.size(); side = source.end_of_statement(side)) {
      if (suits_meeting(source, side)) return true;
    }
    return false;
  };
  return std::ranges::any_of(templates, is_long) && std::ranges::none_of(templates, meets);
}

bool complete(FillingDraft& draft) {
  const Template& source = *draft.source;
  for (std::size_t side = 0; side < source.sides.size(); side = source.end_of_statement(side)) {
    if (!draft.is_met[side] && suits_meeting(source, side)) return meet(draft, side);
  }
  if (const std::optional<std::size_t> side = side_to_push(draft)) return push_to_extreme(draft, *side);
  return walk(draft);
}

bool walk(FillingDraft& draft) {
  return choose_forms(draft, 0, draft.source->forms() >= tuning::branches_to_share);
}

}  // namespace getting100::templates
