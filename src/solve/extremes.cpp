#include "solve/extremes.hpp"

#include "solve/adjacent.hpp"
#include "solve/neighbourhood.hpp"
#include "solve/outlines.hpp"
#include "solve/past_the_limit.hpp"

namespace getting100 {
namespace {

/// Branch and bound over the roots. Their outlines nearly always settle the extreme, and only a root whose
/// bound beats the best known value is searched.
std::optional<Value> extreme_of_outlines(PuzzleSearch& search, End end, Budget& budget) {
  const bool is_signless = search.widest_traits().signless;
  // Next to infinity lie the largest value on one side, and the smallest on the other.
  const auto with = [&](Adjacent ends, const PartOutline::Landmarks& landmarks) {
    for (const Value& value : landmarks.values) {
      ends.add(value);
      if (is_signless) ends.add(-value);
    }
    return ends;
  };
  const auto extreme = end == End::largest ? &Adjacent::before : &Adjacent::after;
  Meter meter(budget);
  Outlines outlines(meter);
  Adjacent ends;
  search.each_root([&](Part& root) {
    ends = with(ends, outlines.of(root).reached);
    return true;
  });
  add_adjacent_values(search, ends, meter, [&](Part& root) {
    return with(ends, outlines.of(root).bounds).*extreme != ends.*extreme;
  });
  const Value& best = ends.*extreme;
  if (!best.exists()) return std::nullopt;
  if (is_signless || !search.takes_solutions()) return best;

  // Roots come with the fewest numbers first. If the first whose bounds allow the extreme also reaches it,
  // its outline leads to a shortest solution.
  search.each_root([&](Part& root) {
    const PartOutline& outline = outlines.of(root);
    if (!outline.bounds.values.contains(best) && with(ends, outline.bounds).*extreme == best) return true;
    if (outline.reached.values.contains(best))
      search.take_solution(best, outlines.expression_for(root, best));
    return false;
  });
  return best;
}

}  // namespace

std::optional<Value> extreme_within_limit(PuzzleSearch& search, End end, Budget& budget) {
  if (std::optional<Value> known = search.extreme_by_formula(end)) return known;
  const Part::Traits traits = search.widest_traits();
  // The smallest of natural numbers is usually 0 or 1, which a search for those targets finds at once.
  if (end == End::smallest && traits.domain.whole && traits.domain.nonnegative && !traits.signless)
    return Neighbourhood(search, -1, budget).nearest_whole_to(-1);
  return extreme_of_outlines(search, end, budget);
}

std::optional<Value> extreme_value(PuzzleSearch& search, End end, Budget& budget) {
  const ArithmeticRules arithmetic = search.arithmetic();
  if (!arithmetic.may_widen || !search.may_drop_values()) return extreme_within_limit(search, end, budget);
  Meter meter(budget);
  if (is_extreme_out_of_reach(search, end, meter)) throw ValueLimit(Limit::digits);
  const std::optional<Value> best = extreme_within_limit(search, end, budget);
  const Part::Traits traits = search.widest_traits();
  const bool is_least_possible =
      end == End::smallest && best == 0 && traits.domain.nonnegative && !traits.signless;
  if (!is_least_possible) {
    using Rivals = DroppedValues::Rivals;
    dropped_values_of(search, meter)
        .decide(end == End::largest ? Rivals{.above = best} : Rivals{.below = best},
                arithmetic.max_power_digits);
  }
  return best;
}

}  // namespace getting100
