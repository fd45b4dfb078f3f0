// Tallies of ranges against the reference. One solver serves many puzzles, as in a file.
#include <algorithm>

#include "reference/reference.hpp"
#include "solve/answer_stream.hpp"
#include "solve/combine/combine_search.hpp"
#include "solve/combine/words/word_solver.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

namespace getting100::test {
namespace {

std::uint64_t tally(Solver& solver, const CombinePuzzle& puzzle, const Targets& targets) {
  const Summary summary = solver.solve(puzzle, targets, Question::tally);
  REQUIRE(!summary.gave_up);
  return summary.solved;
}

/// How many targets a sweep of its own ticks off, and how many it leaves to the search.
std::pair<std::uint64_t, std::size_t> swept(const CombinePuzzle& puzzle, const Targets& targets) {
  const Hand hand(puzzle, targets);
  REQUIRE(words::WordSolver::can_sweep(hand, targets));
  Budget budget({});
  Summary summary;
  std::size_t left = 0;
  words::WordSolver(budget).sweep(hand, targets, summary, [&](auto open) { left += open.size(); });
  return {summary.solved, left};
}

/// By the search, which shares no code with the sweep.
std::uint64_t searched(const CombinePuzzle& puzzle, const std::string& targets) {
  const Targets range = Targets::parse(targets);
  const Hand hand(puzzle, range);
  Budget budget({});
  SelectionCache cache(budget);
  CombineSearch search(hand, cache, budget);
  const OnAnswer none;
  AnswerStream stream(range, search, none, budget);
  return answer_question(Question::tally, search, stream).solved;
}

}  // namespace

TEST_CASE("a sweep ticks off what the reference reaches") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  CombineRules rules{.use_all = random.percent(40)};
  if (random.percent(50)) std::erase_if(rules.operators, [&](char) { return random.percent(35); });
  Solver solver;
  for (int hand = 0; hand < 4; ++hand) {
    // Some hands of the last pool only just fit a word, and some do not.
    const CombinePuzzle puzzle{draw_numbers(random,
                                            {{0, 1, 2, 3},
                                             {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100},
                                             {2, 4, 6, 9, 12, 18, 36},
                                             {1, 2, 3, 2097150, 2097151, 2147483647, 4611686018427387902}},
                                            hand == 0 ? 6 : random.between(1, 5)),
                               rules};
    CAPTURE(command_for(puzzle));
    const auto reached = reference::fewest_numbers(puzzle);
    const mpq_class some = reached.empty() ? 0 : random.pick(reached).first;
    for (const mpq_class& first : {mpq_class(0), mpq_class(random.between(1, 300)), some}) {
      const mpq_class last = first + random.between(0, random.percent(50) ? 30 : 3000);
      const Targets targets = Targets::parse(first.get_str() + ".." + last.get_str());
      CAPTURE(first.get_str(), last.get_str());
      REQUIRE(static_cast<std::ptrdiff_t>(tally(solver, puzzle, targets)) ==
              std::distance(reached.lower_bound(first), reached.upper_bound(last)));
    }
  }
}

TEST_CASE("a sweep settles six numbers without a search") {
  const CombinePuzzle puzzle{{100, 75, 50, 25, 6, 3}, {.use_all = GENERATE(false, true)}};
  CHECK(swept(puzzle, {100, 999}) == std::pair(searched(puzzle, "100..999"), std::size_t{0}));
}

TEST_CASE("a sweep reaches the last word, and goes from block to block") {
  Solver solver;
  const CombinePuzzle high{{2147483647, 4294967294}};
  CHECK(tally(solver, high, Targets(9223372028264841210, 9223372028264841220)) == 1);
  CHECK(tally(solver, high, Targets(9223372036854775800, 9223372036854775807)) == 0);

  const CombinePuzzle puzzle{{1, 3, 1023, 1024, 1025}};
  const auto reached = reference::fewest_numbers(puzzle);
  CHECK(static_cast<std::ptrdiff_t>(tally(solver, puzzle, Targets(0, 3'200'000))) ==
        std::distance(reached.begin(), reached.upper_bound(3'200'000)));
}

TEST_CASE("a sweep is right for narrow ranges, wherever they lie among the values") {
  const CombineRules rules = GENERATE(CombineRules{}, CombineRules{.use_all = true},
                                      CombineRules{.operators = "-*/"}, CombineRules{.operators = "+*"});
  const CombinePuzzle puzzle{{3, 7, 11, 19, 40, 601}, rules};
  CAPTURE(command_for(puzzle));
  const auto reached = reference::fewest_numbers(puzzle);
  Solver solver;
  for (std::int64_t first = 0; first <= 1290; ++first) {
    CAPTURE(first);
    REQUIRE(static_cast<std::ptrdiff_t>(tally(solver, puzzle, Targets(first, first + 1))) ==
            std::distance(reached.lower_bound(first), reached.upper_bound(first + 1)));
  }
}

TEST_CASE("what a sweep leaves open is searched") {
  Solver solver;
  const CombinePuzzle eight{{100, 75, 50, 25, 9, 8, 7, 3}};
  CHECK(tally(solver, eight, Targets(9'000'000, 9'000'020)) == searched(eight, "9000000..9000020"));
  CHECK(swept(eight, {9'000'000, 9'000'020}).second > 0);
  CombinePuzzle many{{}, {.operators = "+"}};
  for (std::int64_t number = 1; number < 20'000; number *= 2) many.numbers.emplace_back(number);
  CHECK(tally(solver, many, Targets(32'760, 32'770)) == 8);
  CHECK(swept(many, {32'760, 32'770}).second > 0);
}

TEST_CASE("earlier puzzles never make a later one give up") {
  const Question question = GENERATE(Question::tally, Question::best, Question::rate);
  const std::size_t memory = GENERATE(as<std::size_t>(), 100'000, 300'000, 600'000, 1'200'000);
  const Settings settings{.jobs = 1, .max_memory = memory};
  Random random(0);
  Solver kept(settings);
  for (int round = 0; round < 25; ++round) {
    const CombinePuzzle puzzle{
        draw_numbers(random, {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100}}, random.between(4, 6))};
    CAPTURE(memory, command_for(puzzle));
    Solver fresh(settings);
    const Summary alone = fresh.solve(puzzle, Targets(300, 310), question);
    std::string targets;
    const Summary after = kept.solve(puzzle, Targets(300, 310), question, [&](const Answer& answer) {
      targets += answer.target.back();
      return true;
    });
    CHECK(targets == (question == Question::tally ? "" : "01234567890"));
    if (!alone.gave_up) CHECK((!after.gave_up && after.solved == alone.solved));
  }
}

TEST_CASE("a sweep obeys the time limit") {
  Solver solver({.time_limit = std::chrono::nanoseconds(1)});
  const Summary summary =
      solver.solve(CombinePuzzle{{100, 75, 50, 25, 9, 8, 7, 3}}, Targets(1, 1'000'000), Question::tally);
  CHECK(summary.targets == 1'000'000);
  CHECK(summary.gave_up.value_or(GaveUp()).message.starts_with("reached the time limit"));
}

TEST_CASE("a hand with a sign or a fraction is left to the search") {
  const auto solved = [](const char* number) {
    return Solver().solve(CombinePuzzle{{4, Number::parse(number)}}, {0, 10}, Question::tally).solved;
  };
  CHECK(solved("-3") == 3);   // 1, 4 and 7
  CHECK(solved("1/2") == 3);  // 2, 4 and 8
}

}  // namespace getting100::test
