// No hidden limit changes an answer: `max` and `min` past the limit on digits, and `--nearest` at any
// distance.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "reference/reference.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/shell.hpp"

namespace getting100::test {
namespace {

/// The value of the one answer, or else `none` or `gave up`.
std::string value_for(const Puzzle& puzzle, const std::string& target, Question question = Question::first) {
  Solver solver({.jobs = 1});
  const Reply reply = ask(solver, puzzle, target, question).at(0);
  if (reply.kind == Answer::Kind::equation) return reply.value;
  return reply.kind == Answer::Kind::gave_up ? "gave up" : "none";
}

std::string power_of(unsigned long base, unsigned long exponent) {
  mpz_class result;
  mpz_ui_pow_ui(result.get_mpz_t(), base, exponent);
  return result.get_str();
}

Puzzle with_limit(Puzzle puzzle, DigitLimit limit) {
  std::visit([&](auto& kind) { kind.rules.max_power_digits = limit; }, puzzle);
  return puzzle;
}

/// Small enough to search with any limit. `words` gets the command line.
Puzzle draw_with_powers(Random& random, std::string& words) {
  const bool has_factorial = random.percent(10);
  const bool has_root = random.percent(15);
  const ExtraRules extras{.sqrt = has_root,
                          .factorial = has_factorial,
                          .negation = random.percent(15),
                          .surds = has_root && random.percent(30) ? 1 : 0};
  const std::string digits = random.text("0112233456", has_factorial || has_root ? 2 : random.between(2, 4));
  std::string operators = random.text("+-*/", random.between(0, 2)) + '^';
  const bool is_free = random.percent(50);
  const bool is_strict = random.percent(50);
  words = fmt::format("{} {} free={} strict={} sqrt={} surds={} factorial={} negation={}", digits, operators,
                      is_free, is_strict, has_root, extras.surds, has_factorial, extras.negation);
  if (random.percent(50)) {
    const bool is_any = !is_strict || operators.size() >= digits.size();
    return DigitPuzzle{digits, operators, {.any = is_any, .parens = is_free, .extras = extras}};
  }
  words += " combine";
  std::ranges::sort(operators);
  operators.erase(std::ranges::unique(operators).begin(), operators.end());
  CombinePuzzle hand{{},
                     {.use_all = is_strict, .fractions = is_free, .operators = operators, .extras = extras}};
  for (const char digit : digits) hand.numbers.emplace_back(digit - '0');
  return hand;
}

}  // namespace

TEST_CASE("an extreme does not change when the limit on digits is raised") {
  int widened = 0;
  for (int round = 0; round < rounds(400); ++round) {
    Random random(round);
    std::string words;
    const Puzzle puzzle = draw_with_powers(random, words);
    const std::string end = random.percent(50) ? "max" : "min";
    CAPTURE(round, words, end);
    // A search that starts from two digits has to notice nearly everything that it drops.
    const std::string from_two_digits = value_for(with_limit(puzzle, {2, false}), end);
    const std::string by_default = value_for(puzzle, end);
    if (by_default == "gave up" && from_two_digits == "gave up") continue;
    const std::string widest = value_for(with_limit(puzzle, limits::power_digits), end);
    REQUIRE((by_default == widest || by_default == "gave up"));
    REQUIRE((from_two_digits == widest || from_two_digits == "gave up"));
    widened += from_two_digits == widest && value_for(with_limit(puzzle, 2), end) != widest ? 1 : 0;
  }
  CHECK(widened > rounds(400) / 10);
}

TEST_CASE("an extreme goes past the default limit, but not past one that is set") {
  const CombinePuzzle hand{{3, 4, 5}, {.operators = "^"}};
  CHECK(value_for(hand, "max") == power_of(3, 1024));
  CHECK(value_for(with_limit(hand, 100), "max") == power_of(4, 125));
  CHECK(value_for(DigitPuzzle{"79999", "^"}, "max") == power_of(7, 9999));
  CHECK(value_for(DigitPuzzle{"1,7,500", "/^"}, "min") == "1/" + power_of(7, 500));
  // So long a line is walked, and has no parts.
  CHECK(value_for(DigitPuzzle{std::string(150, '0') + "7999", "^", {.no_leading_zeros = false}}, "max") ==
        power_of(7, 999));
}

TEST_CASE("the record of an extreme names the limit on digits only if that is a rule") {
  const std::string command = "getting100 combine 3 4 5 max --ops ^ --format json";
  CHECK(shell(command).out.ends_with("\"match\":true}\n"));
  CHECK(shell(command + " --max-power-digits 100").out.ends_with("\"within\":\"100 digits\"}\n"));
}

TEST_CASE("an extreme stands if no dropped value can change it") {
  CHECK(value_for(CombinePuzzle{{9, 9, 9, 9}, {.operators = "+-*/^"}}, "min") == "0");
  CHECK(value_for(CombinePuzzle{{9, 9, 9, 9}, {.use_all = true, .operators = "+*^"}}, "min") == "36");
  CHECK(value_for(DigitPuzzle{"1999", "^", {.any = true}}, "min") == "1");
  CHECK(value_for(CombinePuzzle{{4}, {.extras = {.sqrt = true, .factorial = true}}}, "min") == "2");
  CHECK(value_for(CombinePuzzle{{1, 1}, {.extras = {.factorial = true}}}, "max") == "2");
}

TEST_CASE("an extreme that no limit reaches gives up, and says why") {
  for (const Puzzle& puzzle :
       std::vector<Puzzle>{CombinePuzzle{{9, 9, 9}, {.operators = "^"}},
                           CombinePuzzle{{4, 4}, {.extras = {.factorial = true}}},
                           CombinePuzzle{{2, 400'000}, {.operators = "^"}},
                           DigitPuzzle{"123456789", "+-*/^", {.any = true, .parens = true}}}) {
    CHECK(Solver().solve(puzzle, Targets::max(), Question::best).gave_up.value_or(GaveUp{}).limit ==
          Limit::digits);
  }
}

TEST_CASE("a wider limit obeys the limit on memory") {
  const CombinePuzzle hand{{2, 300'000}, {.operators = "^"}};
  CHECK(value_for(hand, "max") == power_of(2, 300'000));
  const Summary summary = Solver({.max_memory = 32 << 10}).solve(hand, Targets::max(), Question::best);
  CHECK(summary.gave_up.value_or(GaveUp{}).limit == Limit::memory);
}

TEST_CASE("the nearest value may be any distance away, and a fraction if none is whole") {
  for (int round = 0; round < rounds(120); ++round) {
    Random random(round);
    const std::vector<std::string> pool{"1/3", "2/7",      "1/5",      "-3",       "2",
                                        "7",   "40000000", "90000001", "1/3000000"};
    CombinePuzzle hand{{},
                       {.use_all = random.percent(50),
                        .fractions = true,
                        .operators = random.pick(std::vector{"+-*/", "+*", "*/", "-"})}};
    for (std::size_t i = random.between(1, 3); i-- > 0;)
      hand.numbers.push_back(Number::parse(random.pick(pool)));
    const std::string target =
        random.pick(std::vector{"1", "-5000000", "20000000", "3000000000000000000000"});
    std::map<mpq_class, bool> values;
    Solver solver;
    for (const Reply& reply : ask(solver, hand, "all", Question::first))
      values[mpq_class(reply.value)] = true;
    CAPTURE(round, target);
    REQUIRE(value_for(hand, target, Question::nearest) ==
            reference::nearest(values, mpq_class(target)).value_or(0).get_str());
  }
  CHECK(value_for(DigitPuzzle{"57", "*"}, "5000000", Question::nearest) == "35");
}

TEST_CASE("the extreme of a large hand is that of all its values") {
  for (int round = 0; round < rounds(24); ++round) {
    Random random(round);
    CombinePuzzle hand{{},
                       {.use_all = random.percent(50),
                        .fractions = random.percent(30),
                        .operators = random.pick(std::vector{"+-*/", "+*", "-*", "+-*"})}};
    const std::vector<std::int64_t> pool =
        random.pick(std::vector<std::vector<std::int64_t>>{{0, 1, 1, 1, 2}, {1, 1, 3}, {2, 3}, {-3, 1, 2}});
    while (hand.numbers.size() < 7) hand.numbers.emplace_back(random.pick(pool));
    Solver solver;
    const std::vector<Reply> all = ask(solver, hand, "all", Question::length);
    CAPTURE(round);
    for (const bool is_max : {false, true}) {
      const Reply& wanted = is_max ? all.back() : all.front();
      const Reply best = ask(solver, hand, is_max ? "max" : "min", Question::best).at(0);
      REQUIRE(best.value == wanted.target);
      REQUIRE(check(solver, hand, Number::parse(best.value), best.expression).verdict == Verdict::right);
      REQUIRE(ask(solver, hand, is_max ? "max" : "min", Question::length).at(0).value == wanted.value);
    }
  }
}

}  // namespace getting100::test
