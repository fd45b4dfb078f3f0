// The sieve chooses the digits and listed numbers of a draft whose operators are settled. It is a
// backtracking search with constraint propagation, over the polynomials of polynomial.hpp: one blank on each
// level, in an order that plan.cpp chooses beforehand. In `SEND + MORE = MONEY` it prunes in these ways:
//
// - Bounds. M weighs 9000 in the polynomial, and all the other letters cannot make up for more than one M. A
//   constraint's last blank is solved for in the same way, and never tried.
// - Remainders. Once D, E and Y are chosen, 10 divides every open term, so it must divide the rest.
// - Checkpoints. A test that is no polynomial, such as `MORE is odd`, runs as soon as its blanks are chosen.
// - Memoisation. A long search remembers the states that it has been in (subtree_cache.hpp).
//
// Each way drops only choices that break a statement, so no solution is lost. The time depends on the number
// of branches, and so mostly on the order of the blanks.
#pragma once

#include <vector>

#include "solve/fill/polynomial.hpp"

namespace getting100::templates {

/// The order in which the sieve chooses blanks. It changes the time, and never which fillings there are.
struct Plan {
  std::vector<std::size_t> order{};  // of all open blanks
  std::size_t shared_level = 0;      // the first level that probably has enough branches for threads to share
  double branches = 0;               // an estimate of the branches on all levels together
};

/// May replace the expansion's linear equations by others that have the same solutions.
Plan plan_for(Expansion& expansion, const FillingDraft& draft);

/// Calls `visit` with each choice of the open blanks that obeys the constraints, until `visit` returns false.
/// For a count of an exact expansion, the sieve counts those choices itself and never calls `visit`.
/// Unless the draft `is_claimed` by this thread, the sieve leaves some of its branches to other threads.
bool sift(Expansion expansion, FillingDraft& draft, bool is_claimed, FunctionRef<bool()> visit);

}  // namespace getting100::templates
