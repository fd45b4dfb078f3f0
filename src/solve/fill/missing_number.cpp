// Two methods take turns until every unknown has a value:
//
// 1. Solve the linear equations together, and put in the values that they fix (linear_equations.hpp).
// 2. If they fix none, find an equation with one unknown that appears once, and undo its steps
// (undo_steps.hpp).
//    That may give two values, as for `x² = 49`, and the search goes on with each.
//
// In `a + a = 20; a * b = 40; c² = b`, the first equation gives a = 10. That makes the second one linear, so
// b = 4, and undoing the square gives c = -2 or 2.
//
// Each method gives only values that a solution must have, so no solution is lost. Every filling is worked
// out in full before it is reported, which tests the inequalities and the equations that were not needed.
#include "solve/fill/missing_number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/runtime/text.hpp"
#include "solve/fill/linear_equations.hpp"
#include "solve/fill/undo_steps.hpp"

namespace getting100::templates {
namespace {

/// Goes on after some blanks have been chosen.
bool go_on_solving(FillingDraft& draft) {
  draft.worker->spend(1);
  if (draft.open() == 0) return draft.report();
  return !draft.may_be_true() || find_missing_number(draft);
}

bool try_values(FillingDraft& draft, std::span<const FixedUnknown> values) {
  for (const FixedUnknown& each : values) draft.choices.set_unknown(each.blank, each.value);
  const bool goes_on = go_on_solving(draft);
  for (const FixedUnknown& each : values) draft.choices.forget(only(each.blank));
  return goes_on;
}

/// The value of a side that is known and that `=` signs tie to this one, or null.
const Value* value_equal_to(const FillingDraft& draft, std::size_t side) {
  const std::vector<TemplateSide>& sides = draft.source->sides;
  while (sides[side].relation == Relation::equal) --side;
  while (draft.forms[side].value() == nullptr) {
    ++side;
    if (side == sides.size() || sides[side].relation != Relation::equal) return nullptr;
  }
  return draft.forms[side].value();
}

[[noreturn]] void refuse_open(const std::string& name, bool fits_endlessly) {
  const std::string fault = fits_endlessly ? fmt::format("endlessly many numbers fit {}", quote(name))
                                           : fmt::format("the unknown {} is left open", quote(name));
  throw RuleError{fault + ": expected the numbers to choose from, with ", "from", ", or the digits, with ",
                  "digits"};
}

}  // namespace

bool find_missing_number(FillingDraft& draft) {
  const Template& source = *draft.source;
  for (BlankSet open = draft.open(); open != 0; open &= open - 1) {
    // A digit among the unknowns, as in `x + 4? = 50`, is tried value by value.
    if (const Blank& blank = source.blanks[first_of(open)]; !blank.is_unknown)
      return draft.choices.try_each(first_of(open), blank,
                                    [&](std::int64_t) { return go_on_solving(draft); });
  }

  // With only one number open, undoing its steps gives the same result sooner.
  const auto is_open = [&](const Numeral& numeral) { return (numeral.blanks & draft.open()) != 0; };
  if (std::ranges::count_if(source.numerals, is_open) > 1) {
    const std::optional<std::vector<FixedUnknown>> fixed = solve_linear_equations(draft);
    if (!fixed) return true;
    if (!fixed->empty()) return try_values(draft, *fixed);
  }

  std::optional<std::size_t> endless;
  for (std::size_t side = 0; side < source.sides.size(); ++side) {
    const Form& form = draft.forms[side];
    const auto is_open_number = [&](const Form::Node& node) { return !node.op && form.open_in(node) != 0; };
    const Value* const wanted = value_equal_to(draft, side);
    if (wanted == nullptr || std::ranges::count_if(form.nodes(), is_open_number) != 1) continue;
    const std::size_t blank = first_of(form.open_in(form.nodes().back()));
    if (const std::optional<UndoneNumbers> undone = undo_steps(form, *wanted, source.arithmetic)) {
      if (undone->dropped) draft.worker->record_dropped(Estimate::anything(), *undone->dropped);
      return std::ranges::all_of(undone->numbers, [&](const Value& number) {
        return try_values(draft, std::array{FixedUnknown{blank, number}});
      });
    }
    endless = blank;
  }
  // An equation that would have fixed an unknown may have a value that cannot be worked out.
  for (const Form& form : draft.forms) {
    for (const Form::Node& node : form.nodes()) {
      if (form.open_in(node) != 0 || !node.value.is_dropped()) continue;
      draft.worker->record_dropped(Estimate::anything(), node.value);
      return true;
    }
  }
  refuse_open(source.names[endless.value_or(first_of(draft.open()))], endless.has_value());
}

}  // namespace getting100::templates
