// The shortest solutions of a large hand. What so many numbers cannot make even with repeats, no
// selection can, so one search with repeats stands for all selections of a size. At the first size
// that reaches a target it has few derivations, and this finds one that the hand has the numbers for.
#pragma once

#include "solve/open_targets.hpp"

namespace getting100 {

/// Solves each open target that a selection of the size of `repeats` makes. Smaller ones have been
/// tried, and the rules are basic.
void solve_by_fitting(Part& repeats, std::span<const Value> hand, OpenTargets& open, Meter& meter);

}  // namespace getting100
