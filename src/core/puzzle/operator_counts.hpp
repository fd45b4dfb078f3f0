// Reads OPERATORS, where `+--` means one plus and two minuses, and `--ops`, where each operator may be used
// any number of times.
#pragma once

#include <array>
#include <string_view>

#include "core/math/operators.hpp"

namespace getting100 {

/// How often each operator stands in a multiset, by `index_of`.
using OperatorCounts = std::array<int, binary_operators>;

/// Whether the text is nothing but operators, in any spelling, and what may stand between them.
bool is_operator_signs(std::string_view text);

/// Throws InputError for a sign that is no binary operator.
OperatorCounts read_operators(std::string_view text);

/// Where each operator may be used any number of times. There `**` is `^`, as a second `*` would say nothing.
OperatorSet read_operator_set(std::string_view text);

inline OperatorSet members_of(const OperatorCounts& counts) {
  return OperatorSet::binary().where([&](Operator op) { return counts[index_of(op)] > 0; });
}

inline int total_of(const OperatorCounts& counts) {
  int total = 0;
  for (const int count : counts) total += count;
  return total;
}

}  // namespace getting100
