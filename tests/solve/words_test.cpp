// The engine on words, against the reference solver and against the general search.
#include <algorithm>
#include <string>
#include <vector>

#include "reference/reference.hpp"
#include "solve/combine/combine_search.hpp"
#include "solve/combine/words/word_solver.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"
#include "support/searches.hpp"

namespace getting100::test {
namespace {

bool is_on_words(const CombinePuzzle& puzzle) {
  return words::WordSolver::suits(Hand(puzzle, 0));
}

CombineRules draw_rules(Random& random) {
  CombineRules rules{.use_all = random.percent(35)};
  if (random.percent(35)) std::erase_if(rules.operators, [&](char) { return random.percent(30); });
  return rules;
}

/// Some hands of the last two pools only just fit a word, and some do not.
CombinePuzzle draw_hand(Random& random, const CombineRules& rules, std::size_t size) {
  return {draw_numbers(random,
                       {{0, 1, 2, 3},
                        {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100},
                        {2, 4, 6, 9, 12, 18, 36},
                        {1446, 1447, 1448},
                        {0, 1, 2, 3, 2097150, 2097151, 2147483647}},
                       size),
          rules};
}

std::string best(const CombinePuzzle& puzzle, const std::string& target, Question question = Question::best) {
  Solver solver;
  return ask(solver, puzzle, target, question).at(0).expression;
}

}  // namespace

TEST_CASE("ordinary hands get what the reference reaches, for every question") {
  const int round = GENERATE(range(0, rounds(40)));
  Random random(round);
  const CombinePuzzle puzzle =
      draw_hand(random, draw_rules(random), round % 2 == 0 ? 6 : random.between(1, 5));
  CAPTURE(command_for(puzzle));
  const auto fewest = reference::fewest_numbers(puzzle);
  const Reached reached{fewest, fewest};
  check_searches(puzzle, false, reached, random);
  const mpq_class some = fewest.empty() ? 0 : random.pick(fewest).first;
  check_targets(puzzle, some.get_str() + ".." + mpq_class(some + 60).get_str(), reached);
  check_targets(puzzle, mpq_class(some + random.between(1, 500)).get_str(), reached);
}

TEST_CASE("the engine on words and the general search find equally short solutions") {
  const int round = GENERATE(range(0, rounds(30)));
  Random random(round);
  const CombinePuzzle puzzle = draw_hand(random, draw_rules(random), random.between(4, 6));
  CAPTURE(command_for(puzzle));
  const Hand hand(puzzle, 0);
  Budget budget({});
  SelectionCache cache(budget);
  Table targets(budget);
  for (std::int64_t target = 0; target <= 1500; ++target) targets.insert(target);
  std::vector<std::string> expected(targets.size());
  CombineSearch(hand, cache, budget)
      .find(targets, PuzzleSearch::Want::best, [&](Table::Index i, const Expression& tree) {
        expected[i] = std::to_string((tree.size() + 1) / 2);
      });

  Solver solver;
  std::vector<std::string> lengths;
  for (const Reply& reply : ask(solver, puzzle, "0..1500", Question::length)) lengths.push_back(reply.value);
  CHECK(lengths == expected);
  lengths.clear();
  for (const Reply& reply : ask(solver, puzzle, "0..1500", Question::best))
    lengths.push_back(reply.is_match ? std::to_string(checked_size(reply, puzzle)) : "");
  CHECK(lengths == expected);
  const std::size_t one = random.between(0, 1500);
  CHECK(ask(solver, puzzle, std::to_string(one), Question::length).at(0).value == expected[one]);
}

TEST_CASE("an ordinary hand's answer depends neither on the other targets nor on the tables at hand") {
  const int round = GENERATE(range(0, rounds(16)));
  Random random(round);
  const CombineRules rules = draw_rules(random);
  const std::vector<Number> deck = draw_hand(random, rules, 8).numbers;
  Solver kept;
  for (int i = 0; i < 4; ++i) {
    CombinePuzzle puzzle{{}, rules};
    for (std::size_t size = random.between(5, 6); size > 0; --size)
      puzzle.numbers.push_back(random.pick(deck));
    if (!is_on_words(puzzle)) continue;
    CAPTURE(command_for(puzzle));
    if (i == 2) kept.solve(puzzle, 1, Question::rate);  // from here on the tables are complete
    const std::vector<Reply> together = ask(kept, puzzle, i == 3 ? "all" : "0..600", Question::nearest);
    for (int j = 0; j < 30 && !together.empty(); ++j) {
      const Reply reply = j == 0 ? together[0] : random.pick(together);
      CAPTURE(reply.target);
      REQUIRE(best(puzzle, reply.target, Question::nearest) == reply.expression);
      REQUIRE(ask(kept, puzzle, reply.target, Question::nearest).at(0) == reply);
    }
  }
}

TEST_CASE("the engine on words ends before its arithmetic could") {
  CHECK(is_on_words({{1447, 1447, 1447, 1447, 1447, 1447}}));
  CHECK(!is_on_words({{1448, 1448, 1448, 1448, 1448, 1448}}));
  CHECK(is_on_words({{9223372036854775806}}));
  CHECK(!is_on_words({{9223372036854775807}}));
  CHECK(!is_on_words({{1, 2, 3, 4, 5, 6, 7}}));
  CHECK(!is_on_words({{1, 2, 3, 4, 5}, {.fractions = true}}));
  CHECK(best({{1447, 1447, 1447, 1447, 1447, 1447}}, "max") == "1447 * 1447 * 1447 * 1447 * 1447 * 1447");
  // Modulo 2^64, the target times 4 would be 12.
  CHECK(best({{4, 5, 7, 11, 13}}, "4611686018427387907").empty());
}

TEST_CASE("the nearest value of an ordinary hand may be any distance away") {
  const CombinePuzzle puzzle{{2, 3, 5, 7, 11}};
  for (const char* target : {"5000000", "9223372036854775807", "100000000000000000000000"})
    CHECK(best(puzzle, target, Question::nearest) == "11 * 7 * 5 * 3 * 2");
  CHECK(best({{5000000, 7000000}, {.operators = "+"}}, "0", Question::nearest) == "5000000");
  CHECK(best({{1, 2}, {.use_all = true, .operators = ""}}, "3", Question::nearest).empty());
}

TEST_CASE("ordinary hands are written as a person would") {
  CHECK(best({{100, 75, 50, 25, 6, 3}}, "952") == "75 * 6 / 50 * (100 + 3) + 25");
  CHECK(best({{19, 44, 35, 7, 60}, {.operators = "+-"}}, "165") == "60 + 44 + 35 + 19 + 7");
  CHECK(best({{100, 75, 50, 1000, 2000}, {.operators = "+-"}}, "125") == "75 + 50");
  CHECK(best({{9, 4, 2, 1000, 2000}}, "26") == "(9 + 4) * 2");
  CHECK(best({{20, 7, 3}, {.operators = "-"}}, "16") == "20 - (7 - 3)");
}

TEST_CASE("every kind of puzzle but a template tells the length of its best solution") {
  Solver solver;
  CHECK(ask(solver, DigitPuzzle{"123456789", "+-", {.any = true}}, "100", Question::length).at(0).value ==
        "3");
  CHECK(ask(solver, CombinePuzzle{{50, 2, 8}}, "17", Question::length).at(0).value == "3");
  CHECK(ask(solver, CombinePuzzle{{1}, {.operators = "+*", .reuse = true}}, "107", Question::length)
            .at(0)
            .value == "16");
  CHECK(ask(solver, CombinePuzzle{{50, 2, 8}}, "18", Question::length).at(0).kind ==
        Answer::Kind::no_solution);
  CHECK_THROWS_AS(solver.solve(FillPuzzle{"1 _ 2 = 3"}, {}, Question::length), RuleError);
}

}  // namespace getting100::test
