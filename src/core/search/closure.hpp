// Unary operators keep a part's numbers, so they only close its sets of values. Both closures end:
// roots shrink, and squares and factorials pass the limit on digits.
#pragma once

#include "core/search/part.hpp"

namespace getting100 {

/// Adds all that the part's unary operators make of the values from `first` on: 4 brings 2, 24 and 24!.
/// With `among`, it adds only values that are there.
void add_unary_results(const Part& part, Table& values, Meter& meter, Table::Index first = 0,
                       const Table* among = nullptr);

/// Adds all that they would turn into one of `wanted`: 6 brings 3, 9, 36, 81 and so on.
void add_unary_operands(const Part& part, Table& wanted, Meter& meter);

}  // namespace getting100
