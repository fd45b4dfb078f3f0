// From a list of steps for a hand to the one expression that they work out: `1 + 2 = 3; 3 * 8 = 24` is
// `(1 + 2) * 8`. On the way, it checks that no number and no result is used too often. check.cpp does the
// arithmetic. Steps for digits in order and for templates go through reply/working.hpp instead.
#pragma once

#include <span>

#include "check/reply/written.hpp"
#include "core/puzzle/hand.hpp"
#include "getting100/check.hpp"

namespace getting100 {

struct TracedSteps {
  Verdict verdict = Verdict::right;  // as far as numbers and operators go
  Fault fault{};
  Expression expression{};  // the last step, with each result that it uses written out
};

/// Finds the best reading of what each step uses up. `results` are the values that the steps state.
/// `work` counts the readings that were followed for this reply, up to check_tuning::most_readings.
TracedSteps trace_steps(std::span<const WrittenEquation> steps, std::span<const Value> results,
                        const Hand& hand, const Notation& notation, std::size_t& work);

}  // namespace getting100
