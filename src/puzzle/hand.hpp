// A numbers-in-any-order puzzle, read and checked.
#pragma once

#include <vector>

#include "getting100/puzzle.hpp"
#include "math/operators.hpp"

namespace getting100 {

struct Hand {
  /// Throws InputError, also for targets that the rules could never give.
  Hand(const CombinePuzzle& puzzle, const Targets& targets);

  std::vector<Value> numbers;  // ascending
  OperatorSet operators;
  bool use_all;
  bool fractions;
};

}  // namespace getting100
