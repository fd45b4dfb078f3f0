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
  const auto into_null = [](Row row) {
    row.conditions.into_null = true;
    return row;
  };
  const auto within = [](double seconds, Row row) {
    row.conditions.time_limit = seconds;
    return row;
  };
  const auto hopeless = [&](Row row) {
    row.status = 1;
    return within(10, row);
  };
  const auto brand_new = [](Row row) {
    row.is_new = true;
    return row;
  };
  const auto in_all = [](Row row) {
    row.total = Row::Total::sum;
    return row;
  };
  // clang-format off
  return {
      {"1", "The quiz", {"123456789 +-- 100"}, "168 possible equations tested\n"},
      into_null({"2a", "13.6 million lines, into /dev/null", {listing}, ""}),
      into_null({"2b", "The same as JSON", {listing + " --format json"}, ""}),
      {"3", "Six numbers, best", {six}, " = 952\n", 0, "six-best"},
      {"4", "Six numbers, all solutions", {six + " -s"}, " = 952\n", 0, "six-all"},
      {"5", "Eight numbers, exhausted", {eight + "99999989"}, none, 1, "eight"},
      {"6", "Nine numbers, exhausted", {eight + "2 99999989"}, none, 1},
      {"7", "Ten numbers, exhausted", {eight + "2 6 99999999977"}, "no solution for 99999999977\n", 1},
      {"8", "Eight numbers with fractions", {eight + "99999989 --use-all --fractions"}, none, 1, "fractions"},
      {"9", "The Countdown census", {"combine --batch census.txt --target 100..999 --tally"},
       " of 900 solved\n", 1, "census"},
      {"10", "15 digits, 151,324 solutions", {"123456789123456 +-* 100 --any -s"}, " = 100\n", 0, "digits-15"},
      {"11", "18 digits, exhausted", {"123456789123456789 +-* 1999999973 --any -s"}, "", 1, "digits-18"},
      {"12", "30 digits of pi, counted", {"314159265358979323846264338327 +- 100 --any -c"}, "22008553168\n"},
      {"13", "Knuth's 3,366", {"123456789 +-*/ 100 --any --parens -c"}, "3366\n"},
      {"14", "Taneja's table", {"123456789 +-*/^ 0..11111 --any --parens --leading-minus --max-power-digits 18"},
       " = 11111\n", 1},
      {"15", "Fifteen numbers, slowest of 20", fifteen_number_draws(), "\n"},
      {"16a", "A million four-number puzzles", {"combine --batch million.txt"}, "\n", 1},
      {"16b", "The same by the 24 game's rules", {"combine --batch million.txt --use-all --fractions"}, "\n", 1},
      {"17", "49 million lines", {"123456789123 +-*/ 100 --any"}, "48828125 possible equations tested\n"},
      {"18", "2.2 million lines with parentheses", {"12345678 +-*/ 100 --any --parens"},
       " possible equations tested\n"},
      {"19", "Twenty numbers, best", {combine_up_to(20) + "1234567"}, " = 1234567\n"},
      {"20", "Nine numbers, a far nearest", {"combine 100 75 50 25 6 3 7 8 9 999999999 -n"},
       " (nearest to 999999999)\n", 1},
      hopeless({"21a", "Twenty numbers, a target too large", {combine_up_to(20) + "99999999999999999999999"},
                "no solution for 99999999999999999999999\n"}),
      hopeless({"21b", "Fourteen numbers, a target too small", {combine_up_to(14) + "50 --use-all --ops +*"},
                "no solution for 50\n"}),
      hopeless({"21c", "Twenty numbers, only sums", {combine_up_to(20) + "101 --use-all --ops +-"},
                "no solution for 101\n"}),
      {"22", "Four fours to 200", {"combine 4 4 4 4 0..200 --game fours"}, " = 200\n", 1, "fours"},
      {"23", "2027 from fives", {"combine 5 2027 --game tchisla"}, " = 2027\n", 0, "tchisla"},
      in_all({"24", "Tchisla to 1,000, all nine digits", tchisla_tables("1..1000"), " = 1000\n"}),
      {"25", "A million answers checked", {"combine --batch answers.jsonl --game 24 --check answer"}, "\n", 1, "check"},
      {"26", "A million puzzles dealt",
       {"generate 1000000 --numbers 3..4 --from 1..100 --target 10..100 --use-all --seed 1"}, "\n"},
      {"27", "1,000 hard Countdown rounds dealt", {"generate 1000 --difficulty hard --seed 1"}, "\n"},
      {"28a", "100,000 replies of 2 KB checked", {"combine --batch replies.jsonl --game 24 --check reply"},
       "\n", 1, "replies"},
      brand_new({"28b", "The same without tags, leniently",
                 {"combine --batch prose.jsonl --game 24 --check reply --lenient"}, "\n", 1, "replies"}),
      // Row 29 times calls within Python: tests/python/benchmark.py.
      brand_new({"30", "2027 from fives, with surds", {"combine 5 2027 --game tchisla --surds"}, " = 2027\n", 0, "surds"}),
      brand_new(within(600, in_all({"31", "Tchisla to 2,000 with surds, all nine digits",
                                    tchisla_tables("1..2000 --surds=6 --max-power-digits 50"), " = 2000\n"}))),
      brand_new({"32", "Nerdle's 17,723", {"fill ???????? --game nerdle -c"}, "17723\n", 0, "nerdle"}),
      brand_new({"33a", "A sum of 200 words", {"fill -c " + sum_of_words()}, "1\n", 0, "letters-sum"}),
      brand_new({"33b", "A product with ten letters", {"fill ABC*DE=FGHIJ -c"}, "9\n", 0, "letters-product"}),
      brand_new({"34a", "Fifteen blanks for operators", {"fill 1_2_3_4_5_6_7_8_9_10_11_12_13_14_15_16=100 -c"}, "14108\n"}),
      {"34b", "The same as a list of digits", {"1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16 +-*/ 100 --any -c"}, "14108\n"},
      brand_new({"35", "Every value of nine digits", {"123456789 +-*/ all --any --parens"}, " = 123456789\n", 0, "values"}),
      {"36a", "100,000 Countdown rounds, as JSON", {"generate 100000 --format json --seed 1"}, "}\n"},
      {"36b", "100,000 hard ones", {"generate 100000 --difficulty hard --seed 1"}, "\n"},
      {"37", "Ways to 1 with powers, counted", {"123456789 +-*/^ 1 --any --parens -c"}, "4943156\n"},
      {"38", "Nine numbers, counted", {combine_up_to(9) + "100 -c"}, "1445846\n"},
      hopeless({"39a", "Reuse, and the wrong sign", {"combine 3 5 0..100 --reuse --ops +*/"}, " = 100\n"}),
      hopeless({"39b", "Reuse, and a common factor", {"combine 4 7 --reuse --ops +-* --sqrt"}, "no solution for 7\n"}),
      hopeless({"39c", "Reuse, and a missing prime", {"combine 2 3 5 7 11 --reuse --ops */"}, "no solution for 11\n"}),
  };
  // clang-format on
}

}  // namespace getting100::bench
