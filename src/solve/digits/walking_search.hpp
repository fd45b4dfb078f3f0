// Answers by walking every equation: slow, but it needs no tables.
#pragma once

#include "core/puzzle/digit_line.hpp"
#include "solve/puzzle_search.hpp"

namespace getting100 {

class WalkingSearch final : public PuzzleSearch {
 public:
  WalkingSearch(const DigitLine& line, Meter& meter) : line_(&line), meter_(&meter) {}

  /// Whether the walk would end in reasonable time.
  [[nodiscard]] bool is_practical() const;

  [[nodiscard]] ArithmeticRules arithmetic() const override { return line_->arithmetic(); }
  void find(const Table& targets, Want want, OnFound visit) override;
  void count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) override;
  void each_solution(const Value& target, OnSolution visit) override;
  void add_values(Table& values) override;
  bool add_candidates(std::int64_t /*first*/, std::int64_t /*last*/, Table& /*candidates*/) override {
    return false;
  }

 private:
  const DigitLine* line_;
  Meter* meter_;
};

}  // namespace getting100
