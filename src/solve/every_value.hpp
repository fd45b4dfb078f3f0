// Goes through all values of a puzzle's root part, for the target `all` and for the search for adjacent
// values.
#pragma once

#include "core/search/part.hpp"

namespace getting100 {

/// Tables `root`, and visits each rational value that it has.
inline void each_value_of(Part& root, Meter& meter, FunctionRef<void(const Value&)> visit) {
  root.table_within(unlimited, meter);
  for (const Value& value : root.table()) {
    meter.spend(tuning::lookups_per_store + value.heap_bytes());
    if (value.is_surd()) continue;
    visit(value);
    if (root.traits().signless) visit(-value);
  }
}

}  // namespace getting100
