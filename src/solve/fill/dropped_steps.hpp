// Fillings with a step that was dropped, because it is too large or out of exact reach.
//
// A form first works within 100 digits, which is quick. If it drops a step, the draft is judged in three
// stages:
//
// 1. By size (core/math/estimate.hpp). That rules out `9 ^ 8 ^ 7 = 512` without working it out.
// 2. With up to 100,000 digits. That turns `100! / 99!` into 100, and the search goes on as usual.
// 3. If a complete filling is still neither true nor false, it goes on the record of dropped values
//    (core/search/dropped_values.hpp), and the search gives up at its end unless the answer does not need it.
#pragma once

#include "core/template/truth.hpp"
#include "solve/fill/draft.hpp"

namespace getting100::templates {

/// Takes a draft that has been worked out and has a dropped step. It is true only if it is complete and may
/// be reported, and false also if it cannot beat the draft's extreme.
Truth judge_past_the_limit(FillingDraft& draft);

}  // namespace getting100::templates
