// The shortest solutions of a large hand, by relaxation. CombineSearch uses it where one size has hundreds of
// selections.
//
// First allow every number to repeat (repeats.hpp). If five numbers cannot make the target even then, no five
// numbers of the hand can, so one search rules out all those selections. If they can, the derivation holds
// every solution of that size, and some that use a number too often. For the hand 2 3 6 10 and the target 36,
// it holds `6 * 6`, which does not fit, since the hand has one 6. This file looks for a solution that fits.
//
// That is quick because a target has few solutions at the smallest size that reaches it.
#pragma once

#include "solve/open_targets.hpp"

namespace getting100 {

/// Solves each open target that a selection of the size of `repeats` makes. All smaller sizes must have been
/// tried, and the operators must be `+ - * /` at most.
void solve_by_fitting(Part& repeats, std::span<const Value> hand, OpenTargets& open, Meter& meter);

}  // namespace getting100
