// The search for digits in order. It hands the runs of the line (run_parts.hpp) to the backward search that
// all puzzles share. For `--best` under `--any` it does so for no operator, then one, then two, and so on,
// which is iterative deepening: the first solution that it finds has the fewest operators.
//
// In two cases it walks through every equation instead (walking_search.hpp): when a long line has so few
// operators that tables would save nothing, and when the tables do not fit in memory.
#pragma once

#include <map>

#include "solve/digits/run_parts.hpp"
#include "solve/digits/walking_search.hpp"
#include "solve/open_targets.hpp"

namespace getting100 {

class DigitSearch final : public PuzzleSearch {
 public:
  DigitSearch(const DigitLine& line, Budget& budget);

  [[nodiscard]] ArithmeticRules arithmetic() const override { return line_->arithmetic(); }
  void find(const Table& targets, Want want, OnFound visit) override;
  void count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) override;
  void each_solution(const Value& target, OnSolution visit) override;
  void add_values(Table& values) override;
  bool each_root(FunctionRef<bool(Part&)> visit) override;
  bool add_candidates(std::int64_t first, std::int64_t last, Table& candidates) override;
  [[nodiscard]] bool may_drop_values() const override { return !line_->within().empty(); }
  void add_dropped_values(DroppedValues& dropped) override { walker_.add_dropped_values(dropped); }

 private:
  /// Runs `search`, unless the line is walked or the search runs out of memory. Returns false if the caller
  /// must walk.
  bool try_search(FunctionRef<void()> search);
  RunParts& parts(const DigitLine& line, Grammar::Quota quota, bool counted = false);
  /// The root parts for the equations of `line`. Under Quota::total, only for those with exactly `operators`
  /// operators.
  std::vector<Part*> roots_of(const DigitLine& line, Grammar::Quota quota, int operators);
  void try_line(const DigitLine& line, Grammar::Quota quota, int operators, OpenTargets& open);

  const DigitLine* line_;
  std::optional<DigitLine> plain_line_;     // if the rules have extras: the same without them
  std::optional<DigitLine> rational_line_;  // likewise for surds
  Meter meter_;
  WalkingSearch walker_;
  bool walks_;
  std::map<std::tuple<const DigitLine*, Grammar::Quota, bool>, RunParts> parts_;
};

}  // namespace getting100
