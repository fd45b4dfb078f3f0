// The backward search for a whole interval of targets at once, for `--nearest` across a wide gap.
//
// To land in 1000..1100, the split `x * 7` asks its other side for 143..157, and a sorted table answers that
// with one binary search. So a wide interval that is nearly empty costs about as much as a single target.
// Unlike in backward_search.hpp, the questions to a part are not pooled.
#pragma once

#include "core/search/part.hpp"

namespace getting100 {

/// Adds the whole values of `root` from `first` to `last`. It may also add a 0 that the part does not have,
/// since it takes `0 * x` and `0 / x` for 0 without checking that `x` has a value.
///
/// It returns false unless all steps are `+ - * /` on whole machine words, or the part is cheap to table.
bool add_values_within(Part& root, std::int64_t first, std::int64_t last, Table& values, Meter& meter);

}  // namespace getting100
