// Answers for numbers in any order.
#pragma once

#include <list>

#include "combine/selections.hpp"
#include "combine/spelling.hpp"
#include "puzzle/hand.hpp"
#include "search/derivation.hpp"
#include "search/finder.hpp"

namespace getting100 {

/// The tables that earlier puzzles left behind.
class SelectionCache {
 public:
  explicit SelectionCache(Budget& budget) : budget_(&budget) {}

  Selections& under(const StepRules& rules);
  /// Between puzzles: empties the cache if it has grown too large.
  void make_room();
  void clear() { kept_.clear(); }

 private:
  Budget* budget_;
  std::list<Selections> kept_;  // one for each set of rules
};

class CombineFinder final : public Finder {
 public:
  CombineFinder(const Hand& hand, SelectionCache& cache, Budget& budget)
      : hand_(&hand), cache_(&cache), meter_(budget) {}

  void find(const Table& targets, Want want, OnFound visit) override;
  void count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) override;
  void each_solution(const Value& target, FunctionRef<void(std::string_view)> visit) override;

  /// Visits the graph of every way to make `target`, for each selection that has one, fewest numbers first.
  void each_derivation(const Value& target, FunctionRef<void(const Node&)> visit);

 private:
  [[nodiscard]] StepRules step_rules() const;
  /// The selections that a solution may use, fewest numbers first, until `visit` returns false.
  void each_selection(const StepRules& rules, FunctionRef<bool(Part&)> visit);
  void each_distinct(const Value& target, FunctionRef<void(const Spelling&)> visit);

  const Hand* hand_;
  SelectionCache* cache_;
  Meter meter_;
};

}  // namespace getting100
