// The really different solutions among the many derivations of a target.
#pragma once

#include <unordered_set>

#include "core/expression/expression.hpp"
#include "core/puzzle/hand.hpp"
#include "core/search/derivation.hpp"
#include "solve/combine/formulas.hpp"

namespace getting100 {

class DistinctSolutions {
 public:
  /// The tree is made only if it is asked for.
  using OnSolution = FunctionRef<void(FunctionRef<Expression()> tree)>;

  DistinctSolutions(const Hand& hand, Meter& meter);

  /// Visits one expression for each new formula of `root`. Give the selections with fewer numbers
  /// first: a solution has idle numbers exactly if taking them out leaves an earlier solution.
  /// Set `may_come_again` for a narrowed part, whose formulas the full one has too.
  void add(const Node& root, bool may_come_again, OnSolution visit);

 private:
  bool leaves_out_idle_;
  bool every_reduction_is_legal_;
  OperatorSet regrouping_;
  Meter* meter_;
  Formulas formulas_;
  std::pmr::vector<std::uint32_t> places_;  // of each formula, among those of the last node that had it
  std::pmr::unordered_set<Formulas::Id> solutions_;  // those met so far, where they are needed again
};

}  // namespace getting100
