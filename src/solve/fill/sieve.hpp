#pragma once

#include "solve/fill/polynomial.hpp"

namespace getting100::templates {

/// Calls `visit` with each choice of the open blanks that obeys the constraints, until it returns false.
/// Unless the draft `is_claimed` by this thread, it leaves some of them to other threads.
bool sift(std::vector<Constraint> constraints, Draft& draft, bool is_claimed, FunctionRef<bool()> visit);

}  // namespace getting100::templates
