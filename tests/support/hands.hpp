// Hands of numbers for the tests of the fast paths.
#pragma once

#include <string>
#include <vector>

#include "getting100/puzzle.hpp"
#include "support/random.hpp"

namespace getting100::test {

/// From one of the pools, each a list of numbers.
inline std::vector<Number> draw_numbers(Random& random, const std::vector<std::vector<std::int64_t>>& pools,
                                        std::size_t size) {
  const std::vector<std::int64_t> pool = random.pick(pools);
  std::vector<Number> numbers;
  while (numbers.size() < size) numbers.emplace_back(random.pick(pool));
  return numbers;
}

/// As one would type it.
inline std::string command_for(const CombinePuzzle& puzzle) {
  std::string words = "combine --ops '" + puzzle.rules.operators + "'";
  if (puzzle.rules.use_all) words += " --use-all";
  if (puzzle.rules.fractions) words += " --fractions";
  for (const Number& number : puzzle.numbers) words += ' ' + number.text();
  return words;
}

}  // namespace getting100::test
