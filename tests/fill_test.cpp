// Templates: against brute force, against published answers, and from the command line.
#include "reference/fill.hpp"

#include "getting100/check.hpp"
#include "solve/fill/search.hpp"
#include "support/expect.hpp"
#include "support/random.hpp"

namespace getting100::test {
namespace {

using Lines = std::vector<std::string>;

Lines filled(const FillPuzzle& puzzle, const Settings& settings = {}) {
  Lines lines;
  const auto keep = [&](const Answer& answer) {
    lines.emplace_back(answer.equation.filling);
    return true;
  };
  CHECK(!Solver(settings).solve(puzzle, {}, Question::solutions, keep).gave_up);
  return lines;
}

struct Counted : Summary {
  std::string count;
};

Counted count_fillings(const FillPuzzle& puzzle, const Settings& settings = {}) {
  std::string count;
  const Summary summary = Solver(settings).solve(puzzle, {}, Question::count, [&](const Answer& answer) {
    count = answer.count;
    return true;
  });
  return {summary, count};
}

std::multiset<std::string> as_set(const Lines& lines) {
  return {lines.begin(), lines.end()};
}

std::string verdict_on(const FillPuzzle& puzzle, const std::string& answer, bool lenient = false) {
  Solver solver;
  return std::string(name_of(check(solver, puzzle, {}, answer, {.lenient = lenient}).verdict));
}

/// `1 _ 2 _ 3`
std::string gaps_up_to(int last) {
  std::string text = "1";
  for (int number = 2; number <= last; ++number) text += " _ " + std::to_string(number);
  return text;
}

FillRules random_rules(Random& random) {
  FillRules rules{.operators = random.pick(Lines{"+-*/", "+-*/", "+*", "-/", "+-*/^", "*^"}),
                  .whole = random.percent(25),
                  .max_power_digits = random.percent(50) ? 100 : 3};
  rules.parens = random.percent(25);
  rules.left_to_right = !rules.parens && random.percent(25);
  return rules;
}

/// No number is negative, unless it is the first.
std::string random_side(Random& random, std::size_t numbers, const FillRules& rules,
                        std::size_t blank_percent) {
  std::string text = random.percent(15) ? "-" : "";
  for (std::size_t i = 0; i < numbers; ++i) {
    if (i > 0) text += {' ', random.percent(blank_percent) ? '_' : random.pick(rules.operators), ' '};
    text += std::to_string(random.between(0, random.percent(70) ? 6 : 40));
  }
  return text;
}

/// The right side is often a value of the left, so that there are solutions.
std::string with_right_side(Random& random, const std::string& left, const FillRules& rules) {
  const Lines lines = filled({left, rules});
  if (lines.empty() || random.percent(20)) return left + " = " + random_side(random, 2, rules, 50);
  const std::string line = random.pick(lines);
  const std::string value = line.substr(line.find('=') + 2);
  const std::size_t bar = value.find('/');
  return left + " = " +
         (bar == std::string::npos ? value : value.substr(0, bar) + " / " + value.substr(bar + 1));
}

void blank_digits(Random& random, std::size_t count, std::string& text) {
  for (std::size_t tries = 0; count > 0 && tries < 20; ++tries) {
    char& place = text[random.between(0, text.size() - 1)];
    if (place < '0' || place > '9') continue;
    place = random.pick(std::string("??AAB"));
    --count;
  }
}

/// Returns how many fillings there are.
std::size_t check_against_reference(const FillPuzzle& puzzle) {
  const FillRules& rules = puzzle.rules;
  CAPTURE(puzzle.text, rules.operators, rules.digits, rules.parens, rules.left_to_right, rules.whole,
          rules.max_power_digits);
  const Lines lines = filled(puzzle);
  CHECK(as_set(lines) == reference::fillings(puzzle));
  CHECK(count_fillings(puzzle).count == std::to_string(lines.size()));
  return lines.size();
}

}  // namespace

TEST_CASE("random templates have the fillings that brute force finds") {
  int solved = 0;
  for (int round = 0; round < rounds(300); ++round) {
    Random random(round);
    FillPuzzle puzzle{"", random_rules(random)};
    puzzle.text = random_side(random, random.between(1, 4), puzzle.rules, 40);
    if (random.percent(85)) puzzle.text = with_right_side(random, puzzle.text, puzzle.rules);
    blank_digits(random, random.between(0, 2), puzzle.text);
    if (random.percent(30)) puzzle.rules.digits = random.pick(Lines{"0,2,4,6", "1,2,3,5,9"});
    solved += check_against_reference(puzzle) > 0 ? 1 : 0;
  }
  CHECK(solved > rounds(300) / 3);
}

TEST_CASE("bounds on the digits lose no filling") {
  for (const char* text :
       {"AB + BA = CAC", "AB - CA + 7 = B?", "AB * C = D?", "A / B + C / D = 1", "A ^ B = C?",
        "(A - B) ^ 3 = -C", "A / (B - C) = D", "(A + B) * (C - ?) = 0", "2 ^ (A - B) = 1 / C",
        "(A - B) ^ (-2) = 1 / C", "A ^ 40 = B ^ 20", "((A ^ 30) ^ 30) ^ 30 = B", "0 / (A - A) = ?",
        "A00000000000000000000B - B00000000000000000000A = C9999999999999999999??"}) {
    check_against_reference({text, {.digits = "0,1,2,3,4,8,9"}});
  }
  CHECK(check_against_reference({"A? * B = ?A"}) > 0);
}

TEST_CASE("the backward search finds what brute force does") {
  int solved = 0;
  for (int round = 0; round < rounds(12); ++round) {
    Random random(round);
    FillPuzzle puzzle{"", {.operators = "+-*/^", .parens = round % 3 == 1, .left_to_right = round % 3 == 2}};
    puzzle.rules.whole = random.percent(30);
    puzzle.text = random_side(random, puzzle.rules.parens ? 5 : 7, puzzle.rules, 100);
    puzzle.text = with_right_side(random, puzzle.text, puzzle.rules);
    REQUIRE(blanks::suits_meeting(blanks::templates_of(puzzle)[0]));
    solved += check_against_reference(puzzle) > 0 ? 1 : 0;
  }
  CHECK(solved > 0);
  const FillPuzzle mixed{"2 _ 3 _ A _ 0 _ 5 = -(1 + 1) _ 3 _ 4", {.digits = "1,6"}};
  REQUIRE(blanks::suits_meeting(blanks::templates_of(mixed)[0]));
  CHECK(check_against_reference(mixed) > 0);
}

TEST_CASE("operator blanks are counted as the digits' puzzle counts them") {
  const Outcome digits = shell("getting100 $(seq -s, 16) '+-*/' 100 --any -c");
  CHECK(count_fillings({gaps_up_to(16) + " = 100"}).count + '\n' == digits.out);
}

TEST_CASE("rows of Nerdle are those that brute force finds") {
  for (const char* row :
       {R"(???=?)", R"(1??=??)", "?-?=??", "9??3?3", R"(?2-??=?)", "1?/?*?=?", "0+?=?", "-?+?=?"}) {
    CAPTURE(row);
    CHECK(as_set(filled({row, {.nerdle = true}})) == reference::nerdle_rows(row));
  }
}

TEST_CASE("published puzzles have their published answers") {
  // Dudeney, 1924.
  check_prints("fill 'SEND + MORE = MONEY'", 0, "9567 + 1085 = 10652\n");
  // The Vietnamese snake puzzle, for which floating point finds fewer.
  check_prints("fill '? + 13 * ? / ? + ? + 12 * ? - ? - 11 + ? * ? / ? - 10 = 66' --digits 1..9 -c", 0,
               "136\n");
  // pedrokkrause/Nerdle-Equations; the shorter rows were computed for this project.
  check_prints(R"(fill '????????' --game nerdle -c)", 0, "17723\n");
  for (const auto& [size, count] : {std::pair{5U, "127"}, {6U, "206"}, {7U, "6661"}})
    CHECK(count_fillings({std::string(size, '?'), {.nerdle = true}}).count == count);
  // LeetCode 241.
  CHECK(shell("getting100 fill '2 * 3 - 4 * 5' --parens | sed 's/.*= //' | sort -n").out ==
        "-34\n-14\n-10\n10\n");
  // Advent of Code 2024, day 7.
  check_prints("fill '81 _ 40 _ 27 = 3267' --left-to-right --ops '+*' -c", 0, "2\n");
}

TEST_CASE("a template is read as it is printed") {
  const auto only = [](const std::string& text, const FillRules& rules = {}) {
    const Lines lines = filled({text, rules});
    return lines.size() == 1 ? lines[0] : std::to_string(lines.size()) + " fillings";
  };
  CHECK(only("8___4=2") == "8 / 4 = 2");
  CHECK(only("Send+more=MONEY") == "9567 + 1085 = 10652");
  CHECK(only("?x3=12") == "4 * 3 = 12");
  CHECK(only("TWO X TWO = THREE") == "138 * 138 = 19044");
  CHECK(only("AAxA = 99") == "33 * 3 = 99");
  CHECK(only("six + seven + seven = twenty") == "650 + 68782 + 68782 = 138214");
  CHECK(only("x x x = 49") == "7 * 7 = 49");
  CHECK(only("[9 − ?] ÷ 2 × 3 = 2**3 + 1") == "(9 - 3) / 2 * 3 = 2 ^ 3 + 1");
  CHECK(only("８ ＿ ４ ＝ ２") == "8 / 4 = 2");
  CHECK(only("1 _ -2 = 3") == "1 - (-2) = 3");
  CHECK(only("-2 ^ 2") == "-2 ^ 2 = -4");
  CHECK(only("-2 ^ 2", {.parens = true}) == "(-2) ^ 2 = 4");
  CHECK(only("1 + -2 * 3", {.left_to_right = true}) == "(1 + (-2)) * 3 = -3");
  CHECK(only("?? * 0 = 0?") == "0 fillings");
  CHECK(only("4294967296 * 4294967296 = ?") == "0 fillings");
  CHECK(only(repeated("(", 498) + "?" + repeated(")", 498) + " = 7") == "7 = 7");
  CHECK(count_fillings({repeated("A + ", 498) + "A = ??9?"}).count == "7");
}

TEST_CASE("a bad template's error points at the character") {
  check_refuses("fill", "TEMPLATE");
  check_refuses("fill '1 × 2 % 3'", "'%' at character 7");
  check_refuses("fill '1 + = 2'", "'=' at character 5");
  check_refuses("fill '1 = 1 = 1'", "'=' at character 7");
  check_refuses("fill '1 2 = 3'", "'2' at character 3");
  check_refuses("fill '2 * (1 _ 2 = 6'", "'(' at character 5");
  check_refuses("fill '1 _ 2) = 3'", "')' at character 6");
  check_refuses("fill '1.5 _ 2 = 3'", "'.' at character 2");
  check_refuses("fill '1 _ 2 ='", "ends too soon");
  check_refuses("fill 'ABCDEF + GHIJK = L'", "'K' at character 14");
  check_refuses("fill '" + std::string(65, '?') + " = 1'", "limit of 64 blanks");
  check_refuses("fill " + repeated("1+", 500) + "1", "limit of 1000");
  check_refuses("fill '? + ? = ?' --digits 1,2", "--digits");
  check_refuses("fill '? = 1' --digits 1..10", "'1..10'");
  check_refuses("fill '(1 _ 2) _ 3 = 6' --parens", "--parens");
  check_refuses("fill '1 _ 2 = 3' --parens --left-to-right", "--left-to-right");
  check_refuses(R"(fill '????' --game nerdle)", "5 to 8");
  check_refuses("fill '2^?=8' --game nerdle", "'^' at character 2");
  check_refuses("fill '1 _ 2' --check '1 + 2'", "no =");
}

TEST_CASE("an answer gets the first verdict that applies") {
  struct Case {
    FillPuzzle puzzle;
    std::vector<std::pair<std::string, std::string>> verdicts;
  };
  const std::vector<Case> cases{
      {{"8 _ 4 _ 2 = 4"},
       {{"8 ÷ 4 + 2", "right"},
        {"Answer: 4 = (8 / 4) x 2", "right"},
        {"8 / 4 + 2 = 2 + 2 = 4", "right"},
        {"8 / 4 + 2 = 2 + 3 = 4", "value"},
        {"8 - 4 - 2", "value"},
        {"8 - 4 - 2 = 2", "numbers"},
        {"4 * 8 / 2", "numbers"},
        {"8 / 2", "numbers"},
        {"8 / (4 - 2)", "operators"},
        {"8 ^ 4 + 2", "operators"},
        {"-8 + 4 * 2", "operators"},
        {"8 - sqrt(4) - 2", "operators"},
        {"", "unreadable"},
        {"none", "solvable"},
        {"no solution for 4", "solvable"},
        {"no solution for 5", "unreadable"}}},
      {{"8 _ 4 = 5"}, {{"impossible", "right"}}},
      {{"2 _ 3 = 4 + 2"}, {{"2 * 3 = 6", "right"}, {"2 * 3 = 4 * 2", "operators"}}},
      {{"AB + C = BA"},
       {{"12 + 9 = 21", "right"},
        {"12 + 9", "numbers"},
        {"11 + 0 = 11", "numbers"},
        {"12 + 9 = 31", "numbers"},
        {"01 + 9 = 10", "numbers"},
        {"12 - 9 = 21", "operators"},
        {"12 + 8 = 21", "value"}}},
      {{"? + ? = 4", {.digits = "1..4"}}, {{"1 + 3", "right"}, {"2 + 2", "numbers"}, {"0 + 4", "numbers"}}},
      {{"1 _ 2 _ 4 = 2", {.whole = true}}, {{"1 / 2 * 4", "steps"}}},
      {{"1 _ 0 = 1"}, {{"1 / 0", "steps"}}},
      {{"-2 _ 2 _ 1 = 4", {.operators = "*^", .parens = true}},
       {{"(-2) ^ (2 * 1)", "right"},
        {"-(2 * 2) * 1", "value"},
        {"-2 ^ 2 * 1", "operators"},
        {"2 * 2 * 1", "operators"}}},
      {{"81 _ 40 _ 27 = 3267", {.left_to_right = true}},
       {{"81 + 40 * 27", "right"}, {"(81 + 40) * 27", "right"}, {"81 + (40 * 27)", "operators"}}},
      {{"????????", {.nerdle = true}}, {{"48-32=16", "right"}, {"48-32=17", "value"}, {"1+2=3", "numbers"}}},
  };
  for (const auto& [puzzle, verdicts] : cases) {
    for (const auto& [answer, verdict] : verdicts) {
      CAPTURE(puzzle.text, answer);
      CHECK(verdict_on(puzzle, answer) == verdict);
    }
  }
  CHECK(verdict_on({"8 _ 4 _ 2 = 4"}, "I think that 8 / 4 + 2 = 4 works.", true) == "right");
}

TEST_CASE("of all ways to fill a template, the judge passes just the true ones") {
  for (int round = 0; round < rounds(100); ++round) {
    Random random(round);
    FillPuzzle open{"", random_rules(random)};
    open.text = random_side(random, 3, open.rules, 70);
    const FillPuzzle puzzle{with_right_side(random, open.text, open.rules), open.rules};
    const std::string right = puzzle.text.substr(puzzle.text.find(" = "));
    const std::multiset<std::string> solutions = reference::fillings(puzzle);
    CAPTURE(puzzle.text, open.rules.parens, open.rules.left_to_right, open.rules.whole);
    for (const std::string& line : solutions) CHECK(verdict_on(puzzle, line) == "right");
    open.rules.whole = false;
    for (const std::string& line : contains(right, "_") ? Lines() : filled(open)) {
      const std::string answer = line.substr(0, line.find(" = ")) + right;
      CAPTURE(answer);
      CHECK((verdict_on(puzzle, answer) == "right") == solutions.contains(answer));
    }
  }
}

TEST_CASE("threads change nothing") {
  for (const FillPuzzle& puzzle : {FillPuzzle{"???? * ??? = 1?3???"}, FillPuzzle{"?? _ ? _ ? _ ?? = 777"}}) {
    REQUIRE(blanks::suits_threads(blanks::templates_of(puzzle)[0]));
    const Lines lines = filled(puzzle, {.jobs = 1});
    CHECK(lines.size() > 10);
    CHECK(filled(puzzle, {.jobs = 4}) == lines);
    CHECK(count_fillings(puzzle, {.jobs = 4}).count == std::to_string(lines.size()));
  }
}

TEST_CASE("a search that is too large streams, stops and gives up") {
  const std::string digits = "???????? + ???????? = ????????";
  const std::string operators = gaps_up_to(60) + " = 100";
  for (const std::string& text : {digits, operators, gaps_up_to(60)}) {
    CAPTURE(text);
    int wanted = 3;
    const Summary some =
        Solver({.jobs = 2}).solve(FillPuzzle{text}, {}, Question::solutions, [&](const Answer&) {
          return --wanted > 0;
        });
    CHECK(some.stopped);
    CHECK(wanted == 0);
    CHECK(count_fillings({text}, {.jobs = 2, .time_limit = std::chrono::milliseconds(10)})
              .gave_up.value_or(GaveUp{Limit::machine})
              .limit == Limit::time);
  }
  CHECK(count_fillings({digits}, {.jobs = 2, .on_progress = [](std::size_t) { return false; }}).stopped);
  CHECK(count_fillings({operators}, {.max_memory = 1 << 20}).gave_up.value_or(GaveUp{Limit::machine}).limit ==
        Limit::memory);

  // An odd sum of 1 to 60 is ruled out in one piece.
  CHECK(filled({gaps_up_to(60) + " = 101", {.operators = "+-"}}).empty());

  const FillPuzzle smaller{gaps_up_to(9) + " = 100"};
  CHECK(as_set(filled(smaller, {.max_memory = 1 << 10})) == as_set(filled(smaller)));

  const Outcome outcome = shell("getting100 fill '" + digits + "' -c --time-limit 0.01");
  CHECK(outcome.status == 3);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, "time limit"));
}

