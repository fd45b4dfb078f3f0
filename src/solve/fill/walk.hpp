// The entry to the searches, and the plainest of them: the walk, which tries every form in turn. Within each
// form the sieve chooses the blanks, after any blanks that keep the sides from being polynomials.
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
