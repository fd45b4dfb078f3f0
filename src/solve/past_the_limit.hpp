// What lies past the limit on digits, for `max` and `min` in `combine` and for digits in order. The search
// drops every power or factorial that is too large. These two passes over the parts find out what that loses,
// so that extremes.cpp can keep its result, ask for a wider limit, or give up (see dropped_values.hpp).
#pragma once

#include "core/search/dropped_values.hpp"
#include "solve/extremes.hpp"

namespace getting100 {

/// Whether some expression is surely larger, or for End::smallest smaller, than all that the widest limit
/// lets a search reach. `9 ^ 9 ^ 9` is such an expression. This needs no tables, so a hopeless search for an
/// extreme can give up before it starts.
bool is_extreme_out_of_reach(PuzzleSearch& search, End end, Meter& meter);

/// Covers the value of every expression that has a step past the search's limit. Those values need not be
/// large: with `9 ^ 999` dropped, `1 / 9 ^ 999` is missing too.
DroppedValues dropped_values_of(PuzzleSearch& search, Meter& meter);

}  // namespace getting100
