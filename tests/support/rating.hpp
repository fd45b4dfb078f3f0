// What the tests of rating and of dealing share.
#pragma once

#include <vector>

#include "getting100/solver.hpp"

namespace getting100::test {

/// Negative if there is no solution.
inline double rating(const CombinePuzzle& puzzle, const Targets& target) {
  double rated = -1;
  Solver().solve(puzzle, target, Question::rate, [&](const Answer& answer) {
    if (answer.kind == Answer::Kind::difficulty) rated = answer.difficulty;
    return true;
  });
  return rated;
}

/// One set of rules for each rule that the model of a player does not know.
inline std::vector<CombineRules> rules_without_a_rating() {
  return {{.operators = "+^"},        {.join = true},
          {.max_power_digits = 5},    {.reuse = true},
          {.extras = {.sqrt = true}}, {.extras = {.decimals = true}}};
}

}  // namespace getting100::test
