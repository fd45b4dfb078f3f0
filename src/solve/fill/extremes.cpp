#include "solve/fill/extremes.hpp"

#include "core/puzzle/rules.hpp"
#include "core/runtime/text.hpp"
#include "solve/fill/walk.hpp"

namespace getting100::templates {
namespace {

std::optional<Value> search_for(Extreme extreme, const Template& source, Budget& budget) {
  Results results{Wanted::one};
  FillWorker worker(results, budget, nullptr);
  FillingDraft draft(source, worker, &extreme);
  if (source.has_choices()) complete(draft);
  return std::move(extreme.best);
}

/// `low` is below `target`, and `high` is not.
std::strong_ordering compare_distances(const Value& low, const Value& target, const Value& high) {
  if (!low.is_surd() && !high.is_surd()) return target - low <=> high - target;
  // With a surd, only opposites are equally far from a fraction. Else some fraction lies between the
  // distances.
  if (target.is_zero() && low.roots() == high.roots()) return -low.radicand() <=> high.radicand();
  std::optional<Value> enough;
  for (Value too_short = 0;;) {
    const Value distance = enough ? (too_short + *enough) / 2 : too_short * 2 + 1;
    const bool reaches_low = holds(target - distance, Relation::at_most, low);
    const bool reaches_high = holds(target + distance, Relation::at_least, high);
    if (reaches_low != reaches_high)
      return reaches_low ? std::strong_ordering::less : std::strong_ordering::greater;
    if (reaches_low) enough = distance;
    if (!reaches_low) too_short = distance;
  }
}

}  // namespace

std::optional<Value> extreme_value(const Template& source, Budget& budget) {
  return search_for({source.goal == Template::Goal::largest}, source, budget);
}

Approach::Approach(const FillPuzzle& puzzle) {
  if (puzzle.rules.nerdle) refuse_both("nearest", "nerdle");
  rest = std::move(templates_of(puzzle)[0]);
  if (rest.has_missing_number)
    throw RuleError{"", "nearest", " needs the numbers that a missing one is chosen from: expected ", "from"};
  const TemplateSide last = rest.sides.back();
  target = Value::undefined();
  if (last.relation == Relation::equal && !last.is_hidden && !rest.is_open(last) &&
      rest.goal == Template::Goal::none) {
    Budget budget({});
    Results results{Wanted::one};
    FillWorker worker(results, budget, nullptr);
    const Choices none(*rest.pool);
    const SideGrammar grammar(rest);
    Form form(rest, none, worker);
    form.with_each(grammar.root(last), grammar, [&] { return (target = *form.value()).exists(); });
  }
  if (!target.exists() || target.is_surd())
    throw RuleError{"", "nearest",
                    " needs a template that ends in = and a number, not " + quote(puzzle.text)};
  rest.sides.pop_back();
  rest.goal = Template::Goal::largest;
}

std::optional<Value> Approach::nearest_value(Budget& budget) const {
  const std::optional<Value> low = search_for({true, target}, rest, budget);
  // Only a value below this one is nearer.
  const std::optional<Value> mirror =
      low && !low->is_surd() ? std::optional(target * 2 - *low) : std::nullopt;
  const std::optional<Value> high = search_for({false, target, mirror}, rest, budget);
  return high && (!low || is_nearer(*high, *low, target)) ? high : low;
}

bool is_nearer(const Value& a, const Value& b, const Value& target) {
  const bool is_below = holds(a, Relation::less, target);
  if (is_below == holds(b, Relation::less, target))
    return holds(a, is_below ? Relation::greater : Relation::less, b);
  return is_below ? std::is_lt(compare_distances(a, target, b)) : std::is_gt(compare_distances(b, target, a));
}

}  // namespace getting100::templates
