// The answer that a person would give, and the same one however it is asked for.
#include "core/math/numeral.hpp"
#include "getting100/games.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

namespace getting100::test {
namespace {

std::string best(const Puzzle& puzzle, const std::string& target) {
  Solver solver;
  return ask(solver, puzzle, target, Question::best).at(0).expression;
}

CombinePuzzle in_game(std::string_view game, std::vector<Number> numbers) {
  return {std::move(numbers), game_named(game).rules.value_or(CombineRules())};
}

std::vector<std::string> hint(const std::string& expression, const std::string& value, std::size_t shown) {
  return hint_for({expression, value}, shown).first;
}

}  // namespace

TEST_CASE("a target gets the same answer alone, in a range and after other puzzles") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  CombineRules rules{.use_all = random.percent(50), .fractions = random.percent(50)};
  const bool has_extras = random.percent(25);
  rules.extras.sqrt = has_extras;
  const std::size_t size = random.between(3, rules.fractions ? 5 : 6);
  const CombinePuzzle puzzle{
      draw_numbers(random, {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}, {0, 1, 2, 4, 9}}, size), rules};
  CAPTURE(command_for(puzzle), has_extras);
  Solver solver;
  const std::vector<Reply> together =
      ask(solver, puzzle, rules.fractions ? "-30..200" : "0..900", Question::best);
  for (int i = 0; i < 8; ++i) {
    const Reply reply = random.pick(together);
    CAPTURE(reply.target);
    REQUIRE(best(puzzle, reply.target) == reply.expression);
    REQUIRE(ask(solver, puzzle, reply.target, Question::best).at(0) == reply);
  }
}

TEST_CASE("every hand of the 24 game gets one answer for 24 and for 24..24") {
  Solver solver;
  for (std::int64_t cards = 0; cards < std::int64_t{13} * 13 * 13 * 13; ++cards) {
    const std::array hand{cards % 13, cards / 13 % 13, cards / 169 % 13, cards / 2197};
    if (!std::ranges::is_sorted(hand)) continue;
    const CombinePuzzle puzzle = in_game("24", {hand[0] + 1, hand[1] + 1, hand[2] + 1, hand[3] + 1});
    CAPTURE(command_for(puzzle));
    REQUIRE(ask(solver, puzzle, "24", Question::best) == ask(solver, puzzle, "24..24", Question::best));
  }
}

TEST_CASE("numbers are spelled plainly") {
  CHECK(best(in_game("fours", {4, 4, 4, 4}), "13") == "44 / 4 + sqrt(4)");
  CHECK(best(CombinePuzzle{{2, 0, 2, 7}, {.use_all = true, .join = true, .extras = {.decimals = true}}},
             "11") == "7 + 2 + 2 + 0");
  const std::array plainest_first{"44", "4.4", ".(4)", "05", "2.0", ".(44)"};
  CHECK(std::ranges::adjacent_find(plainest_first, std::greater_equal(), oddness_of) == plainest_first.end());
  CHECK(oddness_of("0.4") == oddness_of(".4"));
  CHECK(oddness_of(".(1212)") > oddness_of(".(121)"));
}

TEST_CASE("an answer multiplies by 0 or 1 only where it has to, and then last") {
  CHECK(best(in_game("24", {1, 1, 3, 8}), "24") == "8 * 3 - 1 + 1");
  CHECK(best(in_game("24", {1, 2, 4, 8}), "24").find("* 1") == std::string::npos);
  const CombineRules all{.use_all = true};
  CHECK(best(CombinePuzzle{{8, 1, 3}, all}, "24") == "8 * 3 * 1");

  for (const char* target : {"24", "35", "100"}) {
    const std::string answer = best(CombinePuzzle{{1, 3, 5, 5, 8, 4}, all}, target);
    CAPTURE(answer);
    CHECK(!answer.empty());
    for (const char* idle : {"* 1", "/ 1", "1 *", "(5 - 5)"}) CHECK(answer.find(idle) == std::string::npos);
  }
}

TEST_CASE("a hint starts with a step that helps") {
  using Steps = std::vector<std::string>;
  CHECK(hint("8 * 1 + 4 * 4", "24", 1) == Steps{"4 * 4 = 16"});
  CHECK(hint("(8 * 1 + 2) * (5 - 2)", "30", 3) == Steps{"5 - 2 = 3", "8 * 1 = 8", "8 + 2 = 10"});
  CHECK(hint("8 * 1 * 3", "24", 1) == Steps{"8 * 1 = 8"});
  CHECK(to_steps({"8 * 1 + 4 * 4", "24"}) == "8 * 1 = 8; 4 * 4 = 16; 8 + 16 = 24");
}

}  // namespace getting100::test
