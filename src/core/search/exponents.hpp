// Counting `1 ^ x` takes every whole x, but not what it is: its sign and parity decide what 0, 1 and -1 make
// of it. So one value of each kind carries the count of all, and the part needs no table.
#pragma once

#include "core/search/part.hpp"

namespace getting100 {

/// Adds the counts of the part's whole values that are not `wanted` to `found`, under at most five of them.
/// The sides of its splits are tabled.
void count_other_exponents(Part& part, const Table& wanted, Table& found, Meter& meter);

}  // namespace getting100
