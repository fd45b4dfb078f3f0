#include "bench/rows.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "reference/reference.hpp"
#include "support/games.hpp"
#include "support/random.hpp"

namespace getting100::bench {
namespace {

constexpr int million = 1'000'000;

std::vector<std::string> fifteen_number_draws() {
  std::vector<std::string> draws;
  for (test::Random random(15); draws.size() < 20;) {
    std::string puzzle = "combine --use-all --fractions";
    for (int i = 0; i <= 15; ++i) puzzle += fmt::format(" {}", random.between(1, i < 15 ? 300 : 10'000));
    draws.push_back(puzzle);
  }
  return draws;
}

std::vector<std::string> tchisla_tables() {
  std::vector<std::string> tables;
  for (int digit = 1; digit <= 9; ++digit)
    tables.push_back(fmt::format("combine {} 1..1000 --game tchisla", digit));
  return tables;
}

std::string combine_up_to(int last) {
  std::string words = "combine ";
  for (int number = 1; number <= last; ++number) words += fmt::format("{} ", number);
  return words;
}

/// Four numbers and an answer that uses them. It is right where its value is whole.
std::string answer_line(test::Random& random) {
  const std::vector<std::size_t> n{random.between(1, 100), random.between(1, 100), random.between(1, 100),
                                   random.between(1, 100)};
  const std::string op = random.text("+-*/", 3);
  const std::string answer =
      fmt::format("({} {} {}) {} {} {} {}", n[2], op[0], n[0], op[1], n[3], op[2], n[1]);
  const reference::Exact value = reference::read(answer).value;
  return fmt::format(R"({{"numbers":[{},{},{},{}],"target":{},"answer":"{}"}})", n[0], n[1], n[2], n[3],
                     value && value->get_den() == 1 ? value->get_str() : "24", answer);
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
  const auto hopeless = [](Row row) {
    row.status = 1;
    row.conditions.time_limit = 15;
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
      {"22", "Four fours to 200", {"combine 4 4 4 4 0..200 --game fours"}, " = 200\n", 1, "fours", true},
      {"23", "2027 from fives", {"combine 5 2027 --game tchisla"}, " = 2027\n", 0, "tchisla", true},
      {"24", "Tchisla to 1,000, all nine digits", tchisla_tables(), " = 1000\n", 0, "", true, Row::Total::sum},
      {"25", "A million answers checked", {"combine --batch answers.jsonl --game 24 --check answer"},
       "\n", 1, "check", true},
      {"26", "A million puzzles dealt",
       {"generate 1000000 --numbers 3..4 --from 1..100 --target 10..100 --use-all --seed 1"}, "\n", 0, "", true},
      {"27", "1,000 hard Countdown rounds dealt", {"generate 1000 --difficulty hard --seed 1"}, "\n", 0, "", true},
  };
  // clang-format on
}

void provide_input(const std::string& name) {
  if (std::filesystem::exists(name)) return;
  test::Random random(16);
  if (name == "census.txt") {
    std::ofstream(name) << test::countdown_selections();
  } else if (name == "million.txt") {
    std::ofstream file(name);
    for (int i = 1; i <= 5 * million; ++i) file << random.between(1, 100) << (i % 5 == 0 ? '\n' : ' ');
  } else if (name == "answers.jsonl") {
    std::ofstream file(name);
    for (int i = 0; i < million; ++i) file << answer_line(random) << '\n';
  }
}

}  // namespace getting100::bench
