// The verdict on an answer that must make the largest, the smallest or the nearest value, for every kind of
// puzzle. The best value comes from the public Solver, which is asked once at most, and only if the verdict
// needs it.
#pragma once

#include <optional>

#include "check/fault.hpp"
#include "core/template/truth.hpp"
#include "getting100/check.hpp"

namespace getting100 {

class BestValue {
 public:
  enum class Aim : std::uint8_t { largest, smallest, nearest };

  /// `targets` is what the Solver takes with the puzzle. Only Aim::nearest has a `target`.
  BestValue(Solver& solver, const Puzzle& puzzle, const Targets& targets, Aim aim, Value target = {})
      : solver_(&solver), puzzle_(&puzzle), targets_(&targets), aim_(aim), target_(std::move(target)) {}

  /// Finds fault with the value if a solution does better, or if the search for one gave up.
  Fault check(const Value& value);
  /// For a value that was dropped: false if its size shows that a solution does better, and else unknown.
  templates::Truth check_by_size(const Quantity& dropped);
  /// Undefined if the puzzle has no solution at all, or if the search gave up.
  const Value& best();
  /// If set, `check` may have found fault with a value that would do.
  [[nodiscard]] const std::optional<GaveUp>& gave_up() const { return gave_up_; }

 private:
  Solver* solver_;
  const Puzzle* puzzle_;
  const Targets* targets_;
  Aim aim_;
  Value target_;
  std::optional<Value> best_;
  std::optional<GaveUp> gave_up_;
};

}  // namespace getting100
