// Whether a relation holds, where a side may have a value that could not be worked out. Size alone often
// settles it: `9 ^ 9 ^ 9 = 512` is false and `9 ^ 9 ^ 9 > 512` true, but `9 ^ 9 ^ 9 - 9 ^ 9 ^ 9 = 0` is
// unknown. The search for fillings and the checker both decide here, so they agree.
#pragma once

#include "core/expression/solution.hpp"
#include "core/math/estimate.hpp"

namespace getting100::templates {

/// Of several statements together, the least holds.
enum class Truth : std::uint8_t { no, unknown, yes };

/// Neither side is undefined.
Truth truth_of(const Quantity& a, Relation relation, const Quantity& b);

}  // namespace getting100::templates
