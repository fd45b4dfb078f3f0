// Answers by walking every equation: slow, but it needs no tables.
#pragma once

#include "core/puzzle/digit_line.hpp"
#include "solve/puzzle_search.hpp"

namespace getting100 {

class WalkingSearch final : public PuzzleSearch {
 public:
  WalkingSearch(const DigitLine& line, Meter& meter) : line_(&line), meter_(&meter) {}

  /// For a search whose tables do not fit. False if a walk would take too long. Otherwise, as each block of
  /// targets takes a walk, MemoryLimit is thrown once all walks together would.
  bool take_over();

  [[nodiscard]] ArithmeticRules arithmetic() const override { return line_->arithmetic(); }
  void find(const Table& targets, Want want, OnFound visit) override;
  void count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) override;
  void each_solution(const Value& target, OnSolution visit) override;
  void add_values(Table& values) override;

 private:
  void walk(FunctionRef<void(const Solution&, const Value&)> visit);

  double equations_ = 0;  // of one walk, once it has taken over
  int walks_ = 0;
  const DigitLine* line_;
  Meter* meter_;
};

}  // namespace getting100
