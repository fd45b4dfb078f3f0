// No hidden limit changes the answer to a template: long powers, sums of surds, and values out of reach.
#include <algorithm>

#include "support/fillings.hpp"
#include "support/random.hpp"

namespace getting100::test {
namespace {

/// The count, or why the search gave up.
std::string count_of(const FillPuzzle& puzzle) {
  const Counted counted = count_fillings(puzzle, {.jobs = 1});
  if (!counted.gave_up) return counted.count;
  return counted.gave_up->limit == Limit::digits ? "too large" : "out of reach";
}

std::string verdict_or_none(const FillPuzzle& puzzle, const std::string& answer) {
  Solver solver;
  const Judgement judgement = check(solver, puzzle, {}, answer);
  return judgement.gave_up ? "none" : std::string(name_of(judgement.verdict));
}

/// `?` and `_` are its blanks.
std::string draw_side(Random& random, bool has_gaps) {
  std::string side;
  for (std::size_t terms = random.between(1, 2); terms-- > 0;) {
    side += random.pick(has_gaps ? Lines{"12 ^ 3", "2 _ 7 ^ 4", "6! _ 3", "(2 _ 3) ^ 5", "5 _ 4 _ 9 ^ 2"}
                                 : Lines{"? ^ 3", "3 ^ ?", "?!", "1?! / 9!", "(? - 4) ^ 5", "2 ^ (5 - ?)",
                                         "7 ^ 6", "√?", "? ^ 0.5", "1 ^ 4 ^ ?", "720"});
    if (terms > 0) side += has_gaps ? " _ " : random.pick(Lines{" + ", " - ", " * ", " / "});
  }
  return side;
}

}  // namespace

TEST_CASE("the fillings of a template do not change when the limit on digits is raised") {
  int with_fillings = 0;
  for (int round = 0; round < rounds(300); ++round) {
    Random random(round);
    const bool has_gaps = random.percent(30);
    const std::string ending = random.percent(30)
                                   ? random.pick(Lines{" = max", " = min"})
                                   : random.pick(Lines{" = ", " < ", " >= "}) + draw_side(random, has_gaps);
    FillPuzzle puzzle{
        draw_side(random, has_gaps) + ending,
        {.digits = has_gaps ? "" : "0,1,2,4,5,9", .reuse = !has_gaps, .whole = random.percent(20)}};
    CAPTURE(round, puzzle.text, puzzle.rules.whole);
    REQUIRE(within(puzzle).empty());
    // A search that starts from two digits drops nearly every power at first.
    FillPuzzle narrow = puzzle;
    narrow.rules.max_power_digits = {2, false};
    puzzle.rules.max_power_digits = 100'000;
    const std::string count = count_of(puzzle);
    REQUIRE(count_of(narrow) == count);
    if (count == "0" || count == "out of reach") continue;
    ++with_fillings;
    Lines found = filled(narrow);
    Lines wanted = filled(puzzle);
    std::ranges::sort(found);
    std::ranges::sort(wanted);
    REQUIRE(found == wanted);
    REQUIRE(verdict_on(puzzle, random.pick(found)) == "right");
  }
  CHECK(with_fillings > rounds(300) / 3);
}

TEST_CASE("a power or factorial that is printed has no limit of 100 digits") {
  CHECK(filled({"100! / 99! = _"}) == Lines{"100! / 99! = 100"});
  CHECK(filled({"2 ^ _ = 4 ^ 500"}) == Lines{"2 ^ 1000 = 4 ^ 500"});
  CHECK(filled({"?? ^ ?? = max", {.digits = "1..9"}}).at(0).starts_with("86 ^ 97 = 44"));
  CHECK(count_of({"?? ^ ?? > 1"}) == "8100");
  CHECK(count_of({"2 ^ 400 / 2 ^ 399 * SEND + MORE = MONEY + SEND"}) == "1");
  // So many signs take the backward search.
  CHECK(count_of({"2 ^ 400 / 2 ^ 399 _ 1 _ 2 _ 3 _ 4 _ 5 _ 6 _ 7 = 30", {.operators = "+-*/"}}) ==
        count_of({"(2 ^ 400) / (2 ^ 399) _ 1 _ 2 _ 3 _ 4 _ 5 _ 6 _ 7 = 30", {.max_power_digits = 200}}));
  CHECK(count_of({"100! / 99! = _", {.max_power_digits = 100}}) == "0");
  CHECK(verdict_on({"2 ^ 400 / 2 ^ 399 = _"}, "impossible") == "solvable");
}

TEST_CASE("a template names its bound only where one applies") {
  CHECK(within(FillPuzzle{"?? ^ 2 = 2"}).empty());
  CHECK(within(FillPuzzle{"2 _ 3 = 7", {.operators = "^"}}) == "100 digits");
  CHECK(within(FillPuzzle{"?! = 7", {.max_power_digits = 5}}) == "5 digits");
}

TEST_CASE("past 100,000 digits, size settles a filling or the search gives up") {
  CHECK(count_of({"A ^ B ^ C = 512"}) == "2");
  CHECK(count_of({"9 ^ 9 ^ 9 > ?", {.digits = "0..9"}}) == "10");
  CHECK(filled({"? ^ 9 ^ 9 ^ 9 = 1", {.digits = "0..9"}}) == Lines{"1 ^ 9 ^ 9 ^ 9 = 1"});
  CHECK(filled({"A ^ B ^ C = min", {.digits = "2,3,9"}}).size() == 1);
  for (const char* text :
       {"9 ^ 9 ^ 9 - 9 ^ 9 ^ 9 = _", "A ^ B ^ C = max", "9 ^ 9 ^ 9 / 9 ^ 9 ^ 9 = A + B", "√_ = 10 ^ 60000"})
    CHECK(count_of({text}) == "too large");
  CHECK(verdict_or_none({"A ^ B ^ C = 512"}, "A=9, B=8, C=7") == "steps");
  CHECK(verdict_or_none({"A ^ B ^ C > 512"}, "A=9, B=8, C=7") == "right");
  CHECK(verdict_or_none({"9 ^ 9 ^ 9 - 9 ^ 9 ^ 9 = _"}, "0") == "none");
  CHECK(verdict_or_none({"9 ^ 9 ^ 9 - 9 ^ 9 ^ 9 = _"}, "impossible") == "none");
}

TEST_CASE("a template works with sums of surds") {
  CHECK(filled({"(√5 + 1) * (√5 - 1) = _"}) == Lines{"(sqrt(5) + 1) * (sqrt(5) - 1) = 4"});
  CHECK(filled({"_ + √2 = √8 + 3 - √2"}) == Lines{"3 + sqrt(2) = sqrt(8) + 3 - sqrt(2)"});
  CHECK(filled({"√A + √B = max; A < B", {.digits = "2,3,5"}}) ==
        Lines{"sqrt(3) + sqrt(5) = sqrt(3) + sqrt(5); 3 < 5"});
  CHECK(count_of({"? < √2 + √3"}) == "4");
  CHECK(count_of({"? < 2 ^ 0.5"}) == "2");
  CHECK(count_of({"2 _ 0.5 = √2", {.operators = "^"}}) == "1");
  CHECK(verdict_on({"(√5 + 1) * (√5 - 1) = _"}, "4") == "right");
}

TEST_CASE("a value that is out of reach gives up, unless its size rules the filling out") {
  CHECK(count_of({"? < √2 ^ √2"}) == "out of reach");
  CHECK(count_of({"(_ ^ (1 / 3)) ^ 3 = 2"}) == "out of reach");
  CHECK(count_of({"(_ + 1) ^ 3 = 2"}) == "0");
  CHECK(filled({"?? ^ (1 / 3) = 3"}) == Lines{"27 ^ (1 / 3) = 3"});
  CHECK(verdict_or_none({"? < √2 ^ √2"}, "1") == "none");
}

}  // namespace getting100::test
