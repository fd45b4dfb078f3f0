// Seeded puzzles against the reference, with zeros, repeats, huge numbers and few operators among them.
#include <algorithm>
#include <set>

#include "reference/reference.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

namespace getting100::test {
namespace {

using Fewest = std::map<mpq_class, std::size_t>;

CombinePuzzle random_puzzle(Random& random, std::size_t size) {
  const std::vector<std::vector<std::string>> pools{
      {"0", "1", "2", "3"},
      {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13"},
      {"1", "2", "3", "5", "7", "10", "25", "50", "75", "100"},
      {"0", "1", "2", "65537", "4294967296", "9223372036854775807", "9223372036854775808",
       "100000000000000000000"}};
  const std::vector<std::string> pool = random.pick(pools);
  CombinePuzzle puzzle{{}, {random.percent(40), random.percent(50)}};
  while (puzzle.numbers.size() < size) puzzle.numbers.push_back(Number::parse(random.pick(pool)));
  if (random.percent(45)) std::erase_if(puzzle.rules.operators, [&](char) { return random.percent(45); });
  return puzzle;
}

/// Checks a solution against the rules, and returns how many numbers it uses.
std::size_t checked_size(const Reply& reply, const CombinePuzzle& puzzle) {
  CAPTURE(reply.expression, reply.value);
  const reference::Reading reading = reference::read(reply.expression);
  std::multiset<mpq_class> given;
  for (const Number& number : puzzle.numbers) given.emplace(number.text());
  REQUIRE(reading.value == mpq_class(reply.value));
  REQUIRE(
      std::ranges::includes(given, std::multiset<mpq_class>(reading.numbers.begin(), reading.numbers.end())));
  REQUIRE((!puzzle.rules.use_all || reading.numbers.size() == given.size()));
  REQUIRE(reading.operators.find_first_not_of(puzzle.rules.operators) == std::string::npos);
  REQUIRE(std::ranges::all_of(reading.steps, [&](const reference::Exact& step) {
    return reference::allows_step(puzzle.rules, step);
  }));
  return reading.numbers.size();
}

void check_targets(Solver& solver, const CombinePuzzle& puzzle, const std::string& targets, Question question,
                   const Fewest& fewest) {
  CAPTURE(targets);
  const std::vector<Reply> replies = ask(solver, puzzle, targets, question);
  std::size_t solved = 0;
  for (const Reply& reply : replies) {
    CAPTURE(reply.target);
    mpq_class value(reply.target);
    REQUIRE(reply.is_match == fewest.contains(value));
    solved += reply.is_match ? 1 : 0;
    if (!reply.is_match && question == Question::nearest)
      value = reference::nearest(fewest, value).value_or(value);
    REQUIRE(reply.kind == (fewest.contains(value) ? Answer::Kind::equation : Answer::Kind::no_solution));
    if (!fewest.contains(value)) continue;
    REQUIRE(reply.value == value.get_str());
    REQUIRE(checked_size(reply, puzzle) == fewest.at(value));
  }
  const Summary tally = solver.solve(puzzle, Targets::parse(targets), Question::tally);
  REQUIRE(tally.targets == replies.size());
  REQUIRE(tally.solved == solved);
}

}  // namespace

TEST_CASE("best, nearest and tally agree with the reference") {
  const int round = GENERATE(range(0, rounds(300)));
  Random random(round);
  CombinePuzzle puzzle = random_puzzle(random, random.percent(70) ? 5 : random.between(1, 6));
  if (puzzle.numbers.size() == 6) puzzle.rules.fractions = false;
  CAPTURE(command_for(puzzle));
  const Fewest fewest = reference::fewest_numbers(puzzle);
  Solver solver;
  if (!fewest.empty())
    check_targets(solver, puzzle, random.pick(fewest).first.get_str(), Question::best, fewest);
  check_targets(solver, puzzle, std::to_string(random.between(0, 2000)), Question::nearest, fewest);
  check_targets(solver, puzzle, puzzle.rules.fractions && random.percent(50) ? "-10..10" : "0..20",
                Question::nearest, fewest);
  const std::size_t first = random.between(0, 300);
  check_targets(solver, puzzle, std::to_string(first) + ".." + std::to_string(first + 200), Question::best,
                fewest);
}

TEST_CASE("every value is found where the numbers' product is near the end of a word") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  CombinePuzzle puzzle{{}, {random.percent(40), random.percent(50)}};
  std::size_t bits_left = random.between(61, 65);
  for (std::size_t numbers_left = random.between(2, 4); numbers_left > 0; --numbers_left) {
    const std::size_t bits = numbers_left == 1 ? bits_left : random.between(0, bits_left);
    bits_left -= bits;
    const mpz_class number = (mpz_class(1) << bits) + random.between(0, 2) - 1;
    puzzle.numbers.push_back(Number::parse(number.get_str()));
  }
  CAPTURE(command_for(puzzle));
  const Fewest fewest = reference::fewest_numbers(puzzle);
  for (const auto& [value, size] : fewest) {
    Solver solver;
    const std::string range = mpq_class(value - 2).get_str() + ".." + mpq_class(value + 2).get_str();
    check_targets(solver, puzzle, value.get_den() == 1 && value > 1 ? range : value.get_str(), Question::best,
                  fewest);
  }
}

TEST_CASE("eight small numbers, which are searched narrowed first, agree with the reference") {
  const int round = GENERATE(range(0, rounds(12)));
  Random random(round);
  CombinePuzzle puzzle{{},
                       {.use_all = round % 2 == 0,
                        .operators = random.pick(std::vector<std::string>{"+-*/", "+*", "-*", "+-", "-/"})}};
  while (puzzle.numbers.size() < 8) puzzle.numbers.emplace_back(random.between(0, 3));
  CAPTURE(command_for(puzzle));
  Solver solver;
  check_targets(solver, puzzle, "0..300", Question::best, reference::fewest_numbers(puzzle));
}

TEST_CASE("distinct solutions agree with the reference") {
  const int round = GENERATE(range(0, rounds(500)));
  Random random(round);
  const CombinePuzzle puzzle = random_puzzle(random, round % 25 == 0 ? 5 : random.percent(80) ? 4 : 3);
  const Fewest fewest = reference::fewest_numbers(puzzle);
  const mpq_class target =
      fewest.empty() || random.percent(30) ? mpq_class(random.between(0, 4)) : random.pick(fewest).first;
  CAPTURE(command_for(puzzle), target.get_str());
  Solver solver;
  std::vector<std::size_t> sizes;
  std::set<std::string> texts;
  for (const Reply& reply : ask(solver, puzzle, target.get_str(), Question::solutions)) {
    sizes.push_back(checked_size(reply, puzzle));
    texts.insert(reply.expression);
  }
  REQUIRE(sizes.size() == reference::distinct_solutions(puzzle, target));
  REQUIRE(texts.size() == sizes.size());
  REQUIRE(std::ranges::is_sorted(sizes));
  REQUIRE(ask(solver, puzzle, target.get_str(), Question::count).at(0).value == std::to_string(sizes.size()));
}

TEST_CASE("answers do not depend on the puzzles solved before") {
  Solver veteran;
  for (int round = 0; round < 400; ++round) {
    Random random(round);
    const CombinePuzzle puzzle = random_puzzle(random, random.between(3, 6));
    const Question question =
        random.percent(70) || puzzle.numbers.size() == 6 ? Question::nearest : Question::solutions;
    const std::string targets = random.percent(50) ? "20..30" : std::to_string(random.between(0, 200));
    CAPTURE(command_for(puzzle), targets);
    Solver fresh;
    REQUIRE(ask(veteran, puzzle, targets, question) == ask(fresh, puzzle, targets, question));
  }
}

TEST_CASE("answers do not depend on the threads") {
  const CombinePuzzle puzzle{{100, 75, 50, 25, 9, 8, 7, 3}};
  Solver one({.jobs = 1});
  Solver four({.jobs = 4});
  CHECK(ask(one, puzzle, "9876500..9876600", Question::best) ==
        ask(four, puzzle, "9876500..9876600", Question::best));
}

TEST_CASE("many numbers with countless solutions need no large tables") {
  const int round = GENERATE(range(0, rounds(20)));
  Random random(round);
  CombinePuzzle puzzle{{}, {.use_all = true, .fractions = round % 4 != 0}};
  while (puzzle.numbers.size() < (round % 2 == 0 ? 15U : 20U))
    puzzle.numbers.emplace_back(random.between(1, 300));
  Solver solver({.max_memory = 64 << 20});
  const Reply reply = ask(solver, puzzle, std::to_string(random.between(0, 10'000)), Question::best).at(0);
  REQUIRE(reply.is_match);
  CHECK(checked_size(reply, puzzle) == puzzle.numbers.size());
}

TEST_CASE("twenty numbers reach large targets without large tables") {
  CombinePuzzle puzzle{{}, {.use_all = GENERATE(false, true)}};
  for (int number = 1; number <= 20; ++number) puzzle.numbers.emplace_back(number);
  Solver solver({.max_memory = 256 << 20});
  CHECK(solver.solve(puzzle, Targets::parse("123456789"), Question::tally).solved == 1);
  if (!puzzle.rules.use_all) return;
  const Reply reply = ask(solver, puzzle, "123456789", Question::best).at(0);
  CHECK(reply.value == "123456789");
  CHECK(checked_size(reply, puzzle) == 20);
}

TEST_CASE("a callback can stop the search, and the solver stays usable") {
  Solver solver;
  const CombinePuzzle puzzle{{100, 75, 50, 25, 6, 3}};
  for (const Question question : {Question::best, Question::solutions, Question::count}) {
    int calls = 0;
    CHECK(solver.solve(puzzle, {300, 400}, question, [&](const Answer&) { return ++calls < 3; }).stopped);
    CHECK(calls == 3);
  }
  CHECK(ask(solver, puzzle, "952", Question::count).at(0).value == "2");
}

}  // namespace getting100::test
