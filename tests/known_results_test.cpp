// Published answers, each with its source, and the faults that other solvers are known to have.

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

std::size_t numbers_in(const std::string& line) {
  return reference::read(line.substr(0, line.find('='))).numbers.size();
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
      CHECK(lines[target] == "no solution for 10958");
      continue;
    }
    const reference::Reading reading = reference::read(lines[target].substr(0, lines[target].find('=')), 18);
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
