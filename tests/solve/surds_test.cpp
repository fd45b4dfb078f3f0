// Irrational steps: the search and the checker against the reference, which calculates by primes.
#include <cmath>

#include "core/math/surd.hpp"
#include "support/searches.hpp"
#include "support/verdicts.hpp"

namespace getting100::test {
namespace {

ExtraRules draw_surds(Random& random) {
  return {.factorial = random.percent(25),
          .negation = random.percent(30),
          .decimals = random.percent(10),
          .surds = static_cast<int>(random.between(1, 3))};
}

/// Surds multiply the values, so the reference can follow three numbers at most.
std::size_t most_numbers(const ExtraRules& extras) {
  return reference::unary_operators(extras).size() + (has_points(extras) ? 2 : 0) +
                     static_cast<std::size_t>(extras.surds) >
                 4
             ? 2
             : 3;
}

CombinePuzzle draw_hand(Random& random) {
  const ExtraRules extras = draw_surds(random);
  CombinePuzzle puzzle{{},
                       {.use_all = random.percent(40),
                        .operators = draw_operators(random),
                        .join = random.percent(25),
                        .max_power_digits = random.pick(std::vector{2, 3, 4, 6}),
                        .extras = extras}};
  std::vector<std::vector<std::int64_t>> pools{{0, 1, 2, 3, 5, 6, 7, 8}, {2, 3, 6, 8}};
  if (!puzzle.rules.join && !has_points(extras)) pools.push_back({2, 3, 8, 12, 18, 27, 50});
  puzzle.numbers = draw_numbers(random, pools, most_numbers(extras));
  return puzzle;
}

DigitPuzzle draw_line(Random& random) {
  const ExtraRules extras = draw_surds(random);
  DigitPuzzle puzzle{random.text("0122335668", most_numbers(extras)),
                     "+-*/^",
                     {.any = random.percent(60),
                      .leading_minus = !extras.negation && random.percent(30),
                      .no_join = random.percent(30),
                      .max_power_digits = random.pick(std::vector{2, 3, 4, 6}),
                      .extras = extras}};
  if (!puzzle.rules.any)
    puzzle.operators =
        random.text("+-**//^^", puzzle.digits.size() - 1) + (puzzle.rules.leading_minus ? "-" : "");
  return puzzle;
}

template <class Kind>
Kind without_surds(Kind puzzle) {
  puzzle.rules.extras.surds = 0;
  puzzle.rules.extras.sqrt = true;
  if constexpr (std::is_same_v<Kind, CombinePuzzle>) puzzle.rules.fractions = true;
  return puzzle;
}

/// Its own answer is right in every notation, and has a surd only where it must.
template <class Kind>
void check_answer(const Kind& puzzle, const mpq_class& value, bool needs_surd) {
  Solver solver;
  const Number target = Number::parse(value.get_str());
  solver.solve(puzzle, target, Question::best, [&](const Answer& answer) {
    const std::string text(answer.equation.expression);
    CAPTURE(text);
    REQUIRE(reference::read(text, puzzle.rules.max_power_digits, puzzle.rules.extras.surds).has_surd ==
            needs_surd);
    const std::string steps = std::is_same_v<Kind, CombinePuzzle> ? to_steps(answer.equation) : text;
    for (const std::string& written : {text, to_unicode(answer.equation), steps}) {
      const Judgement judgement = check(solver, puzzle, target, written);
      CAPTURE(written, judgement.reason, judgement.expression);
      REQUIRE(judgement.verdict == Verdict::right);
      REQUIRE(reference::verdict(puzzle, value, judgement.expression) == "right");
    }
    return true;
  });
}

/// Returns how many of the values that were asked for take a surd.
template <class Kind, class Reach>
int check_puzzle(const Kind& puzzle, Reach reach, Random& random) {
  CAPTURE(words_for(puzzle));
  const Reached reached{reach(puzzle), reach(without_extras(puzzle))};
  const Fewest rationally = reach(without_surds(puzzle));
  std::array<std::vector<mpq_class>, 2> values;  // by whether they take a surd
  for (const auto& [value, size] : reached.fewest)
    values[rationally.contains(value) && rationally.at(value) == size ? 0 : 1].push_back(value);
  int with_surds = 0;
  for (std::size_t i = 0; i < 8; ++i) {
    const bool needs_surd = i % 2 == 1;
    if (values[i % 2].empty()) continue;
    const mpq_class value = random.pick(values[i % 2]);
    check_targets(puzzle, value.get_str(), reached);
    check_answer(puzzle, value, needs_surd);
    with_surds += needs_surd ? 1 : 0;
  }
  if constexpr (std::is_same_v<Kind, CombinePuzzle>) {
    if (puzzle.rules.reuse) return with_surds;
  }
  check_searches(puzzle, true, reached, random);
  Solver solver;
  check_every_value(puzzle, ask(solver, puzzle, "all", Question::best), reached.fewest);
  return with_surds;
}

std::string random_expression(Random& random, std::size_t numbers) {
  std::string text = random.pick(std::vector<std::string>{"0", "2", "2", "3", "8", "8", "18"});
  if (numbers > 1) {
    const std::size_t left = random.between(1, numbers - 1);
    text = '(' + random_expression(random, left);
    text += random.text("+-**/^", 1);
    text += random_expression(random, numbers - left) + ')';
  }
  while (random.percent(numbers == 1 ? 45 : 20)) text.insert(0, random.percent(85) ? "sqrt(" : "(-") += ')';
  return text;
}

}  // namespace

TEST_CASE("numbers in any order, with surds, agree with the reference") {
  int with_surds = 0;
  for (int round = 0; round < rounds(100); ++round) {
    Random random(round);
    with_surds += check_puzzle(draw_hand(random), fewest_of, random);
  }
  CHECK(with_surds > rounds(50));
}

TEST_CASE("digits in order, with surds, agree with the reference") {
  int with_surds = 0;
  for (int round = 0; round < rounds(100); ++round) {
    Random random(round);
    with_surds += check_puzzle(draw_line(random), fewest_of, random);
  }
  CHECK(with_surds > rounds(30));
}

TEST_CASE("a number that is used again, with surds, agrees with the reference") {
  int with_surds = 0;
  for (int round = 0; round < rounds(24); ++round) {
    Random random(round);
    CombinePuzzle puzzle = draw_hand(random);
    const std::size_t most_uses =
        puzzle.numbers.size() + (puzzle.rules.extras.surds == 1 && round % 2 == 0 ? 1 : 0);
    puzzle.numbers.resize(1, 0);
    puzzle.rules.use_all = false;
    puzzle.rules.reuse = true;
    with_surds += check_puzzle(
        puzzle, [&](const CombinePuzzle& kind) { return reference::fewest_uses(kind, most_uses); }, random);
  }
  CHECK(with_surds > 0);
}

TEST_CASE("any expression with roots gets the reference's verdict") {
  std::multiset<std::string> with_surds;
  Solver solver;
  for (int round = 0; round < rounds(8000); ++round) {
    Random random(round);
    const int digits = random.pick(std::vector{3, 6, 12});
    const int surds = static_cast<int>(random.between(1, 4));
    const CombinePuzzle puzzle{{0, 2, 3, 8, 18},
                               {.operators = "+-*/^",
                                .reuse = true,
                                .max_power_digits = digits,
                                .extras = {.negation = true, .surds = surds}}};
    const std::string text = random_expression(random, random.between(1, 4));
    CAPTURE(words_for(puzzle), text);
    const reference::Reading reading = reference::read(text, 1'000'000, 16);
    const mpq_class target = reading.value.value_or(1);
    if (target.get_str().size() > limits::digits) continue;
    const std::string verdict = reference::verdict(puzzle, target, text);
    const Judgement judgement = check(solver, puzzle, Number::parse(target.get_str()), text);
    if (verdict == "steps" && judgement.verdict != Verdict::steps) {
      // The reference has no sums of surds, so floating point has to confirm the verdict.
      if (judgement.gave_up) continue;
      REQUIRE(!std::isnan(reading.roughly));
      if (judgement.verdict == Verdict::right) REQUIRE(std::abs(reading.roughly - 1) < 1e-6);
      if (judgement.verdict != Verdict::right) REQUIRE(std::abs(reading.roughly - 1) > 0);
      with_surds.insert("sum");
      continue;
    }
    REQUIRE(name_of(judgement.verdict) == verdict);
    if (verdict != "steps") {
      // Without needless parentheses, the same value may be reached through a sum of surds.
      const reference::Reading printed = reference::read(judgement.expression, 1'000'000, 16);
      if (printed.has_value) REQUIRE(reference::verdict(puzzle, target, judgement.expression) == verdict);
      if (!printed.has_value)
        REQUIRE(std::abs(printed.roughly - reading.roughly) <= 1e-6 * (1 + std::abs(reading.roughly)));
    }
    if (reading.has_surd) with_surds.insert(verdict);
  }
  for (const char* verdict : {"sum", "value", "right"}) CHECK(with_surds.count(verdict) > 50);
}

TEST_CASE("a surd may be stated, and used up, as the program writes it") {
  const std::string puzzle = "combine 2 2 2 4 --surds --use-all";
  check_verdict(puzzle, "right", {"2 * √2 = sqrt(8); sqrt(8) * √2 = 4", "sqrt(8) = 2 * √2; √8 * √2 = 4"});
  check_verdict(puzzle, "value", {"2 * √2 = sqrt(6); sqrt(6) * √2 = 4"});
  check_verdict(puzzle, "numbers", {"2 * √2 = sqrt(8); sqrt(8) * sqrt(8) / 2 = 4", "2 * √2 = √8; 8 / 2 = 4"});
  check_verdict(puzzle + " --lenient", "right", {"2 * √2 = √8 * √2 = 4"});
  CHECK(judged("combine 2 3 1 --surds --negation", "-√√(2/3)").value == "-sqrt(sqrt(2/3))");
}

TEST_CASE("an answer may pass through a sum of surds, which the search leaves out") {
  check_verdict("combine 1 2 2 1 --surds", "right", {"1 + √2 - √2", "1 + (√2 - √2)"});
  CHECK(judged("combine 1 2 1 --surds", "1 + √2").reason == "makes 1 + sqrt(2), not 1");
  CHECK(judged("combine 1 2 2 2 --surds", "1 * (√2 * √2)").expression == "1 * sqrt(2) * sqrt(2)");
}

TEST_CASE("the games allow in an answer what their players do") {
  check_verdict("combine 6 27 --game tchisla", "right", {"(6/√(6+6))^6"});
  check_verdict("combine 4 4 4 4 64 --game fours", "right", {"√√√√√√(4 * 4)^(4! * 4)"});
  check_verdict("combine 3 720 --game tchisla", "right", {"3!!", "(3!)!"});
  check_verdict("combine 3 3 --game tchisla --double-factorial", "right", {"3!!"});
  check_verdict("combine 4 1 --game tchisla", "right", {"4!!/4!!"});
}

TEST_CASE("the search behind a claim takes the surds of the rules") {
  Solver solver;
  // The fraction under the root of sqrt(2 ^ 10) has a digit too many.
  CombinePuzzle puzzle{{2, 10}, {.operators = "^", .max_power_digits = 3, .extras = {.sqrt = true}}};
  CHECK(check(solver, puzzle, 32, "none").verdict == Verdict::right);
  puzzle.rules.extras.surds = 1;
  CHECK(check(solver, puzzle, 32, "none").verdict == Verdict::solvable);
}

TEST_CASE("surds that have a sum are like terms") {
  const ArithmeticRules rules{.max_power_digits = 100, .surd_roots = 4};
  std::vector<Value> values;
  for (const char* text :
       {"2", "3", "3/8", "7/5", "36893488147419103232", "5/340282366920938463463374607431768211456"}) {
    Value root = Value::parse(text);
    for (int roots = 1; roots <= 4; ++roots) {
      root = surd::square_root(root, rules);
      for (const char* factor : {"1", "-2", "3/4", "5/7"}) values.push_back(root * Value::parse(factor));
    }
  }
  std::size_t like_pairs = 0;
  for (const Value& a : values) {
    for (const Value& b : values) {
      const bool are_like = surd::sum_class(a) == surd::sum_class(b);
      like_pairs += are_like ? 1 : 0;
      if (surd::add(a, b, rules).exists()) REQUIRE(are_like);
    }
  }
  CHECK(like_pairs < values.size() * values.size() / 10);
}

TEST_CASE("the Tchisla records that take a surd, as in MathsFans/Tchisla") {
  const auto copies = [](int digit, int target, int surds) {
    const CombinePuzzle puzzle{{digit},
                               {false,
                                true,
                                "+-*/^",
                                true,
                                true,
                                50,
                                {.sqrt = true, .factorial = true, .negation = true, .surds = surds}}};
    Solver solver;
    const std::string expression =
        ask(solver, puzzle, std::to_string(target), Question::best).at(0).expression;
    CHECK(reference::verdict(puzzle, target, expression) == "right");
    return std::ranges::count(expression, '0' + digit);
  };
  CHECK(copies(6, 27, 0) == 5);
  for (const auto& [digit, target, record] : std::vector<std::array<int, 3>>{
           {6, 27, 4}, {5, 160, 4}, {4, 162, 4}, {7, 171, 5}, {8, 50, 5}, {2, 276, 5}}) {
    CAPTURE(digit, target);
    CHECK(copies(digit, target, 6) == record);
  }
}

}  // namespace getting100::test
