#pragma once

#include "solve/fill/polynomial.hpp"

namespace getting100::templates {

/// The order in which the sieve chooses blanks. It changes the time, and never which fillings there are.
struct Plan {
  std::vector<std::size_t> order{};  // of all open blanks
  std::size_t shared_level = 0;      // by which there are probably enough branches for threads to share
  double branches = 0;               // in all, as an estimate
};

/// May replace the linear equalities by others that have the same solutions.
Plan plan_for(Expansion& expansion, const FillingDraft& draft);

/// Calls `visit` with each choice of the open blanks that obeys the constraints, until it returns false.
/// For a count of an exact expansion, it counts those choices itself and never calls `visit`.
/// Unless the draft `is_claimed` by this thread, it leaves some of them to other threads.
bool sift(Expansion expansion, FillingDraft& draft, bool is_claimed, FunctionRef<bool()> visit);

}  // namespace getting100::templates
