// The operators and parentheses of one equation by the backward search, which takes about the square root
// of a walk's time. Its smallest side is tabled, and the others are asked for all of those values at once.
#pragma once

#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// Whether the statement that opens with this side has so many forms that `meet` is faster than a walk.
bool suits_meeting(const Template& source, std::size_t first_side);

/// Finds that statement's forms by the backward search, and completes the draft with each.
bool meet(FillingDraft& draft, std::size_t first_side);

}  // namespace getting100::templates
