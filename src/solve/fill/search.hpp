// The two halves of the search. Each returns false once no more fillings are wanted.
#pragma once

#include "solve/fill/form.hpp"

namespace getting100::blanks {

/// Tries every form, and in each chooses the digits that `digits` leaves open.
bool walk(const Template& source, Digits& digits, Worker& worker);

/// Whether a walk is long enough to share out.
bool suits_threads(const Template& source);

/// Whether its forms are so many that `meet` is faster.
bool suits_meeting(const Template& source);

/// Tries all digits, and for each choice finds the forms by the backward search.
bool meet(const Template& source, Worker& worker);

}  // namespace getting100::blanks
