// Answers for digits in order: by search, or by walking where that is as good or tables do not fit.
#pragma once

#include <map>

#include "digits/run_parts.hpp"
#include "digits/walking_finder.hpp"

namespace getting100 {

class DigitFinder final : public Finder {
 public:
  DigitFinder(const DigitLine& line, Budget& budget);

  void find(const Table& targets, Want want, OnFound visit) override;
  void count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) override;
  void each_solution(const Value& target, FunctionRef<void(std::string_view)> visit) override;

 private:
  /// False if the question is left to the walk.
  bool try_search(FunctionRef<void()> search);
  RunParts& parts(Grammar::Quota quota, bool counted);

  const DigitLine* line_;
  Meter meter_;
  WalkingFinder walker_;
  bool walks_;
  std::map<std::pair<Grammar::Quota, bool>, RunParts> parts_;
};

}  // namespace getting100
