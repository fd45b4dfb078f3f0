// The order in which the sieve chooses blanks. It changes the time, and never which fillings there are.
#pragma once

#include "solve/fill/polynomial.hpp"

namespace getting100::templates {

struct Plan {
  std::vector<std::size_t> order{};  // of all open blanks
  std::size_t shared_level = 0;      // by which there are probably enough branches for threads to share
  double branches = 0;               // in all, as an estimate
};

/// It may put others with the same solutions in the place of linear equalities.
Plan plan_for(std::vector<Constraint>& constraints, const Draft& draft);

}  // namespace getting100::templates
