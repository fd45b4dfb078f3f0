// The nearest whole number that has a solution: a range search in a window that widens as needed.
#pragma once

#include <optional>
#include <set>

#include "solve/puzzle_search.hpp"

namespace getting100 {

class Neighbourhood {
 public:
  Neighbourhood(PuzzleSearch& search, Budget& budget)
      : search_(&search), budget_(&budget), reachable_(&budget) {}

  /// Takes in what is known of a block of targets. Each block follows the one before.
  void learn(const Table& block, FunctionRef<bool(Table::Index)> is_solved);

  /// For a target that it has learnt of. The lower on a tie.
  std::optional<Value> nearest_to(const Value& target);

 private:
  /// By a multiple of the distance `covered` on that side, and by `most` at most.
  void widen(bool downwards, const Value& covered, const Value& most);

  PuzzleSearch* search_;
  Budget* budget_;
  // The window: `reachable_` holds each whole number from `low_` to `high_` that has a solution.
  Value low_ = Value::undefined();
  Value high_;
  std::pmr::set<Value> reachable_;
};

}  // namespace getting100
