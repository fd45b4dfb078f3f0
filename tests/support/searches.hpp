// Each question about a puzzle, compared with what the reference reaches.
#pragma once

#include <algorithm>
#include <utility>

#include "support/extras.hpp"
#include "support/fewest.hpp"

namespace getting100::test {

struct Reached {
  Fewest fewest;
  Fewest plainly;  // without a unary operator, a point or a leading zero
};

inline CombinePuzzle without_extras(CombinePuzzle puzzle) {
  puzzle.rules.fractions = reference::allows_step(puzzle.rules, -1);
  puzzle.rules.extras = {};
  return puzzle;
}

inline DigitPuzzle without_extras(DigitPuzzle puzzle) {
  puzzle.rules.parens |= !reference::unary_operators(puzzle.rules.extras).empty();
  puzzle.rules.no_leading_zeros = true;
  puzzle.rules.extras = {};
  return puzzle;
}

inline bool has_extras(const Puzzle& puzzle, const std::string& expression) {
  const reference::Reading reading = reference::read(expression);
  return !reading.unary.empty() || opens_with_negation(puzzle, reading) ||
         std::ranges::any_of(reading.numerals, [](const std::string& numeral) {
           return numeral.find('.') != std::string::npos || (numeral.size() > 1 && numeral[0] == '0');
         });
}

inline void check_reply(const Reply& reply, const Puzzle& puzzle, Question question, const Reached& reached) {
  CAPTURE(reply.target, reply.expression, question);
  mpq_class value(reply.target);
  REQUIRE(reply.is_match == reached.fewest.contains(value));
  if (!reply.is_match && question == Question::nearest)
    value = reference::nearest(reached.fewest, value).value_or(value);
  REQUIRE(reply.kind ==
          (reached.fewest.contains(value) ? Answer::Kind::equation : Answer::Kind::no_solution));
  if (reply.kind != Answer::Kind::equation) return;
  REQUIRE(reply.value == value.get_str());
  const std::size_t size = checked_size(reply, puzzle);
  if (question == Question::first) return;
  REQUIRE(size == reached.fewest.at(value));
  if (reached.plainly.contains(value) && reached.plainly.at(value) == size)
    REQUIRE_FALSE(has_extras(puzzle, reply.expression));
}

inline void check_targets(const Puzzle& puzzle, const std::string& targets, const Reached& reached) {
  CAPTURE(targets);
  Solver solver;
  const Summary tally = solver.solve(puzzle, Targets::parse(targets), Question::tally);
  for (const Question question : {Question::best, Question::first, Question::nearest}) {
    const std::vector<Reply> replies = ask(solver, puzzle, targets, question);
    for (const Reply& reply : replies) check_reply(reply, puzzle, question, reached);
    REQUIRE(tally.targets == replies.size());
    REQUIRE(std::cmp_equal(tally.solved, std::ranges::count(replies, true, &Reply::is_match)));
  }
}

/// A range is read from tables and a single target is sought backwards, so both are asked for.
inline void check_searches(const Puzzle& puzzle, bool allows_negatives, const Reached& reached,
                           Random& random) {
  check_targets(puzzle, allows_negatives ? "-12..12" : "0..24", reached);
  check_targets(puzzle, std::to_string(random.between(0, 3)), reached);
  check_targets(puzzle,
                (allows_negatives && random.percent(40) ? "-" : "") + std::to_string(random.between(1, 800)),
                reached);
  for (int i = 0; i < 4 && !reached.fewest.empty(); ++i)
    check_targets(puzzle, random.pick(reached.fewest).first.get_str(), reached);
}

}  // namespace getting100::test
