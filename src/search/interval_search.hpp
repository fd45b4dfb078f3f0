// The backward search for a whole interval at once. To land in 1000..1100, the split `x * 7` asks its
// other side for 143..157, and a sorted table answers that in one look-up. So a wide interval that
// is nearly empty costs about as much as one value. Questions are not pooled.
#pragma once

#include "search/part.hpp"

namespace getting100 {

/// Whether all steps of the part are whole words, made by `+ - * /`: only those have a bound on heights
/// and no unary operator.
inline bool suits_interval_search(const Part::Traits& traits) {
  return traits.domain.whole && traits.domain.max_height().is_word() && traits.unary.empty() &&
         !traits.signless;
}

/// Adds the values of `root` from `first` to `last`. It takes `0 * x` and `0 / x` for 0 without a
/// look at `x`, so it may add too many.
void add_values_within(Part& root, std::int64_t first, std::int64_t last, Table& values, Meter& meter);

}  // namespace getting100
