// Finds one solution for each of many targets. The caller offers root parts in turn, and each is searched for
// the targets that are still *open*, which means unsolved. So a caller that offers the shortest parts first
// gets a shortest solution for every target. `combine` and the search for digits both work this way.
#pragma once

#include <vector>

#include "core/search/derivation.hpp"
#include "solve/puzzle_search.hpp"

namespace getting100 {

class OpenTargets {
 public:
  OpenTargets(const Table& targets, PuzzleSearch::Want want, Meter& meter, PuzzleSearch::OnFound on_found);

  [[nodiscard]] bool empty() const { return unsettled_ == 0; }
  [[nodiscard]] Table::Index size() const { return unsettled_; }
  /// Whether a part with these traits might have one of the open targets.
  bool may_be_in(const Part::Traits& traits);

  /// Closes the targets that are known to have no solution.
  void rule_out(FunctionRef<bool(const Value&)> has_none);

  /// Searches parts that are equally short, and under the same rules. Each target gets the simplest
  /// solution among the ways that the derivation keeps.
  void search(std::span<Part* const> roots, Derivation::Keep keep);
  void search(Part& root, Derivation::Keep keep) { search(std::array{&root}, keep); }
  /// Searches only narrowed forms of a large part: see narrowing.hpp.
  void search_narrowed(Part& root, int largest_core);

  /// For a search of the caller's own: the open targets, with perhaps some that are solved.
  const Table& open();
  [[nodiscard]] bool is_open(const Value& value) const;
  void solve(const Value& target, const Expression& solution);

 private:
  using Index = Table::Index;

  const Table& wanted_of(const Part::Traits& traits);

  const Table* targets_;
  bool wants_solutions_;
  PuzzleSearch::OnFound on_found_;
  Meter* meter_;
  std::vector<bool> settled_;
  Index unsettled_;
  Table remaining_;  // the open targets, and some settled since it was made
  Table magnitudes_;
};

}  // namespace getting100
