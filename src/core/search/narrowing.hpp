// A large puzzle usually has countless solutions, and a full search would drown before it met one.
// A narrowed part keeps only its first ways to split, down to a small core that keeps all of them.
// Two ways give `core ± a ± b ...`, and three reach larger targets, as `(core * a ± b) * c ...`.
// Its expressions are all real, so what it finds is right; what it does not find proves nothing.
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
