// Seeded puzzles over all rules: the listing against the reference, and every search against the listing.
#include <algorithm>
#include <set>

#include "core/runtime/test_probe.hpp"
#include "getting100/check.hpp"
#include "reference/reference.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/extras.hpp"

namespace getting100::test {
namespace {

using Solutions = std::map<mpq_class, std::multiset<std::string>>;

DigitPuzzle random_puzzle(Random& random, std::size_t longest_with_parens, std::size_t longest) {
  DigitPuzzle puzzle;
  DigitRules& rules = puzzle.rules;
  rules = {random.percent(55), random.percent(50), random.percent(35),
           random.percent(20), random.percent(30), random.percent(50) ? 30 : 4};
  rules.left_to_right = !rules.parens && random.percent(40);
  const std::size_t most = rules.parens ? longest_with_parens : longest;
  const std::size_t size = random.percent(70) ? most : random.between(1, most);
  const std::string alphabet =
      random.pick(std::vector<std::string>{"0123456789", "123456789", "012", "99998"});
  const bool is_list = size > 1 && random.percent(20);
  for (std::size_t i = 0; i < size; ++i) {
    if (is_list && i > 0) puzzle.digits += ',';
    puzzle.digits +=
        random.text(alphabet, is_list ? random.pick(std::vector<std::size_t>{1, 1, 1, 2, 10, 20}) : 1);
  }
  const std::size_t count = rules.any                  ? random.between(1, 4)
                            : rules.no_join || is_list ? size - 1
                                                       : random.between(size / 2, size);
  puzzle.operators =
      random.text(random.percent(50) ? "+-*/^" : "++--**/", rules.any || count < size ? count : 0);
  if (rules.leading_minus && random.percent(70)) puzzle.operators += '-';
  return puzzle;
}

bool has_value(const Reply& reply) {
  return reply.value != "undefined" && reply.value != "too large";
}

std::size_t length_of(const std::string& expression) {
  return static_cast<std::size_t>(std::ranges::count_if(
      expression, [](char c) { return std::string_view("+-*/^").find(c) != std::string_view::npos; }));
}

void check_best(const Reply& reply, const mpq_class& value, const Solutions& solutions) {
  CAPTURE(reply.target, reply.expression);
  const auto found = solutions.find(value);
  REQUIRE(reply.kind == (found == solutions.end() ? Answer::Kind::no_solution : Answer::Kind::equation));
  if (found == solutions.end()) return;
  REQUIRE(reply.value == value.get_str());
  REQUIRE(found->second.contains(reply.expression));
  const std::size_t length = length_of(reply.expression);
  REQUIRE(std::ranges::none_of(found->second,
                               [&](const std::string& other) { return length_of(other) < length; }));
}

void check_targets(Solver& solver, const DigitPuzzle& puzzle, const std::string& targets,
                   const Solutions& solutions) {
  CAPTURE(targets);
  Solutions listed;
  for (const Reply& reply : ask(solver, puzzle, targets, Question::solutions))
    listed[mpq_class(reply.value)].insert(reply.expression);
  const std::vector<Reply> counts = ask(solver, puzzle, targets, Question::count);
  const std::vector<Reply> best = ask(solver, puzzle, targets, Question::best);
  const std::vector<Reply> nearest = ask(solver, puzzle, targets, Question::nearest);
  const Summary tally = solver.solve(puzzle, Targets::parse(targets), Question::tally);
  REQUIRE(
      (best.size() == tally.targets && counts.size() == tally.targets && nearest.size() == tally.targets));
  REQUIRE(tally.solved == listed.size());
  for (std::size_t i = 0; i < best.size(); ++i) {
    const mpq_class target(best[i].target);
    const std::multiset<std::string> wanted =
        solutions.contains(target) ? solutions.at(target) : std::multiset<std::string>();
    REQUIRE(listed[target] == wanted);
    REQUIRE(counts[i].value == std::to_string(wanted.size()));
    check_best(best[i], target, solutions);
    check_best(nearest[i], wanted.empty() ? reference::nearest(solutions, target).value_or(target) : target,
               solutions);
    REQUIRE(nearest[i].is_match == !wanted.empty());
  }
}

}  // namespace

TEST_CASE("the listing holds each equation of the reference once") {
  const int round = GENERATE(range(0, rounds(400)));
  Random random(round);
  const DigitPuzzle puzzle = random_puzzle(random, 5, 6);
  CAPTURE(words_for(puzzle));
  std::multimap<std::string, std::string> wanted;
  for (const auto& [text, value] : reference::equations(puzzle))
    wanted.emplace(text, value ? value->get_str() : "none");
  std::multimap<std::string, std::string> listed;
  Solver solver;
  for (const Reply& reply : ask(solver, puzzle, "2", Question::list)) {
    listed.emplace(reply.expression, has_value(reply) ? reply.value : "none");
    if (reply.is_match != (reply.value == "2")) FAIL(reply.expression);
  }
  REQUIRE(listed == wanted);
}

TEST_CASE("every search agrees with the listing") {
  const int round = GENERATE(range(0, rounds(300)));
  Random random(round);
  const DigitPuzzle puzzle = random_puzzle(random, 6, 8);
  CAPTURE(words_for(puzzle));
  Solver solver;
  Solutions solutions;
  for (const Reply& reply : ask(solver, puzzle, "0", Question::list)) {
    if (has_value(reply)) solutions[mpq_class(reply.value)].insert(reply.expression);
  }
  check_targets(solver, puzzle, random.percent(50) ? "-3..12" : "0..25", solutions);
  check_targets(solver, puzzle, std::to_string(random.between(0, 3)), solutions);
  if (!solutions.empty()) check_targets(solver, puzzle, random.pick(solutions).first.get_str(), solutions);
}

TEST_CASE("every search finds the values near the end of a word") {
  const int round = GENERATE(range(0, rounds(40)));
  Random random(round);
  DigitPuzzle puzzle{random.text("999998", random.between(18, 20)),
                     "*" + random.text("+-*/", 2),
                     {.any = true, .parens = random.percent(50), .leading_minus = random.percent(50)}};
  for (const std::size_t first : {15U, 10U, 5U}) puzzle.digits.insert(first + random.between(0, 2), ",");
  CAPTURE(words_for(puzzle));
  Solutions solutions;
  for (const auto& [text, value] : reference::equations(puzzle)) {
    if (value) solutions[*value].insert(text);
  }
  Solver solver;
  for (const auto& [value, texts] : solutions) check_targets(solver, puzzle, value.get_str(), solutions);
}

TEST_CASE("the listing is in order of cuts, then of operators") {
  // The second has more orders of its operators than are kept at once.
  const DigitPuzzle puzzle =
      GENERATE(DigitPuzzle{"1234567", "^*-+"}, DigitPuzzle{"123456789123", "*+-*+-*+-/"});
  using Place = std::pair<std::vector<std::size_t>, std::vector<std::size_t>>;
  std::vector<Place> places;
  Solver solver;
  for (const Reply& reply : ask(solver, puzzle, "0", Question::list)) {
    Place& place = places.emplace_back();
    for (std::size_t i = 0; i < reply.expression.size(); ++i) {
      if (const std::size_t rank = std::string_view("-+*/^").find(reply.expression[i]);
          rank != std::string_view::npos) {
        place.first.push_back(i);
        place.second.push_back(rank);
      }
    }
    if (places.size() % 97 == 0 && has_value(reply))
      REQUIRE(reference::read(reply.expression).value == mpq_class(reply.value));
  }
  CHECK(places.size() == (puzzle.digits.size() == 7 ? 15 * 24 : 11 * 16'800));
  CHECK(std::ranges::adjacent_find(places, std::greater_equal<>()) == places.end());
}

TEST_CASE("from left to right, an answer is right with its parentheses and without them") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  DigitPuzzle puzzle = random_puzzle(random, 4, 4);
  puzzle.rules.parens = false;
  puzzle.rules.left_to_right = true;
  CAPTURE(words_for(puzzle));
  Solver solver;
  for (const auto& [text, value] : reference::equations(puzzle)) {
    if (!value) continue;
    std::string bare = text;
    std::erase_if(bare, [](char c) { return c == '(' || c == ')'; });
    for (const std::string& answer : {text, bare}) {
      CAPTURE(answer);
      const Judgement judgement = check(solver, puzzle, Number::parse(value->get_str()), answer);
      REQUIRE(judgement.verdict == Verdict::right);
      REQUIRE(judgement.expression == text);
    }
  }
}

TEST_CASE("from left to right, no other grouping is allowed") {
  DigitPuzzle puzzle{"123", "+*", {.left_to_right = true}};
  Solver solver;
  CHECK(check(solver, puzzle, 7, "1 + 2 * 3").reason == "makes 9, not 7");
  CHECK(check(solver, puzzle, 7, "1 + (2 * 3)").reason == "is not worked from left to right");
  puzzle.rules.extras.sqrt = true;
  CHECK_THROWS_AS(validate(puzzle, 9, Question::best), RuleError);
  CHECK_THROWS_AS(validate(DigitRules{.parens = true, .left_to_right = true}, 9, Question::best), RuleError);
}

TEST_CASE("from left to right, zeros need no large tables") {
  // The 4^16 equations that end in `* 0` make 0, and so do some others.
  Solver solver({.max_memory = 200 << 20});
  const DigitPuzzle puzzle{"314159265358979320", "+-*", {.any = true, .left_to_right = true}};
  CHECK(mpz_class(ask(solver, puzzle, "0", Question::count).at(0).value) > mpz_class(1) << 32);
}

TEST_CASE("without room for tables, the walk gives the same answers") {
  const DigitPuzzle puzzle{"1230567", "+-*/", {.any = true, .leading_minus = true}};
  Solver roomy;
  Solver cramped({.max_memory = 12'000});
  Solutions solutions;
  for (const Reply& reply : ask(roomy, puzzle, "0", Question::list)) {
    if (has_value(reply)) solutions[mpq_class(reply.value)].insert(reply.expression);
  }
  shortcuts_taken = 0;
  check_targets(cramped, puzzle, "90..100", solutions);
  CHECK(was_taken(Shortcut::walking));
}

}  // namespace getting100::test
