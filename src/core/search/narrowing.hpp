// A heuristic first try for large puzzles. Such a puzzle usually has countless solutions, and a full search
// would run out of memory before it met one.
//
// A *narrowed* part keeps only its first two or three ways to split, down to a small core that keeps all of
// its ways. Two ways give the expressions `core ± a ± b ...`. Three reach larger targets, as
// `(core * a ± b) * c ...`. All of these are expressions of the puzzle, so a solution found here is right.
// Finding none proves nothing, and the full search follows.
#pragma once

#include "core/search/part.hpp"

namespace getting100 {

/// Offers narrowed forms of `root` with growing cores, until `visit` returns false. A small part has none.
void each_narrowing(Part& root, int largest_core, Budget& budget, FunctionRef<bool(Part&)> visit);

/// Cores of up to about half the size cost little beside the full search that may follow.
inline int largest_core_for(const Part& root) {
  return std::min(root.traits().size / 2 + 2, tuning::largest_core);
}

}  // namespace getting100
