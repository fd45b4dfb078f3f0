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
  check_verdict("123 +* 9 --parens", "right", {"1 + 2 = 3; 3 * 3 = 9"});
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

TEST_CASE("for max and min, an answer is right if it reaches that value") {
  Solver solver;
  for (int round = 0; round < rounds(100); ++round) {
    Random random(round);
    const Puzzle puzzle = round % 2 == 0 ? Puzzle(draw_combine(random, {})) : draw_digits(random, {});
    if (contains(words_for(puzzle), "^") || contains(words_for(puzzle), "--reuse")) continue;
    const std::vector<Reply> replies = ask(solver, puzzle, "all", Question::best);
    for (int i = 0; i < 6 && !replies.empty(); ++i) {
      const Reply reply = i == 0 ? replies.front() : i == 1 ? replies.back() : random.pick(replies);
      CAPTURE(words_for(puzzle), reply.expression);
      const auto verdict_for = [&](const Reply& extreme) {
        return reply.value == extreme.value ? Verdict::right : Verdict::value;
      };
      REQUIRE(check(solver, puzzle, Targets::max(), reply.expression).verdict == verdict_for(replies.back()));
      REQUIRE(check(solver, puzzle, Targets::min(), reply.expression).verdict ==
              verdict_for(replies.front()));
    }
  }
  CHECK(check(solver, CombinePuzzle{{2, 3, 4}}, Targets::max(), "2 * 3 = 6; 6 + 4 = 10").reason ==
        "makes 10, but the largest is 24");
  CHECK(check(solver, CombinePuzzle{{2, 3}}, Targets::min(), "none").verdict == Verdict::solvable);
  CHECK(check(solver, DigitPuzzle{"10", "/"}, Targets::max(), "no solution for max").verdict ==
        Verdict::right);
}

TEST_CASE("a given number that is negative or a fraction may be spelled in any way") {
  const auto verdicts = [](const Puzzle& puzzle, const Number& target,
                           const std::vector<std::string>& answers) {
    Solver solver;
    std::set<std::string_view> found;
    for (const std::string& answer : answers)
      found.insert(name_of(check(solver, puzzle, target, answer).verdict));
    return found.size() == 1 ? *found.begin() : "several";
  };
  const Number half = Number::parse("1/2");
  const CombinePuzzle signs{{-7, -5, 2, 9}, {.use_all = true}};
  CHECK(verdicts(signs, 24,
                 {"(-7)(-5)-2-9", "-7*-5-2-9", "-2 + -7*-5 - 9", "-7 * -5 = 35\n35 - 2 = 33\n33 - 9 = 24"}) ==
        "right");
  CHECK(verdicts(signs, 24, {"7*5-2-9", "-7*-7-2-9", "(-7)(-5)-2"}) == "numbers");
  CHECK(verdicts(signs, 24, {"-(-7)(-5)-2-9"}) == "operators");
  const CombinePuzzle halves{{half, 12}};
  CHECK(verdicts(halves, 24, {"12/(1/2)", "12 ÷ .5", R"(12/\frac{2}{4})", "12 / 1/2", "12÷1/2"}) == "right");
  CHECK(verdicts(halves, 6, {"12 * 1/2", "12*1 / 2", "1/2*12", "12 x 0.50"}) == "right");
  CHECK(verdicts(halves, 24, {"12*2", "12/1/2", "12 / 1 / 2", "12 / 0.25", "12/0.5/0.5"}) == "numbers");
  CHECK(verdicts(halves, Number::parse("23/2"), {"-1/2 + 12", "-0.5 + 12"}) == "right");
  CHECK(verdicts(CombinePuzzle{{half, 1, 2}, {.use_all = true}}, Number::parse("1/4"),
                 {"1/2*(1/2)", "1/2 * 1/2"}) == "right");
  CHECK(verdicts(CombinePuzzle{{half, 1, 2, 12}}, 24, {"12 / 1/2", "12 ÷ 1/2"}) == "right");
  const DigitPuzzle list{"6,-3,0.5", "+*"};
  CHECK(verdicts(list, Number::parse("4.5"), {"6 + (-3) * 0.5", "6 + -3 * 1/2", "6 + −3 × (2/4)"}) ==
        "right");
  CHECK(verdicts(list, 0, {"6 - 3 * 0.5", "6 + 0.5 * -3", "6 + -3", "6 + -3 * .5 * 1"}) == "numbers");
  CHECK(verdicts(list, 0, {"(6 + -3) * 0.5"}) == "operators");
}

