// What the search for `combine` and the search for digits in order each have to provide. answers.cpp builds
// every question that a user can ask from these calls. Templates have their own path, in solve/fill.
//
// Each call may throw TimeLimit, std::bad_alloc or Stopped. What it has reported by then is still right.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/expression/solution.hpp"
#include "core/search/part.hpp"

namespace getting100 {

class DroppedValues;

enum class End : std::uint8_t { smallest, largest };

class PuzzleSearch {
 public:
  using Index = Table::Index;
  using OnSolution = FunctionRef<void(const Solution&)>;
  using OnFound = FunctionRef<void(Index, const Expression&)>;
  enum class Want : std::uint8_t {
    proof,  // the expression may be empty
    first,  // any expression
    best,   // one with the fewest operators
  };

  PuzzleSearch() = default;
  PuzzleSearch(const PuzzleSearch&) = delete;
  PuzzleSearch& operator=(const PuzzleSearch&) = delete;
  virtual ~PuzzleSearch() = default;

  [[nodiscard]] virtual ArithmeticRules arithmetic() const = 0;

  /// Visits each target that has a solution, once, in any order.
  virtual void find(const Table& targets, Want want, OnFound visit) = 0;

  /// Visits every target, in order.
  virtual void count(const Table& targets, FunctionRef<void(Index, const Value& count)> visit) = 0;

  virtual void each_solution(const Value& target, OnSolution visit) = 0;

  /// Adds every rational value that has a solution.
  virtual void add_values(Table& values) = 0;

  /// Visits parts that together have every value and no other, until `visit` returns false. These are the
  /// *roots*. If the first root has only whole values, or none below 0, then so have all. It returns false if
  /// the search has no such parts, and `add_values` must be used.
  virtual bool each_root(FunctionRef<bool(Part&)> /*visit*/) { return false; }

  /// Adds every number from `first` to `last` that has a solution, and perhaps a few others, without
  /// asking for each. False if the puzzle does not allow that: see interval_search.hpp.
  virtual bool add_candidates(std::int64_t /*first*/, std::int64_t /*last*/, Table& /*candidates*/) {
    return false;
  }

  /// Whether the puzzle has a power, a factorial or a root, whose value may pass the limit on digits.
  [[nodiscard]] virtual bool may_drop_values() const { return false; }
  /// Only for a search without roots: covers the value of each expression with a step past that limit.
  virtual void add_dropped_values(DroppedValues& /*dropped*/) {}

  /// The largest or smallest value, if it is known without a search.
  virtual std::optional<Value> extreme_by_formula(End /*end*/) { return std::nullopt; }
  /// Whether `find` would rather be handed a shortest solution for an extreme than search for one.
  [[nodiscard]] virtual bool takes_solutions() const { return false; }
  virtual void take_solution(const Value& /*value*/, const Expression& /*solution*/) {}

  /// The traits of the first root, whose rules are the widest. Without roots, they restrict nothing.
  Part::Traits widest_traits() {
    Part::Traits traits;
    each_root([&](Part& root) {
      traits = root.traits();
      return false;
    });
    return traits;
  }

  /// One search for all targets, which rules out those without a solution before each is worked on alone.
  std::vector<bool> may_have_solutions(const Table& targets) {
    std::vector<bool> may(targets.size(), targets.size() == 1);
    if (targets.size() > 1) find(targets, Want::proof, [&](Index i, const Expression&) { may[i] = true; });
    return may;
  }
};

}  // namespace getting100