TEST_CASE("fill answers each question, in each format") {
  check_prints("fill 8 _ 4 _ 2 = 4", 0, "8 / 4 + 2 = 4\n8 / 4 * 2 = 4\n");
  check_prints("fill 8 _ 4 _ 2 = 4 -f", 0, "8 / 4 + 2 = 4\n");
  check_prints("fill 8 _ 4 _ 2 = 4 -q", 0, "");
  check_prints("fill 8 _ 4 = 5", 1, "");
  check_prints("fill 8 _ 4 = 5 -f", 1, "no solution\n");
  check_prints("fill 8 _ 4 = 5 -c", 1, "0\n");
  check_prints("fill '8 _ 4 = -1 * -2' --format unicode", 0, "8 ÷ 4 = −1 × (−2)\n");
  check_prints("fill '8?4=2' --game nerdle --format unicode", 0, "8÷4=2\n");
  check_prints("fill '8 _ 4 = 1 + 1' --format json", 0,
               R"({"expression":"8 / 4","equals":"1 + 1","value":"2","match":true})"
               "\n");
  check_prints("fill '1 / 2' --format json", 0,
               R"({"expression":"1 / 2","equals":null,"value":"1/2","match":true})"
               "\n");
  check_prints("fill 8 _ 4 = 2 -c --format json", 0, "{\"count\":\"1\"}\n");
  check_prints("fill 8 _ 4 = 2 --check 8/4", 0, "right: 8 / 4 = 2\n");
  check_prints("fill 8 _ 4 = 2 --check 8-4", 1, "wrong: makes 4, not 2\n");

  const Outcome batch = shell("getting100 fill --batch -", "A + A = BC + 19\n1 % 2\n8 _ 4 = 2\n");
  CHECK(batch.status == 2);
  CHECK(batch.out == "8 _ 4 = 2\t8 / 4 = 2\n");
  CHECK(contains(batch.err, ":2: '%'"));
}

}  // namespace getting100::test
