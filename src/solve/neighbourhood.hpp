// `--nearest`: the value with a solution that is nearest to a target without one.
//
// For a whole target, it searches a window of whole numbers around the target, as it would a range, and
// widens the window until a value inside is nearer than anything outside could be. Once the window is very
// wide, it leaps to the next value that the puzzle has (adjacent.hpp). For any other target, and where no
// value is whole, it asks for the adjacent values at once.
#pragma once

#include <optional>
#include <set>

#include "solve/puzzle_search.hpp"

namespace getting100 {

class Neighbourhood {
 public:
  Neighbourhood(PuzzleSearch& search, Budget& budget)
      : search_(&search), budget_(&budget), reachable_(&budget) {}
  /// Knows already that this one target has no solution.
  Neighbourhood(PuzzleSearch& search, const Value& unsolved, Budget& budget);

  /// Takes in which of a block of targets have a solution. Each block follows on from the one before.
  void learn(const Table& block, FunctionRef<bool(Table::Index)> is_solved);

  // These take a target that it has learnt of. They give the lower value on a tie, and nothing if there is
  // none.
  /// For a whole target, a whole value if the puzzle has any.
  std::optional<Value> nearest_to(const Value& target);
  std::optional<Value> nearest_whole_to(const Value& target);

 private:
  std::optional<Value> nearest_rational_to(const Value& target);
  /// Moves one end of the window by a multiple of the distance `covered` on that side, but by `most` at most.
  void widen(bool downwards, const Value& covered, const Value& most);
  /// Moves one end of the window past the next value of the puzzle.
  void leap(bool downwards);
  std::optional<Value> next_value_beyond(const Value& point, bool downwards);
  void keep_solved(const Table& candidates);

  PuzzleSearch* search_;
  Budget* budget_;
  // The window: `reachable_` holds each whole number from `low_` to `high_` that has a solution.
  Value low_ = Value::undefined();
  Value high_;
  std::pmr::set<Value> reachable_;
  // Whether no whole value lies below the window, or above it.
  bool is_at_bottom_ = false;
  bool is_at_top_ = false;
  int leaps_ = 0;
};

}  // namespace getting100
