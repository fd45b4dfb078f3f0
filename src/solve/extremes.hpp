// The largest, the smallest and the nearest of a puzzle's rational values. Each call gives nothing if no
// expression has one, and throws as a search does.
#pragma once

#include <optional>

#include "solve/puzzle_search.hpp"

namespace getting100 {

enum class End : std::uint8_t { smallest, largest };

std::optional<Value> extreme_value(PuzzleSearch& search, End end, Budget& budget);

/// For a target that has no solution. The lower on a tie.
std::optional<Value> nearest_value(PuzzleSearch& search, const Value& target, Budget& budget);

}  // namespace getting100
