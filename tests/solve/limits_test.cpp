// A limit ends in "gave up", never in a crash or a false "no solution".
#include <algorithm>

#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace getting100::test {
namespace {

constexpr const char* hopeless = "getting100 combine {101..116} 1234567890123456789012345 --use-all ";

void check_gives_up(const std::string& command, const std::string& out, const std::string& cause) {
  const Outcome outcome = shell(command);
  CAPTURE(command, outcome.err);
  CHECK(outcome.status == 3);
  CHECK(outcome.out == out);
  CHECK(outcome.err.starts_with("getting100: gave up: "));
  CHECK(contains(outcome.err, cause));
}

}  // namespace

TEST_CASE("every question gives up at the time limit") {
  const std::string limited = std::string(hopeless) + "--time-limit 0.1 ";
  check_gives_up(limited, "gave up on 1234567890123456789012345\n", "time limit");
  check_gives_up(limited + "-n", "gave up on 1234567890123456789012345\n", "time limit");
  for (const std::string question : {"-s", "-c", "-q", "--tally"})
    check_gives_up(limited + question, "", "time limit");
  check_gives_up(
      limited + "-c --format json",
      "{\"target\":\"1234567890123456789012345\",\"error\":\"gave up: reached the time limit of 0.1 s\"}\n",
      "time limit");
  check_gives_up("getting100 " + std::string(60, '7') + " +- 0 --any --time-limit 0.1 >/dev/null", "",
                 "time limit");
}

TEST_CASE("digits and combine give up at the memory limit") {
  check_gives_up(std::string(hopeless) + "--max-memory 16M", "gave up on 1234567890123456789012345\n",
                 "16 MiB");
  check_gives_up("getting100 31415926535897932384626433 '+-*/' 100 --any -c --max-memory 16M", "", "16 MiB");
}

TEST_CASE("targets solved before a limit keep their answers") {
  // Every value ends in 0, 1 or 9, which the search does not know.
  const Outcome outcome = shell("getting100 combine 1 {10..150..10} 8..9 --ops '+-*' --max-memory 8M");
  CHECK(outcome.status == 3);
  CHECK(outcome.out == "gave up on 8\n10 - 1 = 9\n");
}

TEST_CASE("wherever memory runs out, an answer is right or says that it gave up") {
  const Puzzle puzzle = GENERATE(Puzzle(CombinePuzzle{{100, 75, 50, 25, 6, 3}}),
                                 Puzzle(DigitPuzzle{"123456", "+-*/", {.any = true}}));
  const Question question = GENERATE(Question::nearest, Question::count);
  Solver roomy;
  const std::vector<Reply> right = ask(roomy, puzzle, "944..953", question);
  std::size_t given_up = 0;
  std::size_t answered = 0;
  for (std::size_t bytes = 100; bytes < 4'000'000; bytes += bytes / 6) {
    Solver solver({.max_memory = bytes});
    const std::vector<Reply> replies = ask(solver, puzzle, "944..953", question);
    REQUIRE(replies.size() == right.size());
    for (std::size_t i = 0; i < right.size(); ++i) {
      const bool gave_up = replies[i].kind == Answer::Kind::gave_up;
      ++(gave_up ? given_up : answered);
      REQUIRE((gave_up || (replies[i].value == right[i].value && replies[i].is_match == right[i].is_match)));
    }
  }
  CHECK(given_up > 0);
  CHECK(answered > 0);
}

TEST_CASE("a search that ran out of memory leaves no half-made table behind") {
  const CombinePuzzle puzzle{{100, 75, 50, 25, 6, 3}};
  int complete = 0;
  for (std::size_t bytes = 40'000; bytes < 1'000'000; bytes += bytes / 50) {
    Solver solver({.max_memory = bytes});
    for (int attempt = 0; attempt < 3; ++attempt) {
      const Summary summary = solver.solve(puzzle, {100, 999}, Question::tally);
      if (summary.gave_up) continue;
      ++complete;
      REQUIRE(summary.solved == 832);
    }
  }
  CHECK(complete > 0);
}

TEST_CASE("a tower of 2,000 powers keeps to the time limit") {
  const std::string tower =
      "getting100 " + std::string(2000, '1') + " ^ 1 --any --no-join -b --time-limit 0.1";
  // The shell ends a run that takes far more processor time than that.
  const int status = shell("ulimit -t 10; " + tower).status;
  CHECK((status == 0 || status == 3));
}

// The sanitizers cannot start in a small address space, and their stack frames are far larger.
#ifndef GETTING100_SANITIZE

TEST_CASE("a failed allocation is a limit like any other") {
  const std::string limit = GENERATE("", "--max-memory 100G", "--max-memory 100G -j 8");
  check_gives_up("ulimit -v 100000; " + (hopeless + limit), "gave up on 1234567890123456789012345\n",
                 "memory");
  check_gives_up(
      "ulimit -v 100000; getting100 combine {1..9}$(printf 7%.0s {1..5000}) 3 --use-all --ops '+-*' -c " +
          limit,
      "", "memory");
}

TEST_CASE("the longest line of digits does not overflow the stack") {
  const std::string ones = "getting100 " + std::string(10'000, '1') + " x 1 --any --no-join ";
  for (const std::string options : {"-b", "-s", "-s --format steps", "--parens -l | head -n 2 | tail -n 1",
                                    "-l | head -n 2 | tail -n 1"}) {
    CAPTURE(options);
    const Outcome outcome = shell(ones + options);
    CHECK(outcome.out.ends_with("1 * 1 = 1\n"));
    CHECK(std::ranges::count(outcome.out, '*') == 9'999);
  }
}

TEST_CASE("a sum of 2,000 terms fits a small stack") {
  for (const std::string kibibytes : {"512", "128"}) {
    const Outcome outcome = shell("ulimit -s " + kibibytes + "; getting100 " + std::string(2000, '1') +
                                  " + 2000 --any --no-join -s");
    CHECK(outcome.out.ends_with("1 + 1 = 2000\n"));
  }
}

#endif

}  // namespace getting100::test