TEST_CASE("whatever is printed for signed and fractional numbers is right") {
  const std::vector<std::string> pool{"-3", "-1", "0", "1", "2", "4", "1/2", "-1/2", "2/3", "0.5", "-0.25"};
  Solver solver;
  int solutions = 0;
  for (int round = 0; round < rounds(300); ++round) {
    Random random(round);
    const ExtraRules extras{.sqrt = random.percent(15), .negation = random.percent(15)};
    CombinePuzzle hand{{},
                       {.use_all = random.percent(50),
                        .fractions = true,
                        .operators = random.pick(std::vector<std::string>{"+-*/^", "+-", "*/", "-^", "+*"}),
                        .extras = extras}};
    DigitPuzzle list{"",
                     hand.rules.operators,
                     {.any = true,
                      .parens = random.percent(50),
                      .leading_minus = !extras.negation && random.percent(40),
                      .extras = extras}};
    for (std::size_t i = random.between(2, 4); i > 0; --i) {
      const std::string number = random.pick(pool);
      hand.numbers.push_back(Number::parse(number));
      list.digits += number + ',';
    }
    const Puzzle puzzle = round % 2 == 0 ? Puzzle(hand) : list;
    Solver checker;
    const Question question = extras.sqrt || extras.negation ? Question::best : Question::solutions;
    solver.solve(puzzle, Targets(-4, 4), question, [&](const Answer& answer) {
      if (answer.kind != Answer::Kind::equation) return true;
      ++solutions;
      for (const std::string& text : {std::string(answer.equation.expression), to_unicode(answer.equation)}) {
        CAPTURE(words_for(puzzle), text);
        CHECK(check(checker, puzzle, Number::parse(answer.target), text).reason.empty());
      }
      return true;
    });
  }
  CHECK(solutions > 1000);
}

TEST_CASE("the limits on digits and roots bound only the search") {
  check_verdict("combine 10 10 200 199 10 --ops /^ --max-power-digits 5", "right", {"10^200/10^199"});
  check_verdict("combine 3 3 500000 499999 3 --ops /^", "right", {"3^500000/3^499999"});
  check_verdict("combine 1000 999 1000 --factorial", "right", {"1000!/999!"});
  check_verdict("combine 2 2 40 2 --surds=1 --ops ^", "right", {'(' + repeated("√", 40) + "2)^2^40"});
  CHECK(judged("combine 9 9 9 1 --ops ^", "9^9^9").reason == "9 ^ 387420489 is too large");
}

TEST_CASE("the reason for a power without a value says what is true of it") {
  const auto reason = [](const std::string& answer) {
    return judged("combine 0 1 2 3 8 1 --ops /^ --negation --sqrt", answer).reason;
  };
  CHECK(reason("2^(1/3)") == "2 ^ (1/3) is no whole number or fraction");
  CHECK(reason("(-8)^(1/3)") == "(-8) ^ (1/3) has a negative base, and an exponent that is not whole");
  CHECK(reason("0^(-1/2)") == "0 ^ (-1/2) has no value");
}

TEST_CASE("under surds, an answer may have any real step that can be worked out") {
  check_verdict("combine 4 4 4 4 8 --game fours", "right", {"sqrt(4!) + 4 - sqrt(4!) + 4"});
  check_verdict("combine 4 4 4 4 1 --game fours", "right", {"(4 / 4) ^ sqrt(4 + 4)"});
  check_verdict("combine 2 3 2 3 1 --surds", "right", {"(√3+√2)*(√3-√2)"});
  check_verdict("combine 2 3 2 3 1 --sqrt", "steps", {"(√3+√2)*(√3-√2)"});
  check_verdict("combine 8 2 3 2 --surds --ops /^", "right", {"√8^(2/3)"});
  CHECK(judged("combine 2 3 3 --surds", "√2+√3").reason == "makes sqrt(2) + sqrt(3), not 3");
}

TEST_CASE("an answer with a step that cannot be worked out has no verdict, unless size settles it") {
  const auto limit_of = [](const std::string& puzzle, const std::string& answer) {
    return judged(puzzle, answer).gave_up.value_or(GaveUp{}).limit;
  };
  CHECK(limit_of("combine 2 2 2 2 --surds --ops ^", "(√2^√2)^2") == Limit::irrational);
  CHECK(limit_of("combine 9 9 9 9 9 9 1 --ops /^", "9^9^9 / 9^9^9") == Limit::digits);
  CHECK(limit_of("combine 9 9 9 max --ops ^", "9^9^9") == Limit::digits);
  // The exponent may be no whole number, which these rules forbid.
  CHECK(limit_of("combine 1 9 9 9 2 1 --ops /^", "1^(9^9^9 / 2)") == Limit::digits);
  check_verdict("combine 1 9 9 9 1 --ops ^", "right", {"1^9^9^9"});
  check_verdict("combine 9 9 9 min --ops ^", "steps", {"9^9^9"});
  check_verdict("combine 3 4 5 max --ops ^", "value", {"4^5^3"});
  check_verdict("combine 2 2 3 2 --surds --ops ^", "numbers", {"(√2^√2)^2"});
  CHECK(to_steps(equation_of(judged("combine 1 9 9 9 1 --ops ^", "1^9^9^9"))) ==
        "9 ^ 9 = 387420489; 9 ^ 387420489 = too large; 1 ^ (too large) = 1");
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

TEST_CASE("a right answer is shown in every notation, whatever the limits of a search") {
  const Judgement judgement = judged("combine 2 400 2 399 2 --ops ^/", "2^400 : 2^399");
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
