// The equations of a template that are linear in its unknown numbers, solved exactly by Gauss-Jordan
// elimination. missing_number.cpp puts the values that they fix into the template, and asks again.
#pragma once

#include <optional>
#include <vector>

#include "solve/fill/draft.hpp"

namespace getting100::templates {

struct FixedUnknown {
  std::size_t blank;
  Value value;
};

/// The unknowns that have the same value in every solution of the linear equations; nothing if those
/// equations contradict each other. The draft has been worked out, and only unknown numbers are open in it.
std::optional<std::vector<FixedUnknown>> solve_linear_equations(const FillingDraft& draft);

}  // namespace getting100::templates
