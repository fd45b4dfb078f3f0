#include "bench/rows.hpp"

#include <fmt/format.h>

#include "bench/inputs.hpp"
#include "support/random.hpp"

namespace getting100::bench {
namespace {

std::vector<std::string> fifteen_number_draws() {
  std::vector<std::string> draws;
  for (test::Random random(15); draws.size() < 20;) {
    std::string puzzle = "combine --use-all --fractions";
    for (int i = 0; i <= 15; ++i) puzzle += fmt::format(" {}", random.between(1, i < 15 ? 300 : 10'000));
    draws.push_back(puzzle);
  }
  return draws;
}

std::vector<std::string> tchisla_tables(std::string_view targets_and_rules) {
  std::vector<std::string> tables;
  for (int digit = 1; digit <= 9; ++digit)
    tables.push_back(fmt::format("combine {} {} --game tchisla", digit, targets_and_rules));
  return tables;
}

std::string combine_up_to(int last) {
  std::string words = "combine ";
  for (int number = 1; number <= last; ++number) words += fmt::format("{} ", number);
  return words;
}

}  // namespace

std::vector<Row> rows() {
  const std::string six = "combine 100 75 50 25 6 3 952";
  const std::string eight = "combine 100 75 50 25 9 8 7 3 ";
  const std::string none = "no solution for 99999989\n";
  const std::string listing = "123456789123456789 +++---** 100";
  const std::string square =
      "A+B+C+D=E+F+G+H=I+J+K+L=M+N+O+P=A+E+I+M=B+F+J+N=C+G+K+O=D+H+L+P=A+F+K+P=D+G+J+M=34";
  const std::string star = "A+C+F+H=A+D+G+K=B+C+D+E=B+F+I+L=E+G+J+L=H+I+J+K=26";
  const std::string plain = " --surds=0 --max-power-digits 18";
  const auto into_null = [](Row row) {
    row.conditions.into_null = true;
    return row;
  };
  const auto in_all = [](Row row) {
    row.total = Row::Total::sum;
    return row;
  };
  // clang-format off
  return {
      {"quiz", "The quiz", {"123456789 +-- 100"}, "168 possible equations tested\n"},
      into_null({"listing", "13.6 million lines, into /dev/null", {listing}, ""}),
      into_null({"listing-json", "The same as JSON", {listing + " --format json"}, ""}),
      {"six-best", "Six numbers, best", {six}, " = 952\n", 0, "six-best"},
      {"six-all", "Six numbers, all solutions", {six + " -s"}, " = 952\n", 0, "six-all"},
      {"eight", "Eight numbers, exhausted", {eight + "99999989"}, none, 1, "eight"},
      {"nine", "Nine numbers, exhausted", {eight + "2 99999989"}, none, 1},
      {"ten", "Ten numbers, exhausted", {eight + "2 6 99999999977"}, "no solution for 99999999977\n", 1},
      {"fractions", "Eight numbers with fractions", {eight + "99999989 --use-all --fractions"}, none, 1, "fractions"},
      {"census", "The Countdown census", {"combine --batch census.txt --target 100..999 --tally"},
       " of 900 solved\n", 1, "census"},
      {"census-solved", "The same with every best solution", {"combine --batch census.txt --target 100..999"},
       " 999\n", 1, "census-solved"},
      {"census-map", "The same as maps of the shortest lengths", {"combine --batch census.txt --target 100..999 --format map"},
       ". no solution\n", 1},
      {"round-file", "Its 13,243 hands, one target each, nearest", {"combine --batch census-targets.txt -n"}, "\n", 1, "round-file"},
      {"round-rates", "20,000 Countdown rounds rated", {"combine --batch rounds.txt --rate"}, "\n", 1},
      {"num-file", "20,000 hands of six numbers up to 99", {"combine --batch num.txt"}, "\n", 1},
      {"five-file", "100,000 hands of five, all used", {"combine --batch five.txt --use-all"}, "\n", 1},
      {"digits-15", "15 digits, 151,324 solutions", {"123456789123456 +-* 100 --any -s"}, " = 100\n", 0, "digits-15"},
      {"digits-18", "18 digits, exhausted", {"123456789123456789 +-* 1999999973 --any -s"}, "", 1, "digits-18"},
      {"pi", "30 digits of pi, counted", {"314159265358979323846264338327 +- 100 --any -c"}, "22008553168\n"},
      {"left-to-right", "18 digits from left to right, counted", {"314159265358979323 +-* 2026 --any --left-to-right -c"},
       "238718\n"},
      {"knuth", "Knuth's 3,366", {"123456789 +-*/ 100 --any --parens -c"}, "3366\n"},
      {"taneja", "Taneja's table", {"123456789 +-*/^ 0..11111 --any --parens --leading-minus --max-power-digits 18"},
       " = 11111\n", 1},
      {"fifteen", "Fifteen numbers, slowest of 20", fifteen_number_draws(), "\n"},
      {"million", "A million four-number puzzles", {"combine --batch million.txt"}, "\n", 1},
      {"million-24", "The same by the 24 game's rules", {"combine --batch million.txt --use-all --fractions"}, "\n", 1},
      {"listing-any", "49 million lines", {"123456789123 +-*/ 100 --any"}, "48828125 possible equations tested\n"},
      {"listing-parens", "2.2 million lines with parentheses", {"12345678 +-*/ 100 --any --parens"},
       " possible equations tested\n"},
      {"twenty", "Twenty numbers, best", {combine_up_to(20) + "1234567"}, " = 1234567\n"},
      {"nearest", "Nine numbers, a far nearest", {"combine 100 75 50 25 6 3 7 8 9 999999999 -n"},
       " (nearest to 999999999)\n", 1},
      {"fours", "Four fours to 200", {"combine 4 4 4 4 0..200 --game fours"}, " = 200\n", 1},
      {"fours-plain", "The same without surds", {"combine 4 4 4 4 0..200 --game fours --surds=0"}, " = 200\n", 1, "fours"},
      {"tchisla", "2027 from fives", {"combine 5 2027 --game tchisla"}, " = 2027\n"},
      {"tchisla-plain", "The same without surds, to 18 digits", {"combine 5 2027 --game tchisla" + plain}, " = 2027\n", 0, "tchisla"},
      in_all({"tchisla-table", "Those rules to 1,000, for all nine digits", tchisla_tables("1..1000" + plain), " = 1000\n"}),
      {"answers", "A million answers checked", {"combine --batch answers.jsonl --game 24 --check answer"}, "\n", 1, "check"},
      {"deal", "A million puzzles dealt",
       {"generate 1000000 --numbers 3..4 --from 1..100 --target 10..100 --use-all --seed 1"}, "\n"},
      {"deal-hard", "1,000 hard Countdown rounds dealt", {"generate 1000 --difficulty hard --seed 1"}, "\n"},
      {"replies", "100,000 replies of 2 KB checked", {"combine --batch replies.jsonl --game 24 --check reply"},
       "\n", 1, "replies"},
      {"prose", "The same without tags, leniently",
                 {"combine --batch prose.jsonl --game 24 --check reply --lenient"}, "\n", 1, "replies"},
      {"nerdle", "Nerdle's 17,723", {"fill ???????? --game nerdle -c"}, "17723\n", 0, "nerdle"},
      {"letters-sum", "A sum of 200 words", {"fill -c " + sum_of_words()}, "1\n"},
      {"letters-file", "5,000 sums of two to six words, every solution", {"fill --batch sums.txt"}, "\n", 0, "letters-file"},
      {"letters-product", "A product with ten letters", {"fill ABC*DE=FGHIJ -c"}, "9\n", 0, "letters-product"},
      {"blanks", "Fifteen blanks for operators", {"fill 1_2_3_4_5_6_7_8_9_10_11_12_13_14_15_16=100 -c"}, "14108\n"},
      {"blanks-list", "The same as a list of digits", {"1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16 +-*/ 100 --any -c"}, "14108\n"},
      {"square", "The magic squares of order 4", {"fill " + square + " --from 1..16 -c"}, "7040\n", 0, "square"},
      {"star", "The magic stars", {"fill " + star + " --from 1..12 -c"}, "960\n", 0, "star"},
      {"skeleton", "A product with fourteen blanks", {R"(fill ?????*????=?7?7?7?77 -c)"}, "\n", 0, "skeleton"},
      {"largest-product", "The largest product of ten digits", {R"(fill ?????*?????=max --digits 0..9)"}, " = 8439739020\n", 0, "largest-product"},
      {"condition", "The largest square of nine different digits", {"fill ABCDEFGHI=max;ABCDEFGHI\tis\tsquare --digits 1..9"}, "923187456 is square\n"},
      {"anagram", "Products with the digits of their factors", {"fill ABC*DEF=GHIJKL;GHIJKL\tis\tan\tanagram\tof\tABCDEF;ABC<=DEF --reuse -c"}, "156\n"},
      {"equals", "Thirteen blanks, one of them for the =", {"fill 1_2_3_4_5_6_7_8_9_10_11_12_13_14 --ops +-*/= -c"}, "11481\n"},
      {"long-sum", "Nine of sixteen numbers that make 70", {"fill ?+?+?+?-?+?*?+?-?=70 --from 1..16 -c"}, "31617120\n"},
      {"largest", "The largest value of nine digits", {"123456789 +-*/ max --any --parens"}, " = 123456789\n"},
      {"values", "Every value of nine digits", {"123456789 +-*/ all --any --parens"}, " = 123456789\n", 0, "values"},
      {"rounds", "100,000 Countdown rounds, as JSON", {"generate 100000 --format json --seed 1"}, "}\n"},
      {"rounds-hard", "100,000 hard ones", {"generate 100000 --difficulty hard --seed 1"}, "\n"},
      {"powers", "Ways to 1 with powers, counted", {"123456789 +-*/^ 1 --any --parens -c"}, "14884541\n"},
      {"count", "Nine numbers, counted", {combine_up_to(9) + "100 -c"}, "1445846\n"},
  };
  // clang-format on
}

}  // namespace getting100::bench
