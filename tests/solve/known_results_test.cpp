// Published answers, each with its source, and the faults that other solvers are known to have.
#include <algorithm>
#include <array>

#include "reference/reference.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/shell.hpp"

namespace getting100::test {
namespace {

std::string run(const std::string& arguments, const std::string& input = "") {
  const Outcome outcome = shell("getting100 " + arguments, input);
  CHECK(outcome.err.empty());
  return outcome.out;
}

std::string expression_in(const std::string& line) {
  return line.substr(0, line.find('='));
}

std::size_t numbers_in(const std::string& line) {
  return reference::read(expression_in(line)).numbers.size();
}

constexpr ExtraRules fours_extras{
    .sqrt = true, .factorial = true, .negation = true, .repeating = true, .surds = 6};

CombinePuzzle with_every_digit(std::vector<Number> digits, const ExtraRules& extras,
                               int max_power_digits = 100) {
  return {std::move(digits), {true, true, "+-*/^", true, false, max_power_digits, extras}};
}

/// The targets without a solution. The reference judges the solutions of the others.
std::vector<int> gaps(const std::string& arguments, const Puzzle& puzzle, int first, int last) {
  const std::vector<std::string> lines =
      lines_of(run(arguments + ' ' + std::to_string(first) + ".." + std::to_string(last)));
  std::vector<int> found;
  int target = first;
  for (const std::string& line : lines) {
    CAPTURE(line);
    if (line.starts_with("no solution for " + std::to_string(target) + " (within ")) {
      found.push_back(target);
    } else {
      CHECK(reference::verdict(puzzle, target, expression_in(line)) == "right");
    }
    ++target;
  }
  CHECK(target == last + 1);
  return found;
}

std::ptrdiff_t tchisla_copies(int digit, int target) {
  const CombinePuzzle puzzle{
      {digit}, {false, true, "+-*/^", true, true, 50, {.factorial = true, .negation = true, .surds = 6}}};
  const std::string expression =
      expression_in(run("combine --game tchisla " + std::to_string(digit) + ' ' + std::to_string(target)));
  CHECK(reference::verdict(puzzle, target, expression) == "right");
  return std::ranges::count(expression, '0' + digit);
}

}  // namespace

TEST_CASE("Ruby Quiz 119") {
  const std::string listing = run("123456789 +-- 100");
  CHECK(listing.starts_with("1 - 2 - 3 + 456789 = 456785\n1 - 2 + 3 - 456789 = -456787\n"));
  CHECK(listing.ends_with("123456 + 7 - 8 - 9 = 123446\n168 possible equations tested\n"));
  CHECK(
      contains(listing, "\n************************\n123 - 45 - 67 + 89 = 100\n************************\n"));
  CHECK(contains(listing, "\n12 - 34 - 567 + 89 = -500\n"));
  CHECK(lines_of(listing).size() == 171);
}

TEST_CASE("OEIS A066956") {
  CHECK(run("123456789 +- 100 --any -c") == "11\n");
}

TEST_CASE("Rosetta Code, Sum to 100") {
  CHECK(run("123456789 +- 100 --any --leading-minus -c") == "12\n");
  CHECK(run("123456789 +- 0..100000 --any --leading-minus -c | sort -k2,2nr | sed -n 1p") == "9\t46\n");
  CHECK(run("123456789 +- 1..211 --any --leading-minus | grep no") == "no solution for 211\n");
}

TEST_CASE("the komachi puzzle") {
  CHECK(run("123456789 '+-*/' 100 --any --leading-minus | tail -n 1") ==
        "781250 possible equations tested\n");
  CHECK(run("123456789 '+-*/' 100 --any --leading-minus | grep -c ' = 100$'") == "162\n");
  CHECK(run("123456789 '+-*/' 100 --any --leading-minus -c") == "162\n");
}

TEST_CASE("Knuth, TAOCP 7.2.1.6 exercise 122, as recomputed by vjeranc/expr-trees") {
  CHECK(run("123456789 '+-*/' 100 --any --parens --no-join -c") == "1641\n");
  CHECK(run("123456789 '+-*/' 1..2284 --any --parens --no-join | grep no") == "no solution for 2284\n");
  CHECK(run("123456789 '+-*/' 100 --any --parens -c") == "3366\n");
  CHECK(run("123456789 '+-*/' 1..6964 --any --parens | grep no") == "no solution for 6964\n");
}

TEST_CASE("Taneja, arXiv 1302.1479") {
  const std::vector<std::string> lines =
      lines_of(run("123456789 '+-*/^' 0..11111 --any --parens --leading-minus --max-power-digits 18"));
  REQUIRE(lines.size() == 11'112);
  for (std::size_t target = 0; target < lines.size(); ++target) {
    if (target == 10'958) {
      CHECK(lines[target] == "no solution for 10958 (within 18 digits)");
      continue;
    }
    const reference::Reading reading = reference::read(expression_in(lines[target]), 18);
    std::string digits;
    for (const mpq_class& number : reading.numbers) digits += number.get_str();
    REQUIRE((digits == "123456789" && reading.value == mpq_class(target)));
  }
}

TEST_CASE("LeetCode 282, and MaskRay/LeetCode") {
  CHECK(run("105 '+-*' 5 --any --no-leading-zeros -s | LC_ALL=C sort") == "1 * 0 + 5 = 5\n10 - 5 = 5\n");
  CHECK(run("3456237490 '+-*' 9191 --any --no-leading-zeros -c") == "0\n");
  CHECK(run("123456789123456 '+-*' 100 --any -c") == "151324\n");
  CHECK(run("123456789123456 '+-*' 100 --any -s | LC_ALL=C sort -u | grep -c .") == "151324\n");
}

TEST_CASE("long lines of digits, as computed for this project") {
  CHECK(run("314159265358979323846264338327 +- 100 --any -c") == "22008553168\n");
  // Each of 44 gaps holds +, - or nothing: 3^44, which is past 64 bits.
  CHECK(run(std::string(45, '0') + " +- 0 --any -c") == "984770902183611232881\n");
  const std::string ones(3000, '1');
  CHECK(run(ones + " - 0 -s") == ones.substr(1500) + " - " + ones.substr(1500) + " = 0\n");
  CHECK(run(ones + " - 0 --any -b") == ones.substr(1500) + " - " + ones.substr(1500) + " = 0\n");
}

TEST_CASE("Num puzzles, from Dan Goldin's solver") {
  CHECK(numbers_in(run("combine 4 1 2 10 11")) == 2);
  for (const std::string puzzle :
       {"50 100 150 8 2 50 570", "25 50 5 7 4 4 641", "100 6 5 100 4 4 743", "9 25 5 7 3 8 799"}) {
    CHECK(numbers_in(run("combine " + puzzle)) == 6);
  }
}

TEST_CASE("Countdown, with panzi/numbers and Find24") {
  CHECK(run("combine 100 75 50 25 6 3 952 -c") == "2\n");
  CHECK(run("combine 100 75 50 25 6 3 952 -c --use-all --fractions") == "6\n");
  CHECK(run("combine 100 75 50 25 6 3 318 -c") == "51\n");
  CHECK(run("combine 100 75 50 25 9 8 7 3 987654 -c") == "1\n");
  CHECK(run("combine 100 75 50 25 9 8 7 99999989 -n").ends_with(" = 99911250 (nearest to 99999989)\n"));
  CHECK(run("combine 100 75 50 25 9 8 7 3 99999989") == "no solution for 99999989\n");
}

TEST_CASE("Hutton, The countdown problem") {
  CHECK(run("combine 1 3 7 10 25 50 831") == "no solution for 831\n");
  CHECK(run("combine 1 3 7 10 25 50 831 -n").ends_with(" = 830 (nearest to 831)\n"));
}

TEST_CASE("the Countdown census, as in andywarduk/countdown_numbers") {
  const std::string totals =
      "awk -F'\\t' '{ solved += $2; full += ($2 + 0 == 900) } END { print NR, solved, full }'";
  CHECK(run("combine --batch - --target 100..999 --tally | " + totals, countdown_selections()) ==
        "13243 10871986 1226\n");
}

TEST_CASE("the 24 game, as in 4nums.com and auntyellow/24") {
  const std::string hands = selections({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}, 4, 4);
  CHECK(lines_of(hands).size() == 1820);
  CHECK(run("combine --batch - --target 24 --use-all --fractions | grep -c =", hands) == "1362\n");
  CHECK(run("combine --batch - --target 24 --use-all | grep -c =", hands) == "1346\n");
}

TEST_CASE("OEIS A140606") {
  const std::vector<Number> unrelated{1'000'003, 20'000'000'089, 7'919, 982'451'653, 179'424'691'000'017};
  const std::vector<std::size_t> formulas{1, 6, 68, 1170, 27'142};
  CombinePuzzle puzzle{{}, {.use_all = true, .fractions = true}};
  for (std::size_t i = 0; i < formulas.size(); ++i) {
    puzzle.numbers.push_back(unrelated[i]);
    Solver solver;
    std::size_t total = 0;
    for (const auto& reached : reference::fewest_numbers(puzzle))
      total += ask(solver, puzzle, reached.first.get_str(), Question::solutions).size();
    CHECK(total == formulas[i]);
  }
}

TEST_CASE("Wheeler, The Definitive Four Fours Answer Key") {
  // The key has 113; the later gaps were computed for this project.
  CHECK(gaps("combine 4 4 4 4 --game fours", with_every_digit({4, 4, 4, 4}, fours_extras), 0, 200) ==
        std::vector{113, 157, 163, 167, 171, 173, 185, 187, 191, 193, 197, 199});
  // Without repeating digits the key also lists 93 and 99, which do have solutions.
  const CombinePuzzle puzzle =
      with_every_digit({4, 4, 4, 4}, {.sqrt = true, .factorial = true, .negation = true, .decimals = true});
  CHECK(gaps("combine 4 4 4 4 --use-all --ops '+-*/^' --join --decimals --sqrt --factorial --negation",
             puzzle, 0, 112) == std::vector{73, 77, 87, 103, 107});
  CHECK(reference::verdict(puzzle, 93, "4! * (4 - sqrt(sqrt(sqrt(sqrt(4) ^ (-4!)))))") == "right");
}

TEST_CASE("the year game, as in GrantErickson/Solve2017") {
  const ExtraRules extras{
      .factorial = true, .double_factorial = true, .negation = true, .decimals = true, .surds = 6};
  CHECK(gaps("combine 2 0 1 7 --game year --max-power-digits 12", with_every_digit({2, 0, 1, 7}, extras, 12),
             1, 100) == std::vector{44, 87, 88});
}

TEST_CASE("three equal digits make 6, as in Norvig's Countdown notebook") {
  for (char digit = '0'; digit <= '9'; ++digit) {
    const DigitPuzzle puzzle{
        std::string(3, digit), "+-*/", {.any = true, .no_join = true, .extras = {true, true}}};
    CHECK(gaps(puzzle.digits + " '+-*/' --any --no-join --sqrt --factorial", puzzle, 6, 6).empty());
  }
}

TEST_CASE("a root fills the gap in Taneja's table, as folklore has it") {
  const DigitPuzzle puzzle{"123456789", "+-*/^", {.any = true, .parens = true, .extras = {.sqrt = true}}};
  CHECK(reference::verdict(puzzle, 10'958, "(1234 - 5) * 6 + 7 * 8 ^ sqrt(9)") == "right");
  CHECK(gaps("123456789 '+-*/^' --any --parens --sqrt", puzzle, 10'958, 10'958).empty());
}

TEST_CASE("Friedman numbers, OEIS A036057") {
  std::string rows;
  for (int number = 1; number < 10'000; ++number) {
    for (const char digit : std::to_string(number)) rows += {digit, ' '};
    rows += std::to_string(number) + '\n';
  }
  // Each number is a solution of its own.
  const std::vector<std::string> found = lines_of(run(
      "combine --batch - --use-all --fractions --join --ops '+-*/^' -c | awk '$NF > 1 { print $(NF - 1) }'",
      rows));
  REQUIRE(found.size() == 72);
  CHECK(std::vector(found.begin(), found.begin() + 4) == std::vector<std::string>{"25", "121", "125", "126"});
}

TEST_CASE("integer complexity, OEIS A005520") {
  const std::string line = run("combine 1 719 --reuse --ops '+*'");
  CHECK(reference::verdict(CombinePuzzle{{1}, {.operators = "+*", .reuse = true}}, 719,
                           expression_in(line)) == "right");
  CHECK(numbers_in(line) == 23);
}

TEST_CASE("the Tchisla records, as in MathsFans/Tchisla") {
  CHECK(tchisla_copies(5, 2027) == 8);
  CHECK(tchisla_copies(7, 2017) == 7);
  // These two take a surd, and a factorial of 24 digits.
  CHECK(tchisla_copies(6, 27) == 4);
  CHECK(tchisla_copies(2, 552) == 4);
  for (const auto& [digit, target, record] : std::vector<std::array<int, 3>>{{1, 100, 5},
                                                                             {2, 67, 6},
                                                                             {3, 250, 5},
                                                                             {4, 113, 5},
                                                                             {5, 38, 5},
                                                                             {6, 299, 6},
                                                                             {7, 100, 6},
                                                                             {8, 173, 7},
                                                                             {9, 200, 4}}) {
    CAPTURE(digit, target);
    CHECK(tchisla_copies(digit, target) == record);
  }
}

TEST_CASE("faults of other solvers") {
  CHECK(run("combine 3 3 8 8 24 --use-all --fractions") == "8 / (3 - 8 / 3) = 24\n");
  CHECK(run("72 / 3") == "7 / 2 = 7/2\n1 possible equation tested\n");
  CHECK(run("combine 65537 65537 131073") == "no solution for 131073\n");
  CHECK(run("combine 2147483648 4294967296 9223372036854775808") ==
        "4294967296 * 2147483648 = 9223372036854775808\n");
  CHECK(run("9998998,9999,9899,9999 '*' 9896028617556041202 --any -c") == "1\n");
  CHECK(run("9999999999 '*' 1409865409 -c") == "0\n");
  CHECK(contains(run("1010 + 9"), "1 + 010 = 11\n"));
  CHECK(contains(run("1089 + 90"), "1 + 089 = 90\n"));
  CHECK(run("10 / 0") == "1 / 0 = undefined\n1 possible equation tested\n");
  CHECK(run("combine 1 1 1 1 1 1 1 1 16").ends_with(" = 16\n"));
  CHECK(run("6 + 6 --any -s") == "6 = 6\n");
  CHECK(run("combine 6 6") == "6 = 6\n");
  CHECK(run("010 '+-*' 0 --any --no-leading-zeros -c") == "6\n");
}

}  // namespace getting100::test
