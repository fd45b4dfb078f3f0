// Blanks and letters that may be any rational number, as in `_ + 17 = 42` or `x + y = 30; x - y = 4`. They
// cannot be tried one by one, so they are solved for, once walk.hpp has chosen the operators.
#pragma once

#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// Reports each filling of the open blanks, and returns false once no more are wanted. The draft has been
/// worked out. Throws InputError if the equations leave an unknown open.
bool find_missing_number(FillingDraft& draft);

}  // namespace getting100::templates
