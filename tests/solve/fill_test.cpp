// The searches for templates: against brute force, against published answers, and at their limits.
#include "reference/fill.hpp"

#include "core/math/numeral.hpp"
#include "core/template/enclosure.hpp"
#include "solve/fill/meet.hpp"
#include "solve/fill/walk.hpp"
#include "support/expect.hpp"
#include "support/fillings.hpp"
#include "support/random.hpp"

namespace getting100::test {
namespace {

std::multiset<std::string> as_set(const Lines& lines) {
  return {lines.begin(), lines.end()};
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
  // Parentheses could give a printed power an irrational value, which the reference solver does not have.
  std::string printed = rules.operators;
  if (rules.parens && !rules.whole) std::erase(printed, '^');
  std::string text = random.percent(15) ? "-" : "";
  for (std::size_t i = 0; i < numbers; ++i) {
    if (i > 0) text += {' ', random.percent(blank_percent) ? '_' : random.pick(printed), ' '};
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

bool is_met(const FillPuzzle& puzzle) {
  return templates::suits_meeting(templates::templates_of(puzzle)[0], 0);
}

std::string described(const FillPuzzle& puzzle) {
  const FillRules& rules = puzzle.rules;
  return puzzle.text + ", of " + rules.operators + ", digits " + rules.digits + ", from " + rules.from +
         (rules.reuse ? ", reuse" : "") + (rules.parens ? ", parens" : "") +
         (rules.left_to_right ? ", left to right" : "") + (rules.whole ? ", whole" : "") + ", within " +
         std::to_string(rules.max_power_digits);
}

/// The one line for a question, or an empty one. The judge must pass it, in either kind of signs.
std::string one_line(const FillPuzzle& puzzle, Question question) {
  std::string line;
  Solver().solve(puzzle, {}, question, [&](const Answer& answer) {
    CHECK(line.empty());
    line = answer.equation.filling;
    if (line.empty() || puzzle.text.find_first_of("=<>") == std::string::npos) return true;
    for (const std::string& printed : {line, to_unicode(answer.equation)}) {
      CAPTURE(printed);
      CHECK(verdict_on(puzzle, printed, {.nearest = question == Question::nearest}) == "right");
    }
    return true;
  });
  return line;
}

/// Returns how many fillings there are.
std::size_t check_fillings(const FillPuzzle& puzzle, const std::multiset<std::string>& wanted) {
  CAPTURE(described(puzzle));
  Lines on_one_side_only;
  std::ranges::set_symmetric_difference(as_set(filled(puzzle)), wanted, std::back_inserter(on_one_side_only));
  CHECK(on_one_side_only.empty());
  CHECK(count_fillings(puzzle).count == std::to_string(wanted.size()));
  const std::string first = one_line(puzzle, Question::first);
  CHECK((wanted.empty() ? first.empty() : wanted.contains(first)));
  return wanted.size();
}

std::size_t check_against_reference(const FillPuzzle& puzzle) {
  return check_fillings(puzzle, reference::fillings(puzzle));
}

/// For a template whose last side is to be made largest, smallest, and nearest to the target.
void check_extremes(const FillPuzzle& puzzle, int target) {
  const std::map<std::string, mpq_class> lines = reference::last_values(puzzle);
  const auto printed = [&](const mpq_class& value) {
    return contains(puzzle.text, ".") ? decimal_if_exact(Value::parse(value.get_str())) : value.get_str();
  };
  const auto least_by = [&](const auto& key) {
    std::multiset<std::string> least;
    const auto best =
        std::ranges::min_element(lines, {}, [&](const auto& entry) { return key(entry.second); });
    for (const auto& [line, value] : lines) {
      if (value == best->second) least.insert(line + " = " + printed(value));
    }
    return least;
  };
  check_fillings({puzzle.text + " = min", puzzle.rules},
                 least_by([](const mpq_class& value) { return value; }));
  check_fillings({puzzle.text + " = max", puzzle.rules},
                 least_by([](const mpq_class& value) { return mpq_class(-value); }));
  const std::multiset<std::string> nearest =
      least_by([&](const mpq_class& value) { return std::pair(mpq_class(abs(value - target)), value); });
  const FillPuzzle aimed{puzzle.text + " = " + std::to_string(target), puzzle.rules};
  CAPTURE(described(aimed));
  const std::string line = one_line(aimed, Question::nearest);
  CHECK((nearest.empty() ? line.empty() : nearest.contains(line)));
}

/// A list of digits or whole numbers, perhaps with some twice.
FillRules rules_with_list(Random& random) {
  FillRules rules = random.percent(50) ? random_rules(random) : FillRules();
  rules.reuse = random.percent(25);
  const bool has_digits = random.percent(60);
  std::string& list = has_digits ? rules.digits : rules.from;
  const int lowest = !has_digits && random.percent(40) ? -4 : 0;
  for (std::size_t items = random.between(4, 6); items > 0; --items)
    list += std::to_string(lowest + static_cast<int>(random.between(0, has_digits ? 9 : 14))) +
            (items > 1 ? "," : "");
  return rules;
}

std::string side_with_letters(Random& random, const FillRules& rules) {
  std::string text;
  for (std::size_t numbers = random.between(1, 3); numbers > 0; --numbers) {
    if (!text.empty()) text += {' ', random.percent(7) ? '_' : random.pick("++-*" + rules.operators), ' '};
    text += random.text("AABBCCD1", rules.from.empty() ? random.between(1, 2) : 1);
    if (rules.from.empty() && random.percent(8)) text += '.' + random.text("ABC5", 1);
    if (text.size() == 1 && random.percent(10)) text += '!';
  }
  return text;
}

/// Statements that one choice of the letters often makes true.
FillPuzzle random_system(Random& random) {
  FillPuzzle puzzle{"", rules_with_list(random)};
  for (std::size_t statements = random.between(1, 3); statements > 0; --statements) {
    puzzle.text += (puzzle.text.empty() ? "" : "; ") + side_with_letters(random, puzzle.rules);
    if (random.percent(35)) {
      puzzle.text +=
          random.pick(Lines{" = ", " < ", " > ", " <= ", " >= "}) + side_with_letters(random, puzzle.rules);
      if (random.percent(70)) continue;
    }
    const std::map<std::string, mpq_class> lines = reference::last_values(puzzle);
    const mpq_class value = lines.empty() ? 1 : random.pick(lines).second;
    const bool is_short = value.get_str().size() < 20;
    puzzle.text +=
        random.pick(Lines{" = ", " = ", " = ", " <= ", " > "}) + (is_short ? value.get_num().get_str() : "1");
    if (is_short && value.get_den() != 1) puzzle.text += " / " + value.get_den().get_str();
  }
  return puzzle;
}

/// A sum for each row, column and diagonal.
std::string magic_square(std::size_t order) {
  const std::string sum = " = " + std::to_string(order * (order * order + 1) / 2);
  std::string text;
  const auto add_line = [&](std::size_t first, std::size_t stride) {
    for (std::size_t i = 0; i < order; ++i)
      text += {i > 0 ? '+' : ';', static_cast<char>('A' + first + i * stride)};
    text += sum;
  };
  for (std::size_t row = 0; row < order; ++row) add_line(row * order, 1);
  for (std::size_t column = 0; column < order; ++column) add_line(column, order);
  add_line(0, order + 1);
  add_line(order - 1, order - 1);
  return text.substr(1);
}

}  // namespace

TEST_CASE("random templates have the fillings that brute force finds") {
  int solved = 0;
  for (int round = 0; round < rounds(300); ++round) {
    Random random(round);
    FillPuzzle puzzle{"", random_rules(random)};
    puzzle.text = random_side(random, random.between(2, 4), puzzle.rules, 40);
    if (random.percent(85)) puzzle.text = with_right_side(random, puzzle.text, puzzle.rules);
    blank_digits(random, random.between(0, 2), puzzle.text);
    if (random.percent(30)) puzzle.rules.digits = random.pick(Lines{"0,2,4,6", "1,2,3,5,9"});
    if (templates::templates_of(puzzle)[0].has_missing_number) puzzle.rules.digits = "0,1,2,3,4,5,6,7,8,9";
    solved += check_against_reference(puzzle) > 0 ? 1 : 0;
  }
  CHECK(solved > rounds(300) / 3);
}

TEST_CASE("random systems have the fillings that brute force finds") {
  int solved = 0;
  for (int round = 0; round < rounds(200); ++round) {
    Random random(round);
    solved += check_against_reference(random_system(random)) > 0 ? 1 : 0;
  }
  CHECK(solved > rounds(200) / 3);
}

TEST_CASE("the largest, smallest and nearest are those that brute force finds") {
  for (int round = 0; round < rounds(80); ++round) {
    Random random(round);
    FillPuzzle puzzle = random.percent(40) ? random_system(random) : FillPuzzle{"", rules_with_list(random)};
    puzzle.text += (puzzle.text.empty() ? "" : "; ") + side_with_letters(random, puzzle.rules);
    check_extremes(puzzle, static_cast<int>(random.between(0, 60)));
  }
  for (const FillPuzzle& puzzle : {FillPuzzle{"3 _ 1 _ 4 _ 1 _ 5 _ 9 _ 2"},
                                   {"3 _ 1 _ 4 _ 0 _ 5 _ 9 _ 2", {.whole = true}},
                                   {"2 _ 7 _ 1 _ 8 _ 2", {.parens = true}},
                                   {"3 _ 1 _ 4 _ 2 = 5 _ 9 _ 2 _ 6"}}) {
    REQUIRE(is_met({puzzle.text + " = max", puzzle.rules}));
    check_extremes(puzzle, 137);
  }
  // Each of these would take for ever, if the bound rose by one filling at a time.
  CHECK(filled({"?????????????? = max"}) == Lines{"99999999999999 = 99999999999999"});
  CHECK(filled({"????? * ????? = max", {.digits = "0..9"}}).size() == 2);
}

TEST_CASE("surds are compared by their size") {
  CHECK(filled({"√A * B = max", {.digits = "2,3,4"}}) == Lines{"sqrt(3) * 4 = sqrt(48)"});
  CHECK(filled({"√√A > B / 2 > √2", {.from = "3,5,6"}}) == Lines{"sqrt(sqrt(6)) > 3 / 2 > sqrt(2)"});
  CHECK(one_line({"√A = 2", {.digits = "2,3,5"}}, Question::nearest) == "sqrt(5) = sqrt(5)");
  CHECK(one_line({"√A = 2", {.digits = "3,6"}}, Question::nearest) == "sqrt(3) = sqrt(3)");
  CHECK(one_line({"A * √2 = 0", {.from = "-1,1"}}, Question::nearest) == "(-1) * sqrt(2) = -sqrt(2)");
  CHECK(one_line({"1 + (√2 _ √2) = 1"}, Question::first) == "1 + sqrt(2) - sqrt(2) = 1");
  CHECK(count_fillings({"√???? = ??"}).count == "68");
}

TEST_CASE("a missing number is any that a list of candidates would give, and more") {
  for (int round = 0; round < rounds(150); ++round) {
    Random random(round);
    FillPuzzle listed{"", random_rules(random)};
    listed.rules.from = "-12,-8,-4,-3,-2,-1,0,1,2,3,4,5,6,8,9,16";
    const std::string side = random_side(random, 2, listed.rules, 0);
    const std::string sign{' ', random.pick(listed.rules.operators), ' '};
    listed.text = random.percent(50) || side[0] == '-' ? side + sign + 'N' : ('N' + sign).append(side);
    if (listed.text.ends_with("^ N") && side.find('^') != std::string::npos)
      continue;  // `4 ^ 21 ^ -1` is irrational
    listed.text = with_right_side(random, listed.text, listed.rules);
    std::ranges::replace(listed.text, '_', '+');
    FillPuzzle missing = listed;
    missing.rules.from.clear();
    CAPTURE(described(missing));
    const std::multiset<std::string> candidates = reference::fillings(listed);
    try {
      const std::multiset<std::string> lines = as_set(filled(missing));
      CHECK(std::ranges::includes(lines, candidates));
      for (const std::string& line : lines) CHECK(verdict_on(missing, line) == "right");
    } catch (const RuleError&) {
      CHECK(candidates.size() > 3);
    }
  }
}

TEST_CASE("bounds and remainders lose no filling") {
  for (const char* text :
       {"AB + BA = CAC", "AB - CA + 7 = B?", "AB * C = D?", "A / B + C / D = 1", "A ^ B = C?",
        "(A - B) ^ 3 = -C", "A / (B - C) = D", "(A + B) * (C - ?) = 0", "2 ^ (A - B) = 1 / C",
        "(A - B) ^ (-2) = 1 / C", "A ^ 40 = B ^ 20", "((A ^ 30) ^ 30) ^ 30 = B", "0 / (A - A) = ?",
        "A00000000000000000000B - B00000000000000000000A = C9999999999999999999??"}) {
    check_against_reference({text, {.digits = "0,1,2,3,4,8,9"}});
  }
  for (const char* text :
       {"A? * B = ?A", "?? * ?7 = ??9", "AB * AB = CAB", "A + B + C = 12; A + 2 = B + C; B < C"})
    CHECK(check_against_reference({text}) > 0);
  const FillRules wide{.from = "-1000000000000,-20,-3,3,4,5,12,13,20,21,29,1000000000000"};
  for (const char* text :
       {"A ^ 2 + B ^ 2 = C ^ 2", "A * B < C - 400", "A / B > C / 2", "A + B = 0; A * C > B"})
    CHECK(check_against_reference({text, wide}) > 0);
  // OEIS A224921 counts the right triangles with sides below 101.
  CHECK(count_fillings({"A² + B² = C²; A < B", {.from = "1..100"}}).count == "52");
}

TEST_CASE("remainders rule out at once what bounds cannot") {
  for (const char* text :
       {"?????????1 + ?????????1 = ?????????3", "??????????? * 2 = ??????????? * 2 + 1",
        "????????? * ???????2 = ????????????????7", "????????11 + ????????11 = ????????32"})
    CHECK(count_fillings({text}, {.time_limit = std::chrono::seconds(60)}).count == "0");
}

TEST_CASE("the backward search finds what brute force does") {
  int solved = 0;
  for (int round = 0; round < rounds(9); ++round) {
    Random random(round);
    FillPuzzle puzzle{"", {.operators = "+-*/^", .parens = round % 3 == 1, .left_to_right = round % 3 == 2}};
    puzzle.rules.whole = random.percent(30);
    puzzle.text = random_side(random, puzzle.rules.parens ? 5 : 7, puzzle.rules, 100);
    puzzle.text = with_right_side(random, puzzle.text, puzzle.rules);
    REQUIRE(is_met(puzzle));
    solved += check_against_reference(puzzle) > 0 ? 1 : 0;
  }
  CHECK(solved > 0);
  const FillPuzzle mixed{"2 _ 3 _ A _ 0 _ 5 = -(1 + 1) _ 3 _ 4", {.digits = "1,6"}};
  REQUIRE(is_met(mixed));
  CHECK(check_against_reference(mixed) > 0);
  for (const FillPuzzle& puzzle : {FillPuzzle{"3 _ 1 _ 4 _ 1 _ 5 _ 9 _ 2 = ?", {.digits = "2,7"}},
                                   {"3 _ 1 _ 4 _ A _ 5 _ 9 _ 2 = 1B", {.digits = "2,6"}},
                                   {"3 _ 1 _ 4 _ 1 _ 5 _ 9 _ 2 = A - B", {.from = "-3,5"}},
                                   {"3! _ 1.5 _ sqrt(4) _ 1 _ 5 _ 9 _ 2 = 7"},
                                   {"3 _ 1 _ 4 = 1 _ 5 _ 2 = 2 _ 3 _ 1"},
                                   {"3 _ 1 _ 4 _ A _ 5 _ 9 _ 2 = 7; A * B > 3", {.digits = "2,3"}}}) {
    CAPTURE(puzzle.text);
    REQUIRE(is_met(puzzle));
    CHECK(check_against_reference(puzzle) > 0);
  }
}

TEST_CASE("one filling of a long template comes at once") {
  for (const FillPuzzle& puzzle : {FillPuzzle{gaps_up_to(16) + " _ 0 = 1", {.parens = true}},
                                   {"9_8_7_6_5_4_3_2_1_0 = 1", {.operators = "+-*/^", .parens = true}},
                                   {gaps_up_to(28) + " = 100", {.whole = true}},
                                   {gaps_up_to(60) + " = ???"}})
    CHECK(!one_line(puzzle, Question::first).empty());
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
  // A classic, for which Gecode finds one solution too.
  CHECK(filled({"AB * C = DE; DE + FG = HI", {.digits = "1..9"}}) == Lines{"17 * 4 = 68; 68 + 25 = 93"});
  // OEIS A006052, times 8.
  CHECK(count_fillings({magic_square(3), {.digits = "1..9"}}).count == "8");
  CHECK(count_fillings({magic_square(4), {.from = "1..16"}}).count == "7040");
  // Dudeney's 80 magic stars, times 12.
  CHECK(count_fillings({"A+C+F+H = A+D+G+K = B+C+D+E = B+F+I+L = E+G+J+L = H+I+J+K = 26", {.from = "1..12"}})
            .count == "960");
  // A classic: every digit is a prime.
  CHECK(filled({"   ???\nx   ??\n------\n  ????\n ????\n------\n ?????",
                {.digits = "2,3,5,7", .reuse = true}}) == Lines{"775 * 33 = 25575"});
  // Dudeney, twice, and OEIS A014080.
  CHECK(filled({"A^B * C^D = ABCD", {.reuse = true}}) == Lines{"2 ^ 5 * 9 ^ 2 = 2592"});
  CHECK(as_set(filled({"??? * ?? = ?? * ?? = max", {.digits = "1..9"}})) ==
        as_set({"532 * 14 = 76 * 98 = 7448", "532 * 14 = 98 * 76 = 7448"}));
  CHECK(filled({"A! + B! + C! = ABC"}) == Lines{"1! + 4! + 5! = 145"});
  // LeetCode 241.
  CHECK(shell("getting100 fill '2 * 3 - 4 * 5' --parens | sed 's/.*= //' | sort -n").out ==
        "-34\n-14\n-10\n10\n");
  // Advent of Code 2024, day 7.
  check_prints("fill '81 _ 40 _ 27 = 3267' --left-to-right --ops '+*' -c", 0, "2\n");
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

TEST_CASE("whatever is printed as a solution is judged right") {
  const Lines numbers{"2",        "3",  "0",    "?",   "A",        "1.5",     "?.5",      "4²",
                      "√4",       "√2", "3!",   "-2",  "-(3 _ 4)", "(A _ 2)", "2(1 _ B)", "\\frac{A}{2}",
                      "√(1 _ 3)", "-A", "(-3)", ".(3)"};
  std::size_t lines = 0;
  for (int round = 0; round < rounds(300); ++round) {
    Random random(round);
    FillPuzzle puzzle{random.pick(numbers), random_rules(random)};
    for (std::size_t more = random.between(1, 2); more > 0; --more)
      puzzle.text += " _ " + random.pick(numbers);
    puzzle.text +=
        random.pick(Lines{" > ", " <= ", " = ", " = 2 _ "}) + random.pick(Lines{"1", "2 _ 2", "C", "-4"});
    if (random.percent(30) && !contains(puzzle.text, "?.")) {
      puzzle.rules.from = "-2,0,1,2,3,10";
    } else {
      puzzle.rules.digits = "0,1,2,3,4,8";
    }
    if (contains(puzzle.text, "(") || contains(puzzle.text, "{")) puzzle.text += "; 1 + 1 > 0";
    CAPTURE(described(puzzle));
    int most = 12;
    Solver().solve(puzzle, {}, Question::solutions, [&](const Answer& answer) {
      if (answer.kind == Answer::Kind::gave_up) return false;  // as for `4 ^ (2 / 3!)`
      for (const std::string& line : {std::string(answer.equation.filling), to_unicode(answer.equation)}) {
        CAPTURE(line);
        CHECK(verdict_on(puzzle, line) == "right");
      }
      ++lines;
      return --most > 0;
    });
  }
  CHECK(lines > 100);
}

TEST_CASE("whole steps are bounded and tested without losing a filling") {
  int solved = 0;
  for (int round = 0; round < rounds(40); ++round) {
    Random random(round);
    FillPuzzle puzzle{"A", {.whole = true}};
    const bool has_digits = random.percent(60);
    (has_digits ? puzzle.rules.digits : puzzle.rules.from) = has_digits ? "0,1,2,4,6" : "-2,0,1,3,12";
    for (const char letter : std::string("BCD")) {
      if (!has_digits || random.percent(70)) puzzle.text += {' ', random.pick(std::string("+--*//")), ' '};
      puzzle.text += letter;
    }
    check_extremes(puzzle, static_cast<int>(random.between(0, 30)));
    puzzle.text +=
        random.pick(Lines{" > ", " < ", " = ", " >= "}) + random.pick(Lines{"2", "A", "B - 1", "C / 2"});
    solved += check_against_reference(puzzle) > 0 ? 1 : 0;
  }
  CHECK(solved > rounds(40) / 3);
  check_against_reference({"A.B + C / 2 > 2", {.digits = "0,1,2,4,6", .whole = true}});
  CHECK(contains(one_line({"????? - ????? = min", {.whole = true}}, Question::first), " = 0"));
  CHECK(contains(one_line({"??????? / ?????? = min", {.whole = true}}, Question::first), " = 2"));
  CHECK(one_line({"??? / ??? / ??? = max", {.whole = true}}, Question::first).empty());
}

TEST_CASE("an enclosure holds the exact result of each step") {
  using templates::Enclosure;
  const Lines numbers{"0",
                      "1",
                      "-1",
                      "2",
                      "-3",
                      "7",
                      "20",
                      "1/3",
                      "-22/7",
                      "1/2",
                      "9/4",
                      "9007199254740993",
                      "-9223372036854775807",
                      "123456789012345678901234567890",
                      "1/123456789012345678901234567890"};
  int checked = 0;
  for (int round = 0; round < rounds(4000); ++round) {
    Random random(round);
    const auto pick = [&] {
      const Value value = Value::parse(random.pick(numbers));
      return random.percent(5) ? power(value, random.percent(50) ? 400 : -401, 100'000) : value;
    };
    const std::array values{pick(), pick(), pick(), pick()};
    if (!std::ranges::all_of(values, &Value::exists)) continue;
    const auto op = static_cast<Operator>(random.between(0, operator_table.size() - 1));
    const Value exact = apply(op, values[0], values[1], {.max_power_digits = 6000, .surd_roots = 1});
    if (!exact.exists()) continue;
    const auto around = [&](std::size_t i) {
      return Enclosure::of(values[i]).joined(Enclosure::of(values[random.percent(50) ? i : i + 2]));
    };
    CAPTURE(round);
    CHECK(may_relate(enclose(op, around(0), around(1)), Relation::equal, Enclosure::of(exact)));
    ++checked;
  }
  CHECK(checked > rounds(4000) / 2);
}

TEST_CASE("bounds under roots, factorials and exponents lose no filling") {
  for (const char* side :
       {"A ^ B - C ^ D", "AB / C ^ D", "A! - B * C! + D", "(A - B) ^ C * D", "2 ^ (A - B) + CD"}) {
    const FillPuzzle puzzle{side, {.digits = "0,1,2,3,5"}};
    check_extremes(puzzle, 17);
    for (const char* end : {" > 20", " <= 1", " = 1", " = D"})
      check_against_reference({puzzle.text + end, puzzle.rules});
  }
  // The same statements without a root go to the sieve.
  for (const auto& [rooted, squared] : {std::pair{"√???? > 97", "???? > 97 ^ 2"},
                                        {"√ABCDE = FGH", "ABCDE = FGH ^ 2"},
                                        {"√ABC <= DE / 3", "ABC <= (DE / 3) ^ 2"}})
    CHECK(count_fillings({rooted}).count == count_fillings({squared}).count);
  CHECK(filled({"√???????????? = max"}).size() == 1);
  CHECK(filled({"√???????????? = 654321"}) == Lines{"sqrt(428135971041) = 654321"});
  CHECK(filled({"√????????? = max", {.digits = "1..9", .whole = true}}) == Lines{"sqrt(923187456) = 30384"});
}

TEST_CASE("bounds on open operators lose no filling of an inequality") {
  for (int round = 0; round < rounds(30); ++round) {
    Random random(round);
    FillPuzzle puzzle{"", random_rules(random)};
    puzzle.rules.operators = random.percent(80) ? "+-*/" : "+-/^";
    puzzle.text = random_side(random, puzzle.rules.parens ? 4 : 5, puzzle.rules, 100);
    const std::string equation = with_right_side(random, puzzle.text, puzzle.rules);
    const std::string other = equation.substr(equation.find('=') + 2);
    const std::string sign = random.pick(Lines{" > ", " < ", " >= ", " <= "});
    puzzle.text = random.percent(50) ? std::string(puzzle.text).append(sign).append(other)
                                     : (other + sign).append(puzzle.text);
    check_against_reference(puzzle);
  }
  CHECK(check_against_reference({"2 _ 7 _ 1 _ 8 _ 2 >= 252", {.parens = true}}) > 0);
  for (const char* text : {"9 _ 1 _ 8 _ 7 _ 6 _ 5 > 99999", "-15000 >= 9 _ 1 _ 8 _ 7 _ 6 _ 5",
                           "9 _ 1 _ 8 _ 7 _ 6 _ 5 >= 16800"}) {
    const FillPuzzle puzzle{text, {.parens = true}};
    CHECK(one_line(puzzle, Question::first).empty() == filled(puzzle).empty());
  }
  CHECK(count_fillings({gaps_up_to(20) + " > 2432902008176640000"}).count == "1");
}

TEST_CASE("counts from the sieve's caches are those of all permutations") {
  for (int round = 0; round < rounds(8); ++round) {
    Random random(round);
    const std::string signs = '+' + random.text("++-*", 8);
    const bool whole = random.percent(50);
    std::map<int, int> ways;
    std::array items{1, 2, 3, 4, 5, 6, 7, 8, 9};
    do {
      int sum = 0;
      int term = 0;
      bool is_natural = true;
      for (std::size_t i = 0; i < items.size(); ++i) {
        if (signs[i] != '*') sum += term;
        is_natural = is_natural && sum >= 0;
        term = signs[i] == '*' ? term * items[i] : signs[i] == '-' ? -items[i] : items[i];
      }
      if (!whole || (is_natural && sum + term >= 0)) ++ways[sum + term];
    } while (std::ranges::next_permutation(items).found);
    if (ways.empty()) continue;
    const auto [value, count] =
        *std::ranges::max_element(ways, {}, [](const auto& each) { return each.second; });
    FillPuzzle puzzle{"?", {.from = "1..9", .whole = whole}};
    for (const char sign : signs.substr(1)) puzzle.text += {sign, '?'};
    puzzle.text += " = " + std::to_string(value);
    CAPTURE(described(puzzle));
    CHECK(count_fillings(puzzle).count == std::to_string(count));
    CHECK(count_fillings(puzzle, {.max_memory = 1 << 14}).count == std::to_string(count));
  }
  // Two numbers of n digits have a sum of n digits in 8 * 10^(n-1) * (8 * 10^(n-1) + 1) / 2 ways.
  for (const unsigned jobs : {1U, 3U})
    CHECK(count_fillings({"???????????? + ???????????? = ????????????"}, {.jobs = jobs}).count ==
          "320000000000400000000000");
  const std::string letters = "A+B+C+D+E+F+G+H+I+J+K+L+M+N+O+P+Q+R+S+T";
  CHECK(filled({letters + " = 209", {.from = "1..20"}}).empty());
  CHECK(contains(one_line({letters + " = max", {.from = "1..30"}}, Question::first), " = 410"));
}

TEST_CASE("random conditions have the fillings that brute force finds") {
  const Lines properties{"whole",  "odd",  "even",           "prime",
                         "square", "cube", "a multiple of ", "an anagram of "};
  int solved = 0;
  for (int round = 0; round < rounds(160); ++round) {
    Random random(round);
    FillRules rules = rules_with_list(random);
    std::erase(rules.operators, '^');
    FillPuzzle puzzle{"", rules};
    for (std::size_t more = random.between(1, 2); more > 0; --more) {
      const std::string property = random.pick(properties);
      puzzle.text += (puzzle.text.empty() ? "" : "; ") + side_with_letters(random, rules);
      puzzle.text += (random.percent(30) ? " is not " : " is ") + property;
      if (property.ends_with(' ')) puzzle.text += side_with_letters(random, rules);
    }
    if (contains(puzzle.text, "!")) continue;
    if (random.percent(25)) {
      check_extremes({puzzle.text + "; " + side_with_letters(random, rules), rules}, 20);
      continue;
    }
    if (random.percent(40))
      puzzle.text = side_with_letters(random, rules) + random.pick(Lines{" = B; ", " > 3; "}) + puzzle.text;
    solved += check_against_reference(puzzle) > 0 ? 1 : 0;
  }
  CHECK(solved > rounds(160) / 5);
  for (const char* text :
       {"ABCD is square", "ABCD - 3000 is cube", "ABCD is a multiple of 389", "ABC / D is not whole"})
    CHECK(check_against_reference({text, {.digits = "1,2,3,5,6,7,9"}}) > 0);
}

TEST_CASE("conditions give published answers, and give up where nothing is proved") {
  // Dudeney's largest square of nine digits; the vampire numbers, OEIS A014575; the primes of five digits,
  // OEIS A006879; and the number whose first n digits are a multiple of n.
  CHECK(filled({"ABCDEFGHI = max; ABCDEFGHI is square", {.digits = "1..9"}}) ==
        Lines{"923187456 = 923187456; 923187456 is square"});
  CHECK(count_fillings({"AB * CD = EFGH; EFGH is an anagram of ABCD; AB <= CD", {.reuse = true}}).count ==
        "7");
  CHECK(count_fillings({"????? is prime"}).count == "8363");
  Solver judge;
  for (const char* answer : {"3 + 5 = 8; 3 is odd", "3 + 5 = 8; 5 is odd"})
    CHECK(check(judge, FillPuzzle{"A + B = 8; A is odd; B is odd"}, {}, answer).verdict == Verdict::right);
  CHECK(check(judge, FillPuzzle{"A + B = 8; A is odd; B is odd"}, {}, "3 + 5 = 8; 7 is odd").verdict !=
        Verdict::right);
  std::string prefixes = "ABCDEFGHIJ > 0";
  for (std::size_t n = 2; n <= 10; ++n)
    prefixes += "; " + std::string("ABCDEFGHIJ", n) + " is a multiple of " + std::to_string(n);
  CHECK(one_line({prefixes}, Question::first).starts_with("3816547290 > 0"));
  CHECK(count_fillings({"?????????? is square"}).count == "68377");

  // The largest prime of 64 bits, and composite numbers that pass for primes to the first 4 and 9 bases.
  for (const char* text :
       {"18446744073709551557 is prime", "3215031751 is not prime", "3825123056546413051 is not prime",
        "(2 ^ 61 - 1) * (2 ^ 31 - 1) is not prime", "-7 is not prime", "-8 is cube", "-4 is not square",
        "0 is a multiple of 0", "1 is not a multiple of 0", "3/2 is a multiple of 1/2",
        "√8 is a multiple of √2", "√2 is not whole", "10 is not an anagram of 1", "9 ^ 200 is square",
        "4 is a square"}) {
    CAPTURE(text);
    CHECK(count_fillings({text}).count == "1");
  }
  for (const char* text : {"2 ^ 89 - 1 is prime", "2 ^ 89 - 1 is not prime", "9 ^ 9 ^ 9 + 2 is prime"}) {
    CAPTURE(text);
    CHECK(count_fillings({text}).gave_up.has_value());
  }
  CHECK(count_fillings({"2 ^ 89 - 1 is prime; A > 9"}).count == "0");
  CHECK(filled({"x ^ 2 = 49; x is prime"}) == Lines{"7 ^ 2 = 49; 7 is prime"});
  CHECK(filled({"it + is = so; so is square; t is prime\n"}).size() ==
        filled({"IT + IS = SO\nSO is square\nT is prime"}).size());
  CHECK(one_line({"A * B = 50; A is prime; B is odd"}, Question::nearest) ==
        "5 * 9 = 45; 5 is prime; 9 is odd");
  for (const char* text : {"AB is big", "AB is prime = 13", "A = B is prime", "AB is a multiple of",
                           "is prime", "A is a multiple of B is odd"}) {
    CAPTURE(text);
    CHECK_THROWS_AS(filled({text}), InputError);
  }
}

TEST_CASE("an answer may state a condition or leave it out") {
  const FillPuzzle sum{"AB + 1 = AC; AB is prime; AC is a multiple of 7"};
  for (const char* answer :
       {"13 + 1 = 14", "14 = 13 + 1", "13 + 1 = 14; 13 is prime", "13 + 1 = 14; 14 is a multiple of 7",
        "13 14", "A=1, B=3, C=4", "Answer: 13 + 1 = 14\n13 is prime\n14 is a multiple of 7"}) {
    CAPTURE(answer);
    CHECK(verdict_on(sum, answer) == "right");
  }
  for (const char* answer : {"27 + 1 = 28", "17 + 1 = 18", "A=2, B=7, C=8"})
    CHECK(verdict_on(sum, answer) == "value");
  for (const char* answer :
       {"13 + 1 = 14; 17 is prime", "13 + 1 = 14; 13 is odd", "13 + 1 = 14; 13 is not prime"})
    CHECK(verdict_on(sum, answer) == "numbers");
  const FillPuzzle largest{"AB = max; AB is square"};
  for (const char* answer : {"81", "81 = 81", "81 = 81; 81 is square"})
    CHECK(verdict_on(largest, answer) == "right");
  for (const char* answer : {"64", "98"}) CHECK(verdict_on(largest, answer) == "value");
  CHECK(verdict_on({"AB is cube"}, "27") == "right");
  CHECK(verdict_on({"AB is cube"}, "27 is cube") == "right");
  CHECK(verdict_on({"AB is cube; A > 6"}, "impossible") == "right");
  Solver solver;
  CHECK(check(solver, FillPuzzle{"2 ^ 8? - 1 is prime"}, {}, "89").gave_up.has_value());
}

TEST_CASE("placing the equals sign gives the fillings that brute force finds") {
  int solved = 0;
  for (int round = 0; round < rounds(120); ++round) {
    Random random(round);
    FillPuzzle puzzle{"", random_rules(random)};
    puzzle.text =
        random_side(random, random.between(1, 3), puzzle.rules, 85) + " _ " + random.text("1234A", 1);
    puzzle.rules.operators += '=';
    puzzle.rules.digits = "1,2,4,6";
    if (contains(puzzle.text, "A") && random.percent(50)) puzzle.text += "; A is even";
    const std::multiset<std::string> wanted = reference::fillings(puzzle);
    solved += check_fillings(puzzle, wanted) > 0 ? 1 : 0;
    for (const std::string& line : wanted) CHECK(verdict_on(puzzle, line) == "right");
  }
  CHECK(solved > rounds(120) / 10);
  const FillPuzzle primes{"2 _ 3 _ 5 _ 7 _ 11", {.operators = "+-*/="}};
  CHECK(filled(primes) == Lines{"2 - 3 + 5 + 7 = 11", "2 = 3 - 5 - 7 + 11"});
  CHECK(verdict_on(primes, "= - - +") == "right");
  CHECK(verdict_on(primes, "- + + =") == "right");
  CHECK(verdict_on(primes, "2 + 3 = 5 + 7 - 11") == "value");
  CHECK(verdict_on(primes, "2 + 3 = 5 + 7") == "numbers");
  CHECK(filled({"(1 _ 2) _ 3", {.operators = "+="}}) == Lines{"1 + 2 = 3"});
  CHECK(filled({"4 _ 2 + 2", {.operators = "="}}) == Lines{"4 = 2 + 2"});
  const FillPuzzle mixed{"1 _ 2 _ 3 _ 4 _ 5 _ 6 _ 7 _ 8 _ ???", {.operators = "+-*/="}};
  CHECK(count_fillings(mixed, {.jobs = 3}).count == count_fillings(mixed, {.jobs = 1}).count);
  for (const char* text : {"1 _ 2 = 3", "1 _ 2 = max", "1 + 2", "(1 _ 2) * 3", "1 _ 2; 3 _ 4"})
    CHECK_THROWS_AS(filled({text, {.operators = "+="}}), InputError);
}

TEST_CASE("threads change nothing") {
  for (const FillPuzzle& puzzle : {FillPuzzle{"???? * ??? = 1?3???"},
                                   {"?? _ ? _ ? _ ?? = 777"},
                                   {"?? ^ ? = ?? * ??? + 7"},
                                   {magic_square(4) + "; A + B = 9", {.from = "1..16"}}}) {
    REQUIRE(templates::suits_threads(templates::templates_of(puzzle)));
    CAPTURE(puzzle.text);
    const Lines lines = filled(puzzle, {.jobs = 1});
    CHECK(lines.size() > 10);
    CHECK(filled(puzzle, {.jobs = 4}) == lines);
    CHECK(count_fillings(puzzle, {.jobs = 4}).count == std::to_string(lines.size()));
  }
}

TEST_CASE("a search that is too large streams, stops and gives up") {
  const std::string digits = "???????? * ???????? > ????????????????";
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

}  // namespace getting100::test
