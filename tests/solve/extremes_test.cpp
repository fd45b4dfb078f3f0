// The targets `max` and `min`, and the nearest value to a target that is not whole.
#include <algorithm>

#include "support/any_puzzle.hpp"
#include "support/fewest.hpp"

namespace getting100::test {
namespace {

/// Of `+ - * /`, and large enough that bounds and questions take the place of tables.
Puzzle draw_large(Random& random) {
  std::string operators = "+-*/";
  if (random.percent(60)) std::erase(operators, random.pick(operators));
  if (random.percent(30)) std::erase(operators, random.pick(operators));
  const bool has_fractions = random.percent(30);
  const std::vector<std::string> fractions{"-7", "-1", "1/2", "-2/3", "1/100"};
  const ExtraRules extras{.negation = random.percent(10)};
  if (random.percent(50)) {
    const std::vector<std::vector<std::int64_t>> pools{{0, 1, 2, 3},
                                                       {1, 2, 3, 4, 5, 6, 7, 8, 9},
                                                       {2, 3, 7, 25, 49, 50, 99, 100},
                                                       {1, 2, 4'294'967'295, 4'294'967'296}};
    CombinePuzzle hand{draw_numbers(random, pools, 5),
                       {random.percent(50), random.percent(70), operators, false, false, 100, extras}};
    for (Number& number : hand.numbers) {
      if (has_fractions && random.percent(40)) number = Number::parse(random.pick(fractions));
    }
    return hand;
  }
  const DigitRules rules{random.percent(60),
                         random.percent(60),
                         !extras.negation && random.percent(30),
                         random.percent(50),
                         random.percent(30),
                         100,
                         extras};
  const std::size_t size = rules.parens || extras.negation ? 6 : 7;
  if (!rules.any)
    operators = random.text("+-*/", rules.no_join || has_fractions ? size - 1 : random.between(3, size - 1));
  std::string digits = random.text(random.percent(50) ? "0123456789" : "0112", size);
  for (std::size_t i = size; has_fractions && i-- > 0;) {
    if (random.percent(40)) digits.replace(i, 1, random.pick(fractions));
    if (i > 0) digits.insert(i, ",");
  }
  return DigitPuzzle{digits, operators + (rules.leading_minus ? "-" : ""), rules};
}

bool takes_fractions(const Puzzle& puzzle) {
  const auto* combine = std::get_if<CombinePuzzle>(&puzzle);
  return combine == nullptr || reference::allows_step(combine->rules, -1);
}

/// `values` ascend.
void check_values(const Puzzle& puzzle, const std::vector<mpq_class>& values, Random& random) {
  Solver solver;
  const auto value_for = [&](const std::string& target, Question question) {
    CAPTURE(target);
    const std::vector<Reply> replies = ask(solver, puzzle, target, question);
    REQUIRE(replies.size() == 1);
    REQUIRE(replies[0].kind == (values.empty() ? Answer::Kind::no_solution : Answer::Kind::equation));
    const Reply& reply = replies[0];
    if (!values.empty()) REQUIRE(reference::read(reply.expression, 100, 1).value == mpq_class(reply.value));
    return replies[0].value;
  };
  REQUIRE(value_for("max", Question::first) == (values.empty() ? "" : values.back().get_str()));
  REQUIRE(value_for("min", Question::first) == (values.empty() ? "" : values.front().get_str()));
  if (values.empty() || !takes_fractions(puzzle)) return;

  // Beyond both ends, at a tie, and near some values.
  const std::size_t i = random.between(1, values.size()) - 1;
  const mpq_class tie = (values[i] + values[std::min(i + 1, values.size() - 1)]) / 2;
  const mpq_class step(random.between(1, 996), 997);
  const std::vector<mpq_class> targets{values.front() - step,     values.back() + step, tie, step, -step,
                                       random.pick(values) + step};
  for (const mpq_class& target : targets) {
    if (target.get_den() == 1) continue;
    CAPTURE(target.get_str());
    const mpq_class nearest = std::ranges::min(
        values, {}, [&](const mpq_class& value) -> mpq_class { return abs(value - target); });
    REQUIRE(value_for(target.get_str(), Question::nearest) == nearest.get_str());
  }
}

std::string value_of(const Puzzle& puzzle, const std::string& target, Settings settings = {}) {
  Solver solver(std::move(settings));
  return ask(solver, puzzle, target, Question::nearest).at(0).value;
}

}  // namespace

TEST_CASE("the largest, smallest and nearest values are the reference's, under every rule") {
  const int round = GENERATE(range(0, rounds(150)));
  Random random(round);
  const Puzzle puzzle = draw_puzzle(random);
  CAPTURE(round, words_for(puzzle));
  const Fewest fewest = fewest_of(puzzle);
  std::vector<mpq_class> values;
  for (const auto& [value, size] : fewest) values.push_back(value);
  check_values(puzzle, values, random);
  if (values.empty()) return;

  for (const std::string& target : {std::string("min"), random.pick(values).get_str()}) {
    Solver().solve(puzzle, Targets::parse(target), Question::best, [&](const Answer& answer) {
      CAPTURE(answer.equation.expression);
      CHECK(length_of(puzzle, answer.equation) == fewest.at(mpq_class(std::string(answer.target))));
      return true;
    });
  }
}

TEST_CASE("bounds and questions give what a list of all values does") {
  const int round = GENERATE(range(0, rounds(200)));
  Random random(round);
  const Puzzle puzzle = draw_large(random);
  CAPTURE(round, words_for(puzzle));
  std::vector<mpq_class> values;
  Solver().solve(puzzle, Targets::parse("all"), Question::first, [&](const Answer& answer) {
    values.emplace_back(std::string(answer.target));
    return true;
  });
  check_values(puzzle, values, random);
}

TEST_CASE("an extreme is answered as its value is, whatever the question") {
  const DigitPuzzle line{"1203", "+-*/", {.any = true, .parens = true}};
  const CombinePuzzle hand{{1, 2, 2, 5}, {.fractions = true}};
  Solver solver;
  for (const Question question : {Question::best, Question::first, Question::nearest, Question::solutions,
                                  Question::count, Question::tally}) {
    CHECK(ask(solver, line, "max", question) == ask(solver, line, "1203", question));
    CHECK(ask(solver, hand, "MIN", question) == ask(solver, hand, "-19", question));
  }
  CHECK(ask(solver, line, "min", Question::list) == ask(solver, line, "-202", Question::list));
  CHECK(ask(solver, hand, "max", Question::rate) == ask(solver, hand, "30", Question::rate));
  CHECK(solver.solve(hand, Targets::max(), Question::tally).solved == 1);
}

TEST_CASE("an extreme keeps its name where there is none, and at a limit") {
  Solver solver;
  const DigitPuzzle undefined{"10", "/"};
  CHECK(ask(solver, undefined, "max", Question::nearest) ==
        std::vector<Reply>{{Answer::Kind::no_solution, "max", "", "", false}});
  CHECK(ask(solver, undefined, "min", Question::count) ==
        std::vector<Reply>{{Answer::Kind::count, "min", "", "0", false}});
  CHECK(ask(solver, undefined, "max", Question::list) ==
        std::vector<Reply>{{Answer::Kind::equation, "max", "1 / 0", "undefined", false}});

  const CombinePuzzle large{{3, 7, 19, 53, 101, 211, 499, 997, 2003, 4999},
                            {.fractions = true, .operators = "+-*/^"}};
  Solver cramped({.max_memory = 1 << 20});
  Solver hurried({.time_limit = std::chrono::seconds(0)});
  for (Solver* limited : {&cramped, &hurried}) {
    CHECK(ask(*limited, large, "max", Question::best) ==
          std::vector<Reply>{{Answer::Kind::gave_up, "max", "", "", false}});
    CHECK(ask(*limited, large, "1/1000003", Question::nearest).at(0).kind == Answer::Kind::gave_up);
  }
}

TEST_CASE("an extreme is refused with reuse, and in a deal") {
  CHECK_THROWS_AS(validate(CombineRules{.reuse = true}, Targets::min(), Question::best), RuleError);
  CHECK_THROWS_AS(generate({.deck = {Targets(1, 9)}, .targets = Targets::max()}, 1, {}), InputError);
  CHECK_THROWS_AS(generate({.deck = {Targets(1, 9), Targets::max()}}, 1, {}), InputError);
}

TEST_CASE("extremes and near values of puzzles with too many values to list") {
  const Settings small{.max_memory = 32 << 20};
  const DigitPuzzle nine{"123456789", "+-*/", {.any = true, .parens = true}};
  CHECK(value_of(nine, "max", small) == "123456789");
  CHECK(value_of(nine, "min", small) == "-23456788");
  const std::string pi = "314159265358979323846264338327";
  CHECK(value_of(DigitPuzzle{pi, "+-*", {.any = true}}, "max", small) == pi);
  const CombinePuzzle nine_numbers{{100, 75, 50, 25, 9, 8, 7, 6, 3}, {.use_all = true}};
  CHECK(value_of(nine_numbers, "max", small) == "85050000000");
  CHECK(value_of(nine_numbers, "min", small) == "0");
  // A divisor near 0: 1000000 / (1 / 1000 - 1 / 1001).
  CHECK(value_of(DigitPuzzle{"1000000,1,1000,1,1001", "-///", {.parens = true}}, "max") == "1001000000000");
}

}  // namespace getting100::test
