// The value that `max`, `min` or `--nearest` asks for. For `?? * ?? = max` from 1 to 9 this file finds 8352,
// and fill.cpp then solves `?? * ?? = 8352` as an ordinary template.
//
// The method is branch and bound: the usual searches run with an Extreme (draft.hpp), and drop whatever
// cannot beat the best value so far. The nearest value takes two such searches, one on each side of the
// target.
#pragma once

#include "core/runtime/budget.hpp"
#include "core/template/template.hpp"

namespace getting100::templates {

/// The value of the goal's side that meets the goal best; of two that are equally near, the lower. Nothing if
/// the template has no filling.
std::optional<Value> best_value(const Template& source, Budget& budget);

}  // namespace getting100::templates
