// The backward search for a whole interval at once. To land in 1000..1100, the split `x * 7` asks its
// other side for 143..157, and a sorted table answers that in one look-up. So a wide interval that
// is nearly empty costs about as much as one value. Questions are not pooled.
#pragma once

#include "core/search/part.hpp"

namespace getting100 {

/// Adds the whole values of `root` from `first` to `last`, and perhaps others: it takes `0 * x` and
/// `0 / x` for 0 without a look at `x`. That needs steps that are whole words made by `+ - * /`, or a
/// table that is cheaper than asking for each number. False if it has neither.
bool add_values_within(Part& root, std::int64_t first, std::int64_t last, Table& values, Meter& meter);

}  // namespace getting100
