// Answers questions about digits in order by brute force: it walks through every equation (walk.hpp). That is
// slow, but needs no tables. digit_search.hpp decides when to use it.
#pragma once

#include "core/puzzle/digit_line.hpp"
#include "solve/puzzle_search.hpp"

namespace getting100 {

class WalkingSearch final : public PuzzleSearch {
 public:
  WalkingSearch(const DigitLine& line, Meter& meter) : line_(&line), meter_(&meter) {}

  /// Takes over from a search whose tables do not fit. Returns false if one walk would take too long. A range
  /// may need several walks, one for each block of targets, and MemoryLimit is thrown once they together
  /// would take too long.
  bool take_over();

  [[nodiscard]] ArithmeticRules arithmetic() const override { return line_->arithmetic(); }
  void find(const Table& targets, Want want, OnFound visit) override;
  void count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) override;
  void each_solution(const Value& target, OnSolution visit) override;
  void add_values(Table& values) override;
  void add_dropped_values(DroppedValues& dropped) override;

 private:
  void walk(FunctionRef<void(const Solution&, const Value&)> visit);

  double equations_ = 0;  // of one walk, once it has taken over
  int walks_ = 0;
  const DigitLine* line_;
  Meter* meter_;
};

}  // namespace getting100
