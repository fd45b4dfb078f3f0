// A seeded puzzle of either kind, under every rule, and small enough for the reference.
#pragma once

#include "support/extras.hpp"

namespace getting100::test {

inline Puzzle draw_puzzle(Random& random) {
  ExtraRules extras = random.percent(50) ? draw_extras(random, 30) : ExtraRules{};
  if (random.percent(15)) extras = {.sqrt = true, .surds = 1};
  // The reference is slow with surds, so the size is drawn as for more rules.
  const ExtraRules drawn = extras.surds == 0 ? extras : ExtraRules{true, true, true};
  Puzzle puzzle = random.percent(50) ? Puzzle(draw_combine(random, drawn)) : draw_digits(random, drawn);
  if (auto* digits = std::get_if<DigitPuzzle>(&puzzle)) digits->rules.extras = extras;
  if (auto* numbers = std::get_if<CombinePuzzle>(&puzzle)) numbers->rules.extras = extras;
  return puzzle;
}

}  // namespace getting100::test
