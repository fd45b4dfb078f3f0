// The fast path for one target and up to four natural numbers, as in the 24 game, with or without fractions.
// Their formulas are so few that trying them all takes about a microsecond, which is less than it takes to
// set up a table. The Solver tries this before either search. For a range, both searches take their answers
// for such a hand from here, so that a target gets the same answer however it is asked.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/expression/expression.hpp"
#include "core/puzzle/hand.hpp"

namespace getting100 {

struct SmallPuzzle {
  static constexpr std::size_t most_numbers = 4;

  /// Whether the numbers are few enough and natural, and the steps are `+ - * /`, all four.
  static bool suits(const Hand& hand);
  /// Nothing unless the hand suits, the target is a natural number, and no arithmetic can pass a word.
  static std::optional<SmallPuzzle> of(const Hand& hand, const Value& target);

  /// Whether there is a solution. If so, `tree` becomes the one that a person would give.
  bool solve(Expression& tree) const;

  std::array<std::int64_t, most_numbers> numbers{};  // descending
  std::size_t size = 0;
  std::int64_t target = 0;
  bool use_all = false;
  bool fractions = false;
};

}  // namespace getting100
