// A missing number is found by undoing the steps of its side, from the last one down to it.
#pragma once

#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// Once the forms are chosen: works backwards to the missing number. Throws InputError if endlessly many fit.
bool find_missing_number(FillingDraft& draft);

}  // namespace getting100::templates
