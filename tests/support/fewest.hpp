// What `best` makes least: the numbers of a hand, or the operators of a line.
#pragma once

#include <algorithm>

#include "reference/reference.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"

namespace getting100::test {

/// For every value that can be reached.
using Fewest = std::map<mpq_class, std::size_t>;

inline Fewest fewest_of(const Puzzle& puzzle) {
  const auto* line = std::get_if<DigitPuzzle>(&puzzle);
  if (line == nullptr) return reference::fewest_numbers(std::get<CombinePuzzle>(puzzle));
  if (line->rules.parens || !reference::unary_operators(line->rules.extras).empty())
    return reference::fewest_operators(*line);
  Fewest fewest;
  for (const auto& [text, value] : reference::equations(*line)) {
    if (value) reference::keep_fewest({*value}, reference::read(text).operators.size(), fewest);
  }
  return fewest;
}

/// A minus that opens the expression is a negation, unless the rules have a leading minus.
inline bool opens_with_negation(const Puzzle& puzzle, const reference::Reading& reading) {
  const auto* digits = std::get_if<DigitPuzzle>(&puzzle);
  return reading.opens_with_minus && (digits == nullptr || !digits->rules.leading_minus);
}

/// Of a solution, once the reference has found it right.
inline std::size_t checked_size(const Reply& reply, const Puzzle& puzzle) {
  CAPTURE(reply.target, reply.expression);
  REQUIRE(reference::verdict(puzzle, mpq_class(reply.value), reply.expression) == "right");
  const auto* combine = std::get_if<CombinePuzzle>(&puzzle);
  const reference::Bounds bounds = combine != nullptr
                                       ? reference::bounds_of(combine->rules)
                                       : reference::bounds_of(std::get<DigitPuzzle>(puzzle).rules);
  const reference::Reading reading = reference::read(reply.expression, bounds.digits, bounds.roots);
  REQUIRE(reading.has_value);  // within the limits, which bind a search but not a verdict
  if (combine == nullptr) return reading.operators.size() - (opens_with_negation(puzzle, reading) ? 1 : 0);
  if (!combine->rules.join) return reading.numerals.size();
  return static_cast<std::size_t>(
      std::ranges::count_if(reply.expression, [](char c) { return c >= '0' && c <= '9'; }));
}

/// Every value once, ascending; and of some of them, that the solution is right and shortest.
inline void check_every_value(const Puzzle& puzzle, const std::vector<Reply>& replies, const Fewest& fewest) {
  constexpr std::size_t samples = 30;
  REQUIRE(replies.size() == fewest.size());
  auto known = fewest.begin();
  for (std::size_t i = 0; i < replies.size(); ++i, ++known) {
    const Reply& reply = replies[i];
    if (!reply.is_match || reply.target != known->first.get_str() || reply.value != reply.target)
      FAIL(reply.target << " in the place of " << known->first.get_str());
    if (i % (1 + replies.size() / samples) == 0) REQUIRE(checked_size(reply, puzzle) == known->second);
  }
}

}  // namespace getting100::test
