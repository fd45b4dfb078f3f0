// The value of a part that is nearest to a fraction, where the part has powers, roots or negation.
//
// Those steps do not keep neighbours together, so adjacent.hpp would have to table the whole part: millions
// of values for four fours. This tables only the sides of its splits, and tries each pair in floating point.
// Only a pair that may beat the nearest value so far is worked out exactly. With 113.5 as the target and 112
// as the nearest so far, that is a result from 112 to 115, or from 112² to 115² if a square root may follow,
// and so on.
#pragma once

#include "solve/adjacent.hpp"

namespace getting100 {

/// Adds each rational value of `part` that is nearer to `found.point` than those in `found`, or as near. It
/// may leave out the values that a factorial gives in the last steps. Those are whole.
void add_nearby_fractions(Part& part, Adjacent& found, Meter& meter);

}  // namespace getting100
