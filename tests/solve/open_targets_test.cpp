// The targets `all` and `N..`, and targets that reuse cannot reach.
#include <algorithm>

#include "core/runtime/test_probe.hpp"
#include "solve/combine/out_of_reach.hpp"
#include "solve/digits/walking_search.hpp"
#include "support/any_puzzle.hpp"
#include "support/fewest.hpp"

namespace getting100::test {
namespace {

CombinePuzzle game_24(std::vector<Number> numbers) {
  return {std::move(numbers), {.use_all = true, .fractions = true}};
}

bool has_unary(const Puzzle& puzzle) {
  const auto* digits = std::get_if<DigitPuzzle>(&puzzle);
  const ExtraRules& extras =
      digits != nullptr ? digits->rules.extras : std::get<CombinePuzzle>(puzzle).rules.extras;
  return !reference::unary_operators(extras).empty();
}

Summary tally(const Puzzle& puzzle, const std::string& targets, Settings settings = {}) {
  return Solver(std::move(settings)).solve(puzzle, Targets::parse(targets), Question::tally);
}

}  // namespace

TEST_CASE("all is every value of the reference, each answered as it is alone") {
  const int round = GENERATE(range(0, rounds(120)));
  Random random(round);
  const Puzzle puzzle = draw_puzzle(random);
  CAPTURE(round, words_for(puzzle));
  const Fewest fewest = fewest_of(puzzle);
  const Summary summary = tally(puzzle, "all");
  REQUIRE((summary.targets == fewest.size() && summary.solved == fewest.size()));
  if (fewest.size() > 1500) return;

  Solver solver;
  const std::vector<Reply> best = ask(solver, puzzle, "all", Question::best);
  check_every_value(puzzle, best, fewest);
  REQUIRE(ask(solver, puzzle, "all", Question::nearest) == best);
  REQUIRE(ask(solver, puzzle, "all", Question::first).size() == best.size());
  for (int i = 0; i < 5 && !best.empty(); ++i) {
    const Reply reply = random.pick(best);
    REQUIRE(ask(solver, puzzle, reply.target, Question::best).at(0).expression == reply.expression);
  }
  if (has_unary(puzzle) || fewest.size() > 200) return;
  for (const Question question : {Question::count, Question::solutions}) {
    std::vector<Reply> one_by_one;
    for (const Reply& reply : best)
      std::ranges::copy(ask(solver, puzzle, reply.target, question), std::back_inserter(one_by_one));
    REQUIRE(ask(solver, puzzle, "all", question) == one_by_one);
  }
}

TEST_CASE("an open range is the range up to the reference's first gap") {
  const int round = GENERATE(range(0, rounds(120)));
  Random random(round);
  const Puzzle puzzle =
      round % 8 == 0 ? CombinePuzzle{draw_numbers(random, {{2, 3, 5, 7, 10, 25}}, 5)} : draw_puzzle(random);
  const std::size_t first = random.between(0, 3);
  CAPTURE(words_for(puzzle), first);
  const Fewest fewest = fewest_of(puzzle);
  std::size_t gap = first;
  while (fewest.contains(gap)) ++gap;
  const std::string open = std::to_string(first) + "..";
  const Summary summary = tally(puzzle, open);
  REQUIRE((summary.solved == gap - first && summary.targets == summary.solved + 1));

  std::vector questions{Question::best, Question::nearest};
  if (!has_unary(puzzle)) questions.insert(questions.end(), {Question::count, Question::solutions});
  if (round % 8 == 0) questions.push_back(Question::rate);
  Solver solver;
  for (const Question question : questions) {
    CAPTURE(question);
    const std::vector<Reply> replies = ask(solver, puzzle, open, question);
    const std::vector<Reply> range = ask(solver, puzzle, open + std::to_string(gap), question);
    REQUIRE(std::ranges::equal(replies, range, [](const Reply& a, const Reply& b) {
      return a.kind == b.kind && a.target == b.target && a.value == b.value;
    }));
  }
}

TEST_CASE("all and an open range end with one answer that gave up") {
  const CombinePuzzle large = game_24({3, 7, 19, 53, 101, 211, 499, 997, 2003, 4999});
  const std::string targets = GENERATE("all", "123456789012..");
  Solver solver({.max_memory = 1 << 20});
  const std::vector<Reply> replies = ask(solver, large, targets, Question::best);
  REQUIRE(replies.size() == 1);
  CHECK(replies[0].kind == Answer::Kind::gave_up);
  CHECK(replies[0].target == (targets == "all" ? "all" : "123456789012"));
  CHECK(tally(large, targets, {.max_memory = 1 << 20}).gave_up.value_or(GaveUp{Limit::machine}).limit ==
        Limit::memory);
  CHECK(tally(large, targets, {.time_limit = std::chrono::seconds(0)})
            .gave_up.value_or(GaveUp{Limit::machine})
            .limit == Limit::time);
}

TEST_CASE("an open range may have no gap in sight, and all is then refused") {
  const CombinePuzzle ones{{1}, {.operators = "+*", .reuse = true}};
  const Summary summary = Solver().solve(ones, Targets::parse("1.."), Question::best,
                                         [](const Answer& answer) { return answer.target != "300"; });
  CHECK((summary.stopped && summary.solved == 300));
  CHECK_THROWS_AS(validate(ones.rules, Targets::parse("all"), Question::best), RuleError);
  CHECK_THROWS_AS(tally(ones, "all"), RuleError);
}

TEST_CASE("nothing that the reference reaches is out of reach") {
  int bounded = 0;
  for (int round = 0; round < rounds(600); ++round) {
    Random random(round);
    CombinePuzzle puzzle = draw_combine(random, random.percent(70) ? draw_extras(random, 20) : ExtraRules{});
    puzzle.numbers =
        draw_numbers(random, {{2, 4, 6, 8}, {0, 4, 9}, {3, 6, 9}, {1, 2, 5}}, random.between(1, 2));
    puzzle.rules.operators = random.pick(std::vector<std::string>{"+-*", "+*/^", "*/^", "+-*/^"});
    std::erase_if(puzzle.rules.operators, [&](char) { return random.percent(35); });
    puzzle.rules.max_power_digits = 6;
    if (puzzle.rules.extras.sqrt && !has_points(puzzle.rules.extras)) puzzle.rules.extras.surds = round % 2;
    puzzle.rules.use_all = false;
    puzzle.rules.reuse = true;
    const OutOfReach beyond(Hand(puzzle, 0));
    if (beyond.empty()) continue;
    ++bounded;
    Budget budget({});
    Meter meter(budget);
    for (const auto& [value, uses] : reference::fewest_uses(puzzle, 3)) {
      if (beyond.contains(Value::parse(value.get_str()), meter))
        FAIL(words_for(puzzle) << ' ' << value.get_str());
    }
  }
  CHECK(bounded > rounds(200));
}

TEST_CASE("nothing that fractions reach is out of reach, or takes more uses than it may") {
  for (int round = 0; round < rounds(200); ++round) {
    Random random(round);
    const std::vector<std::string> pool = random.pick(std::vector<std::vector<std::string>>{
        {"1/2", "2/3", "4/9", "6", "-6/5"}, {"1", "3/2", "9/4", "7/6", "3"}});
    CombinePuzzle puzzle{{Number::parse(random.pick(pool)), Number::parse(random.pick(pool))},
                         {.reuse = true, .max_power_digits = 6}};
    puzzle.rules.operators = random.pick(std::vector<std::string>{"+-*", "+*", "+*", "+*^", "-*^", "*"});
    puzzle.rules.extras.sqrt = random.percent(20);
    const OutOfReach beyond(Hand(puzzle, 0));
    Budget budget({});
    Meter meter(budget);
    for (const auto& [value, uses] : reference::fewest_uses(puzzle, 4)) {
      const Value reached = Value::parse(value.get_str());
      if (beyond.contains(reached, meter) || !beyond.may_take(uses, reached))
        FAIL(words_for(puzzle) << ' ' << value.get_str());
    }
  }
}

TEST_CASE("a sign, a common prime or a missing one ends a search with reuse at once") {
  const auto solved = [](std::vector<Number> numbers, CombineRules rules, const std::string& targets) {
    rules.reuse = true;
    const Summary summary =
        tally(CombinePuzzle{std::move(numbers), rules}, targets, {.max_memory = 32 << 20});
    REQUIRE(!summary.gave_up);
    return summary.solved;
  };
  CHECK(solved({3, 5}, {.operators = "+*/"}, "0..100") == 100);
  CHECK(solved({3, 5}, {.fractions = true, .operators = "+*/^", .extras = {.decimals = true}}, "-2..2") == 2);
  CHECK(solved({4}, {.operators = "+-*", .extras = {.sqrt = true}}, "1..20") == 10);
  CHECK(solved({4}, {.operators = "+-*", .extras = {.surds = 3}}, "7") == 0);
  CHECK(solved({2}, {.operators = "+*^", .extras = {.factorial = true}}, "7") == 0);
  CHECK(solved({2, 3, 5, 7}, {.operators = "*/"}, "0..13") == 11);
  CHECK(solved({2, 3}, {.fractions = true, .operators = "*/^"}, "1/1000000000000000000000000") == 0);
  const Number half = Number::parse("0.5");
  CHECK(solved({half}, {.operators = "+-*"}, "1/3") == 0);
  CHECK(solved({half}, {.operators = "+*^"}, "1/3") == 0);
  CHECK(solved({half}, {.operators = "+-*"}, "-3/8") == 1);
  CHECK(solved({5}, {.operators = "+-*", .extras = {.decimals = true}}, "1/3") == 0);
  CHECK(solved({3}, {.operators = "+-*", .extras = {.repeating = true}}, "1/3") == 1);
  CHECK(solved({Number::parse("2/3")}, {.operators = "+-*"}, "1..4") == 2);
  CHECK(solved({Number::parse("3/2")}, {.operators = "+*"}, "15/8") == 0);
  CHECK(solved({1, Number::parse("3/2")}, {.operators = "+*"}, "7/4") == 0);
  // What breaks each bound: 4 - 4, (4 - 4)!, 2 ^ (2 - 2), 3! and 22 / 2.
  CHECK(solved({4}, {.operators = "+-*/"}, "0") == 1);
  CHECK(solved({4}, {.operators = "+-*", .extras = {.factorial = true}}, "1") == 1);
  CHECK(solved({2}, {.operators = "+-^"}, "1") == 1);
  CHECK(solved({3}, {.operators = "*/", .extras = {.factorial = true}}, "2") == 1);
  CHECK(solved({2}, {.operators = "*/", .join = true}, "11") == 1);
}

TEST_CASE("published first gaps") {
  // Project Euler 93.
  CHECK(tally(game_24({1, 2, 5, 8}), "1..").targets == 52);
  // Rosetta Code, "Sum to 100".
  CHECK(tally(DigitPuzzle{"123456789", "+-", {.any = true, .leading_minus = true}}, "1..").targets == 211);
  // Knuth, TAOCP 7.2.1.6, exercise 122.
  CHECK(tally(DigitPuzzle{"123456789", "+-*/", {.any = true, .parens = true}}, "1..").targets == 6964);
}

TEST_CASE("a listing of values stops when it is told to, and at the time limit") {
  const DigitPuzzle puzzle{"12345678", "+-*/", {.any = true, .parens = true}};
  const Targets all = Targets::parse("all");
  const Summary summary = Solver().solve(puzzle, all, Question::best, [](const Answer&) { return false; });
  CHECK((summary.stopped && summary.targets == 1));
  Solver hurried({.time_limit = std::chrono::seconds(0)});
  CHECK(ask(hurried, puzzle, "all", Question::best) ==
        std::vector<Reply>{{Answer::Kind::gave_up, "all", "", "", false}});
}

TEST_CASE("a listing of values gives up at the memory limit, and so do walks without end") {
  Solver cramped({.max_memory = 8 << 20});
  shortcuts_taken = 0;
  CHECK(ask(cramped, DigitPuzzle{"12345678", "+-*/", {.any = true, .parens = true}}, "all", Question::best) ==
        std::vector<Reply>{{Answer::Kind::gave_up, "all", "", "", false}});
  CHECK_FALSE(was_taken(Shortcut::walking));

  // A walk ends once it has its target, which is in the first of these 3^18 equations.
  const DigitLine line({std::string(19, '1'), "+-", {.any = true}});
  Budget budget({});
  Meter meter(budget);
  WalkingSearch walker(line, meter);
  const auto walk = [&] {
    walker.find(table_of(1'111'111'111'111'111'111, budget), PuzzleSearch::Want::first, [](auto&&...) {});
  };
  REQUIRE(walker.take_over());
  CHECK_NOTHROW(walk());
  CHECK_THROWS_AS(walk(), MemoryLimit);
}

TEST_CASE("the reachable numbers of Project Euler 259") {
  std::int64_t whole = 0;
  std::int64_t sum = 0;
  const DigitPuzzle puzzle{"123456789", "+-*/", {.any = true, .parens = true}};
  const Summary summary =
      Solver().solve(puzzle, Targets::parse("all"), Question::best, [&](const Answer& answer) {
        if (answer.target.find_first_of("-/") != std::string_view::npos || answer.target == "0") return true;
        ++whole;
        sum += std::stol(std::string(answer.target));
        return true;
      });
  CHECK(summary.targets == 3'244'635);
  CHECK(whole == 72'585);
  CHECK(sum == 20'101'196'798);
}

TEST_CASE("the values of n ones are OEIS A069765") {
  CombinePuzzle ones{{}, {.use_all = true, .fractions = true, .operators = "+*/"}};
  for (const std::uint64_t values : {1U, 2U, 4U, 7U, 13U, 24U, 42U, 77U}) {
    ones.numbers.emplace_back(1);
    CHECK(tally(ones, "all").targets == values);
  }
}

}  // namespace getting100::test
