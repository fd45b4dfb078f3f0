// Largest, smallest and nearest. First the value is found, and then the template that ends in it is solved.
#pragma once

#include "core/runtime/budget.hpp"
#include "core/template/template.hpp"

namespace getting100::templates {

/// The value of the goal's side that meets the goal best; of two that are equally near, the lower. Nothing if
/// the template has no filling.
std::optional<Value> best_value(const Template& source, Budget& budget);

}  // namespace getting100::templates
