// From a Finder to the answers of the public interface: targets in order, and an honest account
// of those left over when a limit is hit. Both puzzles go through here.
#pragma once

#include <functional>
#include <string>

#include "getting100/solver.hpp"
#include "search/finder.hpp"
#include "search/target_block.hpp"

namespace getting100 {

using OnAnswer = std::function<bool(const Answer&)>;

/// Runs `work`, and notes in `summary` why it ended early, if it did.
void run_within_limits(Budget& budget, Summary& summary, FunctionRef<void()> work);

/// For every question but the listing.
Summary answer_question(Finder& finder, const Targets& targets, Question question, const OnAnswer& on_answer,
                        TargetBlock& block, Budget& budget);

}  // namespace getting100
