// Roots, factorials, negation, points, joins, powers and reuse: seeded puzzles against the reference.
#include "support/extras.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "support/searches.hpp"

namespace getting100::test {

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
