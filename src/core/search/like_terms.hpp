// Two surds add only if their quotient is a fraction, which few pairs of two tables have. So the values are
// sorted by `surd::sum_class`, and a sum is tried only within a class.
#pragma once

#include "core/search/table.hpp"

namespace getting100 {

/// Visits the indices of all pairs that have a sum, and a few others.
void each_like_pair(const Table& a, const Table& b, Meter& meter,
                    FunctionRef<void(Table::Index, Table::Index)> visit);

}  // namespace getting100
