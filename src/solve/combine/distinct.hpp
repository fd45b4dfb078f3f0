// The really different solutions of a target, for `--solutions` and `--count`.
//
// A derivation (core/search/derivation.hpp) has many paths for one formula, such as `2 + 3 + 4`, `2 + 4 + 3`
// and `3 + 4 + 2`. So each path is put into the normal form of formulas.hpp, and one path is kept for each
// form. That happens at every node, from the numbers up, so duplicates are dropped before they can multiply.
// A solution with idle numbers, such as `8 * 3 + 5 - 5`, is dropped too, unless all numbers must be used.
//
// Time and memory grow with the number of different formulas.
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

  /// Visits one expression for each new formula of `root`. Call it for the selections with fewer numbers
  /// first, because a solution has idle numbers exactly if taking them out leaves an earlier solution. Set
  /// `may_come_again` for a narrowed part, since the full part will give its formulas again.
  void add(const Node& root, bool may_come_again, OnSolution visit);

 private:
  bool leaves_out_idle_;
  bool every_reduction_is_legal_;
  OperatorSet regrouping_;
  Meter* meter_;
  Formulas formulas_;
  std::pmr::vector<std::uint32_t> places_;           // by formula: its place in the last node that had it
  std::pmr::unordered_set<Formulas::Id> solutions_;  // met so far; kept only if they will be looked up
};

}  // namespace getting100
