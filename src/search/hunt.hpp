// One solution for each of many targets. Parts are tried in turn, each for the targets still open,
// so trying the shortest first gives every target a best solution.
#pragma once

#include <vector>

#include "search/derivation.hpp"

namespace getting100 {

class Hunt {
 public:
  /// Gets a target's index, and its solution if those are wanted.
  using OnSolved = FunctionRef<void(Table::Index, const Node*)>;

  Hunt(const Table& targets, bool wants_solutions, OnSolved on_solved, Meter& meter);

  [[nodiscard]] bool is_over() const { return unsolved_ == 0; }
  void try_part(Part& root);

 private:
  void search(Part& root);
  [[nodiscard]] const Table& open() const { return remaining_.empty() ? *targets_ : remaining_; }

  const Table* targets_;
  bool wants_solutions_;
  OnSolved on_solved_;
  Meter* meter_;
  std::vector<bool> solved_;
  Table::Index unsolved_;
  Table remaining_;  // the unsolved targets, and some solved since it was made
};

}  // namespace getting100
