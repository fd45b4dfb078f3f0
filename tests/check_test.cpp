// Judging written answers: each way to write one, each reason, and seeded answers against the reference.
#include <algorithm>
#include <set>

#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/extras.hpp"
#include "support/shell.hpp"
#include "support/verdicts.hpp"

namespace getting100::test {

TEST_CASE("every solution is right in every notation, and a slip in it gets the reference's verdict") {
  std::multiset<std::string> verdicts;
  Solver solver;
  for (int round = 0; round < rounds(400); ++round) {
    Random random(round);
    const ExtraRules extras = random.percent(50) ? ExtraRules() : draw_extras(random, 30);
    const bool is_combine = round % 2 == 0;
    const Puzzle puzzle = is_combine ? Puzzle(draw_combine(random, extras)) : draw_digits(random, extras);
    const Question question =
        reference::unary_operators(extras).empty() ? Question::solutions : Question::best;
    std::vector<Reply> replies = ask(solver, puzzle, "0..30", question);
    std::erase_if(replies, [](const Reply& reply) { return !reply.is_match; });
    for (const Reply& reply : replies) {
      CAPTURE(words_for(puzzle), reply.expression);
      const Number target = Number::parse(reply.value);
      const Equation equation{reply.expression, reply.value};
      const Judgement judgement = check(solver, puzzle, target, reply.expression + " = " + reply.value);
      REQUIRE(judgement.value == reply.value);
      // `-4 * 2` may have been written for either of two trees.
      if (!extras.negation) REQUIRE(judgement.expression == reply.expression);
      for (const std::string& text :
           {reply.expression, to_unicode(equation), is_combine ? to_steps(equation) : reply.expression}) {
        CAPTURE(text);
        REQUIRE(check(solver, puzzle, target, text).reason.empty());
      }
    }
    for (int i = 0; i < 20 && !replies.empty(); ++i) {
      const Reply reply = random.pick(replies);
      const std::string slip = mutated(reply.expression, random);
      CAPTURE(words_for(puzzle), reply.value, slip);
      const std::string verdict = *verdicts.insert(reference::verdict(puzzle, mpq_class(reply.value), slip));
      REQUIRE(name_of(check(solver, puzzle, Number::parse(reply.value), slip).verdict) == verdict);
    }
  }
  for (const char* verdict : {"numbers", "operators", "steps", "value", "right"})
    CHECK(verdicts.count(verdict) > 5);
}

TEST_CASE("the faults of other checkers") {
  check_verdict("combine 5 2 1 1 24 --game 24", "operators", {"5**2-1*1"});
  check_verdict("combine 7 2 8 1 24 --game 24", "unreadable", {"7//2*8*1"});
  check_verdict("combine 1 5 8 2 24 --game 24", "numbers", {"1.5*8*2"});
  check_verdict("combine 4 6 1 1 24 --game 24", "unreadable", {"4*6 #1 1"});
  check_verdict("combine 7 7 2 1 24 --game 24", "value", {"7*7/2*1"});
  check_verdict("combine 24 1 100 99 98 24 --game 24", "value", {"24+1/100/99/98"});
  check_verdict("combine 1 1 1 1 24 --game 24", "numbers", {"6*4*1*1"});
  check_verdict("combine 1 2 3 4 24 --game 24", "value", {"1*2*3*4 = 99"});
  check_verdict("combine 1 2 3 4 24 --game 24", "right",
                {"1×2×3×4", "4(1+2+3)", "[1+2+3]*4", "24 = 1*2*3*4"});
}

TEST_CASE("an answer is found and read as people and models write it") {
  const std::string puzzle = "combine 9 5 3 12";
  check_verdict(puzzle, "right",
                {"(9−5)·3", "3 X {9 – 5}.", "(9 - 5)3", "(9 -\n5) * 3 = 4 * 3 = 12", "9 + 3",
                 R"($$\left( 9-5 \right) \cdot 3$$)", R"(\(\dfrac{9}{3} \, + 5 + 0\)<answer>9+3</answer>)",
                 R"(First \boxed{9}, then \boxed{9 + 3}.)", "It is easy.\n**Answer:**\n\n**9 + 3**\nDone",
                 "9 - 5 = 4, 4 x 3 = 12", "9 - 5 = 4\n\n3 * 4 = 12."});
  check_verdict(puzzle, "unreadable",
                {"", "Take 9 + 3", "9 3", "9 % 5", "(9 + 3]", "9 + 3 =", "<answer>9 + 3", "none for 13"});
  check_verdict(puzzle, "solvable", {"NONE", "Impossible.", "no solution for 12"});
  check_verdict("combine 9 5 3 100", "right", {"none", "No solution for 100."});
  check_verdict("combine 9 6 --sqrt --factorial", "right", {"√9!", "sqrt(9)!", R"(\sqrt{9}!)"});
  check_verdict("combine 2 3 -8 --ops ^ --negation", "right", {"-2^3", "-2 ** 3", "(-2)^{3}"});
}

TEST_CASE("steps use up what they take, by their best reading") {
  check_verdict("combine 8 3 8 3 24 --game 24", "right", {"8/3 = 8/3; 3 - 8/3 = 1/3; 8 / (1/3) = 24"});
  check_verdict("combine 1 2 3 9", "right", {"1 + 2 = 3; 3 * 3 = 9"});
  check_verdict("combine 1 2 9", "numbers", {"1 + 2 = 3; 3 * 3 = 9"});
  check_verdict("combine 1 2 9 --reuse", "right", {"1 + 2 = 3; 3 * 3 = 9"});
  check_verdict("combine 1 2 3 4 12 --use-all", "numbers", {"1 + 2 = 3; 3 * 4 = 12"});
  check_verdict("combine 1 2 3 12", "value", {"1 + 2 = 4; 4 * 3 = 12"});
  check_verdict("123 +* 9 --parens", "unreadable", {"1 + 2 = 3; 3 * 3 = 9"});
}

TEST_CASE("a sum that opens with a minus is read with an added term first") {
  CHECK(judged("combine 2 5 5 1 24 --game 24", "-2+5*5+1").expression == "5 * 5 - 2 + 1");
  CHECK(judged("combine 2 3 4 5 6 7 8 -6 --fractions", "(-2*3-4+5+6)*(-8+7)").expression ==
        "(5 - 2 * 3 - 4 + 6) * (7 - 8)");
  check_verdict("combine 8 3 29 24 --fractions", "right", {"-8+3 = -5; -5+29 = 24", "-(8-3)+29"});
  check_verdict("combine 2 26 24 --fractions --ops -", "right", {"-2+26"});
  check_verdict("combine 2 26 24", "operators", {"-2+26"});
  check_verdict("combine 2 26 24 --fractions --ops +", "operators", {"-2+26"});
  check_verdict("combine 8 3 29 24 --fractions --ops -", "operators", {"3-8 = -5; -5+29 = 24"});
  check_verdict("combine 2 3 29 24 --fractions", "operators", {"-2-3", "-2+(-3)+29", "29+-2-3", "--2+29"});
}

TEST_CASE("a sum is right in any order of its terms") {
  Solver solver;
  for (int round = 0; round < rounds(1000); ++round) {
    Random random(round);
    CombinePuzzle puzzle{{}, {.use_all = true, .fractions = true}};
    std::string sum;
    std::int64_t value = 0;
    for (std::size_t terms = random.between(1, 5); terms > 0; --terms) {
      const auto number = static_cast<std::int64_t>(random.between(1, 9));
      const auto factor = static_cast<std::int64_t>(random.between(1, 3));
      const bool adds = random.percent(50);
      puzzle.numbers.emplace_back(number);
      sum += (adds ? "+" : "-") + std::to_string(number);
      if (factor > 1) sum += '*' + puzzle.numbers.emplace_back(factor).text();
      value += (adds ? number : -number) * factor;
    }
    CAPTURE(sum);
    const Judgement judgement = check(solver, puzzle, value, sum.substr(sum[0] == '+' ? 1 : 0));
    REQUIRE(judgement.verdict == (contains(sum, "+") ? Verdict::right : Verdict::operators));
    if (contains(sum, "+")) REQUIRE(reference::verdict(puzzle, value, judgement.expression) == "right");
  }
}

TEST_CASE("under nearest, an answer is right if no solution is nearer") {
  Solver solver;
  const auto reason = [&](std::int64_t target, std::string_view answer) {
    return check(solver, CombinePuzzle{{9, 11, 40}}, target, answer, {.nearest = true}).reason;
  };
  for (const char* answer : {"9", "11", "9 = 9 (nearest to 10)"}) CHECK(reason(10, answer).empty());
  CHECK(reason(445, "11 * 40") == "makes 440, but 449 is nearer to 445");
  CHECK(reason(400, "11 + 9 = 20; 20 * 40 = 800").starts_with("makes 800, but "));
  CHECK(reason(10, "11 - 9") == "makes 2, but 9 is nearer to 10");
  CHECK(reason(20, "11") == "makes 11, but 20 has a solution");
  CHECK(reason(10, "no solution") == "there is a solution for 9");
  CHECK_THROWS_AS(check(solver, CombinePuzzle{{1}}, Targets(1, 2), "1"), InputError);

  Solver cramped({.max_memory = 1 << 20});
  const CombinePuzzle large{{101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112}};
  CHECK(check(cramped, large, 987654321987654, "101", {.nearest = true}).gave_up);
  CHECK(check(cramped, large, 987654321987654, "100", {.nearest = true}).verdict == Verdict::numbers);
}

TEST_CASE("a reason says what to mend") {
  CHECK(judged("combine 6 4 2 3", "6 - 6 / 2").reason == "uses 6 twice");
  CHECK(judged("combine 6 4 2 3", "6 / 4 * 2").reason == "6 / 4 is not a whole number");
  CHECK(judged("combine 6 4 2 4", "2 - 4 + 6").reason == "2 - 4 is less than zero");
  CHECK(judged("combine 6 4 2 3", "6 / (4 - 2").reason == "no ) closes the ( at character 5");
  CHECK(judged("combine 6 4 2 3 --use-all", "6 / 2").reason == "leaves out 4");
  CHECK(judged("combine 2 2 --sqrt", "√2").reason == "sqrt(2) is no whole number or fraction");
  CHECK(judged("123 +- 2", "1 + 3 - 2").reason == "the digits are 132, not 123");
  CHECK(judged("123 +- 6", "1 + 2 + 3").reason == "leaves out -");
  CHECK(judged("123 -+ -4", "1 - (2 + 3)").reason == "uses parentheses, which are not allowed");
}

TEST_CASE("a right answer is shown in every notation, under the limit that it was judged by") {
  const Judgement judgement =
      judged("combine 2 400 2 399 2 --ops ^/ --max-power-digits 200", "2^400 : 2^399");
  CHECK(to_rpn(equation_of(judgement)) == "2 400 ^ 2 399 ^ / = 2");
  CHECK(to_steps(equation_of(judgement)).ends_with(" = 2"));
  CHECK(to_steps(equation_of(judged("combine 1 2 3 9", "1+2=3, 3x3=9"))) == "1 + 2 = 3; 3 * 3 = 9");
}

TEST_CASE("the limits on an answer's length and nesting") {
  const auto nested = [](std::size_t depth) { return repeated("(", depth) + "2 * 3" + repeated(")", depth); };
  check_verdict("combine 2 3 6", "right", {nested(1000), "2" + repeated(" ", 99'997) + "*3"});
  check_verdict("combine 2 3 6", "unreadable", {nested(1001), "2" + repeated(" ", 99'998) + "*3"});
}

TEST_CASE("a hostile row gets a verdict in little time and memory") {
  const std::vector<std::string> answers{
      repeated("9^", 40'000) + "9",
      repeated("-", 99'000) + "9",
      repeated("√", 30'000) + "9",
      "9" + repeated("!", 90'000),
      repeated("9", 99'000),
      "9" + repeated("=9^99999", 100'000),
      "9" + repeated("=" + repeated("7", 40'000) + "/" + repeated("3", 39'999) + "1", 12),
      repeated("9/9=1;1/1=1/1;", 70'000) + "9=9",
      repeated("9+9=18,18-9=9,", 70'000) + "9=9",
      repeated("\\boxed{", 100'000),
      repeated("answer:", 140'000),
      repeated("<answer>", 120'000) + "</answer>",
      repeated("\\frac{", 15'000)};
  for (const std::string rules : {"--game tchisla --max-power-digits 100000", "--game fours --lenient"}) {
    for (const std::string& answer : answers) {
      // The shell ends a run that takes far more processor time than it should.
      const Outcome outcome = shell("ulimit -t 30; getting100 combine --batch - --check reply " + rules,
                                    "numbers\ttarget\treply\n9 9 9 9\t2027\t" + answer + '\n');
      CAPTURE(rules, answer.substr(0, 40), outcome.err);
      CHECK(outcome.status == 1);
      CHECK(outcome.out.starts_with("9 9 9 9 2027\twrong: "));
      CHECK(outcome.out.size() < 300);
    }
  }
}

}  // namespace getting100::test
