// The fast path for tallying a range. Where all steps are natural numbers that fit a word, it lists
// the values of each selection, fewest numbers first, and ticks off those in the range. Once that
// would cost more than searching for the targets still open, it leaves them to the search.
#pragma once

#include <memory>

#include "core/puzzle/hand.hpp"
#include "solve/combine/sweep_cache.hpp"

namespace getting100 {

class Sweep {
 public:
  /// Adds to the summary those of some targets that have a solution.
  using SearchRest = FunctionRef<void(std::span<const std::int64_t> targets)>;

  explicit Sweep(Budget& budget) : budget_(&budget) {}

  static bool suits(const Hand& hand, const Targets& targets);

  /// Counts into `summary`. Throws as a search does.
  void tally(const Hand& hand, const Targets& targets, Summary& summary, SearchRest search_rest);

  /// Gives back the memory kept from earlier puzzles.
  void clear() { cache_.reset(); }

 private:
  Budget* budget_;
  std::unique_ptr<sweep::Cache> cache_;
};

}  // namespace getting100
