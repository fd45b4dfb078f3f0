// The operators and parentheses of one equation by the backward search, which takes about the square root
// of a walk's time. Its smallest side is tabled, and the others are asked for all of those values at once.
#pragma once

#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// Whether the statement that opens with this side has so many forms that `meet` is faster than a walk.
bool suits_meeting(const Template& source, std::size_t first_side);

/// Finds that statement's forms by the backward search, and completes the draft with each.
bool meet(FillingDraft& draft, std::size_t first_side);

/// One filling of `SIDE > 1000` needs only the largest value of the side. This finds such a side, if it is
/// all that is open and may take parentheses, which make the walk's bounds weak: `1 / (2 - 3 / 4)`.
std::optional<std::size_t> side_to_push(const FillingDraft& draft);

/// Completes the draft with a form that obeys that side's inequality, if there is one.
bool push_to_extreme(FillingDraft& draft, std::size_t side);

}  // namespace getting100::templates
