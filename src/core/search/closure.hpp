// Roots and factorials within a part. A unary operator uses no further number, so it does not lead to another
// part. It only adds to the part's own sets of values, until they are closed under it.
//
// Both closures are finite: roots shrink or pass the limit on roots, and squares and factorials soon pass the
// limit on digits.
#pragma once

#include "core/search/part.hpp"

namespace getting100 {

/// Adds all that the part's unary operators make of the values from `first` on: 4 brings 2, 24 and 24!.
/// With `among`, it adds only values that are there.
void add_unary_results(const Part& part, Table& values, Meter& meter, Table::Index first = 0,
                       const Table* among = nullptr);

/// Adds all that the part's unary operators would turn into a wanted value: 6 brings 3, 9, 36, 81 and so on.
void add_unary_operands(const Part& part, Table& wanted, Meter& meter);

}  // namespace getting100
