// The really different solutions among the many derivations of a target.
#pragma once

#include <unordered_set>

#include "combine/formulas.hpp"
#include "combine/spelling.hpp"
#include "puzzle/hand.hpp"
#include "search/derivation.hpp"

namespace getting100 {

class DistinctSolutions {
 public:
  DistinctSolutions(const Hand& hand, Meter& meter);

  /// Visits one expression for each formula of `root`. Give the selections with fewer numbers
  /// first: a solution has idle numbers exactly if taking them out leaves an earlier solution.
  void add(const Node& root, FunctionRef<void(const Spelling&)> visit);

 private:
  bool leaves_out_idle_;
  bool every_reduction_is_legal_;
  Meter* meter_;
  Formulas formulas_;
  std::pmr::unordered_set<Formulas::Id> solutions_;
};

}  // namespace getting100
