// The entry to the searches, and the plainest of them: the walk, a backtracking search in two stages.
//
// 1. Try each form (form.hpp) of each side in turn. `AB _ C = √DE` has four, one for each operator.
// 2. Within each form, choose the blanks. A blank under a root or factorial, or in an exponent, keeps the
// sides
//    from being polynomials, so such an *obstacle* is tried value by value: here D and E. The sieve
//    (sieve.hpp) then chooses all the others at once.
//
// The time grows with the number of forms, fourfold for each further `_`. So an equation with many forms goes
// to meet.hpp, and elsewhere bounds.hpp leaves out the forms and obstacles that cannot fit.
#pragma once

#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// Reports every true filling that extends the draft, by the search that suits what is left to choose.
/// Like every search here, it returns false once no more fillings are wanted.
bool complete(FillingDraft& draft);

/// Tries every form of the sides that are not met, and in each chooses the open blanks.
bool walk(FillingDraft& draft);

/// Whether the walks of a puzzle's templates are long enough to share out among threads.
bool suits_threads(std::span<const Template> templates);

}  // namespace getting100::templates
