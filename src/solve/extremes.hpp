// `max` and `min` for `combine` and for digits in order. This finds only the value. The caller then answers
// it like any other target.
#pragma once

#include <optional>

#include "solve/puzzle_search.hpp"

namespace getting100 {

/// The largest or smallest rational value of the puzzle, or nothing if no expression has one.
///
/// Unless the limit on digits is a rule of the puzzle, the result is true whatever lies past that limit.
/// Where it may not be, this throws WiderLimitNeeded or ValueLimit: see core/search/dropped_values.hpp.
std::optional<Value> extreme_value(PuzzleSearch& search, End end, Budget& budget);

/// The same among the values within the search's limit on digits.
std::optional<Value> extreme_within_limit(PuzzleSearch& search, End end, Budget& budget);

}  // namespace getting100
