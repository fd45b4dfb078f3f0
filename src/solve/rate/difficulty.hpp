// A puzzle's rating: the weights that a Player gives, summed over every way to the target.
#pragma once

#include <optional>

#include "solve/combine/combine_search.hpp"

namespace getting100 {

/// From 0 up, in tenths. Nothing if there is no solution.
std::optional<double> difficulty(const Hand& hand, const Value& target, CombineSearch& search,
                                 Budget& budget);

}  // namespace getting100
