// Finds the operators and parentheses of one equation by meeting in the middle, with the backward search of
// core/search. That takes about the square root of the time of a walk (walk.hpp), and memory for its tables.
//
// For `1 _ 2 _ 3 _ 4 _ 5 _ 6 = 7 _ 8`, the side with the fewest forms is tabled: 15, -1, 56 and 7/8. The
// other side is asked for all four values in one backward search. A value that every side can make is a
// solution, in as many ways as the product of the sides' ways. Only a listing turns those ways into forms.
//
// Digits are chosen before each search. The exception is a blank that only one number of a smaller side has:
// that number simply puts all its values in the table. side_parts.hpp presents the sides to the search.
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
