// What the answer to a puzzle with a target must make. The Solver is asked only where the verdict needs it.
#pragma once

#include "check/fault.hpp"
#include "core/math/value.hpp"
#include "getting100/check.hpp"

namespace getting100 {

class Goal {
 public:
  /// With `nearest`, a value will do if no solution is nearer. Throws InputError for a range.
  Goal(Solver& solver, const Puzzle& puzzle, const Targets& target, bool nearest);

  /// `text` is the value's.
  Fault check_value(const Value& value, const std::string& text);
  /// The verdict on a claim of no solution. `named` is the target that it names, or empty.
  Judgement of_claim(std::string_view named);

  /// If so, `check_value` may have found fault with a value that would do.
  [[nodiscard]] const std::optional<GaveUp>& gave_up() const { return gave_up_; }

 private:
  /// The nearest value that has a solution, or the largest or smallest. It is undefined if none has.
  const Value& best();

  Solver* solver_;
  const Puzzle* puzzle_;
  const Targets* target_;
  bool nearest_;
  std::optional<Value> best_;
  std::optional<GaveUp> gave_up_;
};

}  // namespace getting100
