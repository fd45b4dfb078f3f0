// A small model of a player, who tries steps and is likelier to try the inviting ones. Each step
// has a weight, and a way to the target has the product of its steps' weights. The more all ways
// weigh together, the sooner one is found. docs/making-puzzles.md says how the constants were fitted.
#pragma once

#include <optional>

#include "combine/combine_search.hpp"

namespace getting100 {

/// From 0 up, in tenths. Nothing if there is no solution.
std::optional<double> difficulty(const Hand& hand, const Value& target, CombineSearch& search,
                                 Budget& budget);

}  // namespace getting100
