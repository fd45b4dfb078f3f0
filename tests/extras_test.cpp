// Roots, factorials, negation, points, joins, powers and reuse: seeded puzzles against the reference.
#include "support/extras.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "support/ask.hpp"
#include "support/catch.hpp"

namespace getting100::test {
namespace {

using Fewest = std::map<mpq_class, std::size_t>;

struct Reached {
  Fewest fewest;
  Fewest plainly;  // without a unary operator, a point or a leading zero
};

CombinePuzzle without_extras(CombinePuzzle puzzle) {
  puzzle.rules.fractions = reference::allows_step(puzzle.rules, -1);
  puzzle.rules.extras = {};
  return puzzle;
}

DigitPuzzle without_extras(DigitPuzzle puzzle) {
  puzzle.rules.parens |= !reference::unary_operators(puzzle.rules.extras).empty();
  puzzle.rules.no_leading_zeros = true;
  puzzle.rules.extras = {};
  return puzzle;
}

Fewest fewest_of(const DigitPuzzle& puzzle) {
  if (puzzle.rules.parens || !reference::unary_operators(puzzle.rules.extras).empty())
    return reference::fewest_operators(puzzle);
  Fewest fewest;
  for (const auto& [text, value] : reference::equations(puzzle)) {
    if (value) reference::keep_fewest({*value}, reference::read(text).operators.size(), fewest);
  }
  return fewest;
}

/// A minus that opens the expression is a negation, unless the rules have a leading minus.
bool opens_with_negation(const Puzzle& puzzle, const reference::Reading& reading) {
  const auto* digits = std::get_if<DigitPuzzle>(&puzzle);
  return reading.opens_with_minus && (digits == nullptr || !digits->rules.leading_minus);
}

bool has_extras(const Puzzle& puzzle, const std::string& expression) {
  const reference::Reading reading = reference::read(expression);
  return !reading.unary.empty() || opens_with_negation(puzzle, reading) ||
         std::ranges::any_of(reading.numerals, [](const std::string& numeral) {
           return numeral.find('.') != std::string::npos || (numeral.size() > 1 && numeral[0] == '0');
         });
}

/// Checks a solution against the rules, and returns what `best` makes least.
std::size_t checked_size(const Reply& reply, const Puzzle& puzzle) {
  REQUIRE(reference::verdict(puzzle, mpq_class(reply.value), reply.expression) == "right");
  const reference::Reading reading = reference::read(reply.expression);
  const auto* combine = std::get_if<CombinePuzzle>(&puzzle);
  if (combine == nullptr) return reading.operators.size() - (opens_with_negation(puzzle, reading) ? 1 : 0);
  if (!combine->rules.join) return reading.numerals.size();
  return static_cast<std::size_t>(
      std::ranges::count_if(reply.expression, [](char c) { return c >= '0' && c <= '9'; }));
}

void check_reply(const Reply& reply, const Puzzle& puzzle, Question question, const Reached& reached) {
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
  if (question == ExtraQuestion::first) return;
  REQUIRE(size == reached.fewest.at(value));
  if (reached.plainly.contains(value) && reached.plainly.at(value) == size)
    REQUIRE_FALSE(has_extras(puzzle, reply.expression));
}

void check_targets(const Puzzle& puzzle, const std::string& targets, const Reached& reached) {
  CAPTURE(targets);
  Solver solver;
  const Summary tally = solver.solve(puzzle, Targets::parse(targets), Question::tally);
  for (const Question question : {Question::best, ExtraQuestion::first, Question::nearest}) {
    const std::vector<Reply> replies = ask(solver, puzzle, targets, question);
    for (const Reply& reply : replies) check_reply(reply, puzzle, question, reached);
    REQUIRE(tally.targets == replies.size());
    REQUIRE(std::cmp_equal(tally.solved, std::ranges::count(replies, true, &Reply::is_match)));
  }
}

/// A range is read from tables and a single target is sought backwards, so both are asked for.
void check_searches(const Puzzle& puzzle, bool allows_negatives, const Reached& reached, Random& random) {
  check_targets(puzzle, allows_negatives ? "-12..12" : "0..24", reached);
  check_targets(puzzle, std::to_string(random.between(0, 3)), reached);
  check_targets(puzzle,
                (allows_negatives && random.percent(40) ? "-" : "") + std::to_string(random.between(1, 800)),
                reached);
  for (int i = 0; i < 4 && !reached.fewest.empty(); ++i)
    check_targets(puzzle, random.pick(reached.fewest).first.get_str(), reached);
}

}  // namespace

TEST_CASE("numbers in any order: best, first, nearest and tally agree with the reference") {
  const int round = GENERATE(range(0, rounds(200)));
  Random random(round);
  const CombinePuzzle puzzle = draw_combine(random, draw_extras(random, 35));
  CAPTURE(words_for(puzzle));
  check_searches(puzzle, reference::allows_step(puzzle.rules, -1),
                 {reference::fewest_numbers(puzzle), reference::fewest_numbers(without_extras(puzzle))},
                 random);
}

TEST_CASE("digits in order: best, first, nearest and tally agree with the reference") {
  const int round = GENERATE(range(0, rounds(300)));
  Random random(round);
  const DigitPuzzle puzzle = draw_digits(random, draw_extras(random, 35));
  CAPTURE(words_for(puzzle));
  check_searches(puzzle, true, {fewest_of(puzzle), fewest_of(without_extras(puzzle))}, random);
}

TEST_CASE("numbers that are used again agree with the reference") {
  const int round = GENERATE(range(0, rounds(100)));
  Random random(round);
  CombinePuzzle puzzle = draw_combine(random, draw_extras(random, 25));
  const std::size_t most_uses = std::max<std::size_t>(puzzle.numbers.size(), 2);
  puzzle.numbers.resize(random.percent(60) ? 1 : 2, 1);
  puzzle.rules.use_all = false;
  puzzle.rules.reuse = true;
  CAPTURE(words_for(puzzle));
  const Reached reached{reference::fewest_uses(puzzle, most_uses),
                        reference::fewest_uses(without_extras(puzzle), most_uses)};
  for (int i = 0; i < 6; ++i) check_targets(puzzle, random.pick(reached.fewest).first.get_str(), reached);
  int last = -1;
  while (last < 30 && reached.fewest.contains(last + 1)) ++last;
  if (last > 0) check_targets(puzzle, "0.." + std::to_string(last), reached);
}

TEST_CASE("what 64 uses cannot make has no solution") {
  const int round = GENERATE(range(0, rounds(6)));
  Random random(round);
  const CombinePuzzle puzzle{
      draw_numbers(random, {{0, 1, 2, 3, 4, 6}}, random.between(1, 2)),
      {.fractions = random.percent(50), .operators = round % 2 == 0 ? "+" : "+-", .reuse = true}};
  CAPTURE(words_for(puzzle));
  const Fewest fewest = reference::fewest_uses(puzzle, 64);
  const mpq_class largest = fewest.rbegin()->first;
  check_targets(puzzle, largest.get_str() + ".." + mpq_class(largest + 2).get_str(), {fewest, fewest});
  check_targets(puzzle, "0..9", {fewest, fewest});
}

TEST_CASE("distinct solutions with points, joins and powers agree with the reference") {
  const int round = GENERATE(range(0, rounds(300)));
  Random random(round);
  CombinePuzzle puzzle = draw_combine(random, draw_extras(random, 0));
  if (has_points(puzzle.rules.extras) && puzzle.rules.operators.size() > 2 && puzzle.numbers.size() > 3)
    puzzle.numbers.pop_back();
  const Fewest fewest = reference::fewest_numbers(puzzle);
  const mpq_class target =
      fewest.empty() || random.percent(50) ? mpq_class(random.between(0, 9)) : random.pick(fewest).first;
  CAPTURE(words_for(puzzle), target.get_str());
  Solver solver;
  std::vector<std::size_t> sizes;
  std::set<std::string> texts;
  for (const Reply& reply : ask(solver, puzzle, target.get_str(), Question::solutions)) {
    CAPTURE(reply.expression);
    REQUIRE(reply.value == target.get_str());
    REQUIRE(texts.insert(reply.expression).second);
    sizes.push_back(checked_size(reply, puzzle));
  }
  CHECK(sizes.size() == reference::distinct_solutions(puzzle, target));
  CHECK(std::ranges::is_sorted(sizes));
  CHECK(ask(solver, puzzle, target.get_str(), Question::count).at(0).value == std::to_string(sizes.size()));
}

TEST_CASE("the listing, solutions and counts of digits with points agree with the reference") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  const DigitPuzzle puzzle = draw_digits(random, {.decimals = true, .repeating = random.percent(50)});
  CAPTURE(words_for(puzzle));
  std::multiset<std::string> lines;
  std::map<mpq_class, std::multiset<std::string>> solutions;
  for (const auto& [text, value] : reference::equations(puzzle)) {
    lines.insert(text + " = " + (value ? value->get_str() : "none"));
    if (value) solutions[*value].insert(text);
  }
  Solver solver;
  std::multiset<std::string> listed;
  for (const Reply& reply : ask(solver, puzzle, "1", Question::list)) {
    const bool has_value = reply.value != "undefined" && reply.value != "too large";
    listed.insert(reply.expression + " = " + (has_value ? reply.value : "none"));
  }
  REQUIRE(listed == lines);
  for (const std::string& targets :
       {std::string("-2..5"), solutions.empty() ? "0" : random.pick(solutions).first.get_str()}) {
    CAPTURE(targets);
    std::map<std::string, std::multiset<std::string>> found;
    for (const Reply& reply : ask(solver, puzzle, targets, Question::solutions))
      found[reply.value].insert(reply.expression);
    for (const Reply& count : ask(solver, puzzle, targets, Question::count)) {
      const std::multiset<std::string>& wanted = solutions[mpq_class(count.target)];
      REQUIRE(found[count.target] == wanted);
      REQUIRE(count.value == std::to_string(wanted.size()));
    }
  }
}

}  // namespace getting100::test
