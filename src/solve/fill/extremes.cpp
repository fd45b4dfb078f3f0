#include "solve/fill/extremes.hpp"

#include "solve/fill/walk.hpp"

namespace getting100::templates {
namespace {

std::optional<Value> search_for(Extreme extreme, const Template& source, Budget& budget) {
  Results results{Wanted::one};
  FillWorker worker(results, budget, nullptr);
  FillingDraft draft(source, worker, &extreme);
  if (source.has_choices()) complete(draft);
  results.dropped.decide(extreme.rivals(), limits::power_digits);
  return std::move(extreme.best);
}

}  // namespace

std::optional<Value> best_value(const Template& source, Budget& budget) {
  if (source.goal != Template::Goal::nearest)
    return search_for({source.goal == Template::Goal::largest}, source, budget);
  const Value& target = source.target;
  const std::optional<Value> low = search_for({true, target}, source, budget);
  // Only a value below this one is nearer.
  const std::optional<Value> mirror =
      low && !low->is_surd() ? std::optional(target * 2 - *low) : std::nullopt;
  const std::optional<Value> high = search_for({false, target, mirror}, source, budget);
  return high && (!low || is_nearer(*high, *low, target)) ? high : low;
}

}  // namespace getting100::templates
