// Ratings: the model's sum over all ways, by the engine on words and by the general search.
#include "solve/rate/rate.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "reference/reference.hpp"
#include "solve/rate/word_weights.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"
#include "support/rating.hpp"

namespace getting100::test {
namespace {

const CombineRules all_with_fractions{.use_all = true, .fractions = true};

}  // namespace

TEST_CASE("a rating is the model's sum over all ways") {
  // 2 + 3 is one step, with the smaller operand 2, and its result is a factor of the target.
  const double one_way = 0.2 * std::pow(3, -0.8) * 2.5;
  CHECK(rating({{2, 3}}, 5) == std::round(10 * std::log1p(std::pow(2, 1.65) / one_way)) / 10);
  // 2 + 2 and 2 * 2 have equal operands, and count once each.
  const double two_ways = 0.2 * (std::pow(3, -0.8) + std::pow(3, -1.15)) * 2.5 * 1.8;
  CHECK(rating({{2, 2}}, 4) == std::round(10 * std::log1p(1 / two_ways)) / 10);
}

TEST_CASE("well-known puzzles are rated in the order that people find them") {
  const auto rises = [](const std::vector<double>& ratings) {
    return ratings[0] >= 0 && std::ranges::adjacent_find(ratings, std::greater_equal()) == ratings.end();
  };
  const auto cards = [](const std::vector<Number>& numbers) {
    return rating({numbers, all_with_fractions}, 24);
  };
  CHECK(rises({cards({1, 1, 4, 6}), cards({2, 3, 4, 9}), cards({3, 3, 8, 8})}));
  const CombinePuzzle tiles{{100, 75, 50, 25, 6, 3}};
  CHECK(rises({rating(tiles, 100), rating(tiles, 175), rating(tiles, 625), rating(tiles, 952)}));
}

TEST_CASE("exactly the solvable targets have a rating, alone or in a range") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  CombinePuzzle puzzle{
      draw_numbers(random, {{0, 1, 2, 3}, {2, 5, 7, 10, 13, 100}, {1, 2, 9223372036854775807}},
                   random.between(1, 4)),
      {random.percent(50), random.percent(50)}};
  if (random.percent(40)) std::erase_if(puzzle.rules.operators, [&](char) { return random.percent(40); });
  CAPTURE(command_for(puzzle));
  const auto reached = reference::fewest_numbers(puzzle);
  const Summary summary = Solver().solve(
      puzzle, Targets(puzzle.rules.fractions ? -10 : 0, 20), Question::rate, [&](const Answer& answer) {
        const std::string target(answer.target);
        CAPTURE(target);
        const bool is_rated = answer.kind == Answer::Kind::difficulty;
        CHECK(is_rated == reached.contains(mpq_class(target)));
        CHECK(rating(puzzle, Targets::parse(target)) == (is_rated ? answer.difficulty : -1));
        return true;
      });
  CHECK(summary.targets == (puzzle.rules.fractions ? 31U : 21U));
  if (reached.empty()) return;
  const double rated = rating(puzzle, Targets::parse(random.pick(reached).first.get_str()));
  CHECK((rated >= 0 && std::isfinite(rated)));
}

TEST_CASE("the engine on words weighs the ways as the general search does") {
  const int round = GENERATE(range(0, rounds(24)));
  Random random(round);
  CombineRules rules{.use_all = random.percent(25)};
  if (random.percent(30)) std::erase_if(rules.operators, [&](char) { return random.percent(25); });
  const std::vector<Number> deck = draw_numbers(
      random, {{0, 1, 2, 3, 4, 6}, {1, 2, 5, 7, 10, 25, 75, 100}, {0, 3, 200, 254, 255}, {1, 2, 1446, 1447}},
      7);
  // One engine serves all hands of a deck, so that it answers first without its tables and then with them.
  Budget budget({.jobs = 1});
  words::WordSolver engine(budget);
  SelectionCache cache(budget);
  for (int i = 0; i < 12; ++i) {
    CombinePuzzle puzzle{{}, rules};
    for (std::size_t size = random.between(4, 6); size > 0; --size)
      puzzle.numbers.push_back(random.pick(deck));
    const std::size_t target = random.between(1, random.percent(50) ? 40 : 999);
    CAPTURE(command_for(puzzle), target);
    const Hand hand(puzzle, 0);
    if (!words::WordSolver::suits(hand)) continue;
    CombineSearch search(hand, cache, budget);
    const double expected = weight_by_search(static_cast<std::int64_t>(target), search, budget);
    const double weight = words::weight_of_ways(engine.with_every_way(hand), target);
    CHECK(std::abs(weight - expected) <= expected * 1e-12);
    words::WordSolver fresh(budget);
    CHECK(weight == words::weight_of_ways(fresh.with_every_way(hand), target));
  }
}

TEST_CASE("rating refuses what the model does not know") {
  CHECK_THROWS_AS(rating({{1, 2, 3, 4, 5, 6, 7, 8, 9}}, 100), RuleError);
  for (const CombineRules& rules : rules_without_a_rating()) {
    CHECK_THROWS_AS(rating({{1, 2}, rules}, 3), RuleError);
    CHECK_THROWS_AS(validate(rules, 3, Question::rate), RuleError);
  }
}

TEST_CASE("only natural numbers are rated") {
  for (const char* number : {"-3", "1/2", "0.5"}) {
    const CombinePuzzle hand{{2, Number::parse(number)}};
    CHECK_THROWS_AS(validate(hand, 1, Question::rate), RuleError);
    CHECK_THROWS_AS(Solver().solve(hand, 1, Question::rate), RuleError);
    CHECK_NOTHROW(validate(hand, -6, Question::best));
  }
}

}  // namespace getting100::test
