// Up to four numbers and one target, against the reference and against every way to write a formula.
#include "solve/combine/small_puzzle.hpp"

#include <algorithm>
#include <tuple>

#include "reference/reference.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/hands.hpp"

namespace getting100::test {
namespace {

/// Lower is simpler: how many numbers, how many fractions, how idle the steps are, and the largest value.
using Cost = std::tuple<std::size_t, int, int, mpq_class>;

struct Written {
  mpq_class value;
  char last_step;
  Cost cost;
  std::string text;
};

/// Adds `a op b`, if it is flat and obeys the rules without a negative step.
void add_step(const Written& a, char op, const Written& b, const CombineRules& rules,
              std::vector<Written>& to) {
  const char kind = op == '+' || op == '-' ? '+' : '*';
  const reference::Exact value = reference::calculate(op, a.value, b.value, 1);
  if (b.last_step == kind || !value || *value < 0 || !reference::allows_step(rules, value)) return;
  const auto& [a_size, a_fractions, a_idleness, a_peak] = a.cost;
  const auto& [b_size, b_fractions, b_idleness, b_peak] = b.cost;
  const bool is_idle = kind == '*' && (*value == 0 || b.value == 1 || (op == '*' && a.value == 1));
  const int idleness = a_size + b_size == 2 ? 3 : 2;
  const auto operand = [&](const Written& x) {
    return kind == '*' && x.last_step == '+' ? '(' + x.text + ')' : x.text;
  };
  to.push_back({*value,
                kind,
                {a_size + b_size, a_fractions + b_fractions + (value->get_den() != 1 ? 1 : 0),
                 a_idleness + b_idleness + (is_idle ? idleness : 0), std::max({a_peak, b_peak, *value})},
                operand(a) + ' ' + op + ' ' + operand(b)});
}

struct Costs {
  std::map<mpq_class, Cost> least;
  std::map<std::string, Written> by_text;
};

Costs costs_of(const CombinePuzzle& puzzle) {
  std::vector<std::vector<Written>> written(std::size_t{1} << puzzle.numbers.size());
  for (std::size_t i = 0; i < puzzle.numbers.size(); ++i) {
    const mpq_class number(puzzle.numbers[i].text());
    written[std::size_t{1} << i].push_back({number, ' ', {1, 0, 0, number}, puzzle.numbers[i].text()});
  }
  Costs costs;
  for (std::size_t all = 1; all < written.size(); ++all) {
    for (std::size_t left = (all - 1) & all; left != 0; left = (left - 1) & all) {
      for (const Written& a : written[left]) {
        for (const Written& b : written[all - left]) {
          for (const char op : {'+', '-', '*', '/'}) add_step(a, op, b, puzzle.rules, written[all]);
        }
      }
    }
    if (puzzle.rules.use_all && all + 1 != written.size()) continue;
    for (const Written& formula : written[all]) {
      Cost& known = costs.least.try_emplace(formula.value, formula.cost).first->second;
      known = std::min(known, formula.cost);
      costs.by_text.try_emplace(formula.text, formula);
    }
  }
  return costs;
}

std::string best(const std::vector<Number>& numbers, const std::string& target,
                 const CombineRules& rules = {}) {
  Solver solver;
  return ask(solver, CombinePuzzle{numbers, rules}, target, Question::best).at(0).expression;
}

bool is_small(const CombinePuzzle& puzzle, const Targets& targets) {
  return SmallPuzzle::of(Hand(puzzle, targets), Value::parse(targets.first().text())).has_value();
}

}  // namespace

TEST_CASE("small puzzles get the simplest solution, or rightly none") {
  const int round = GENERATE(range(0, rounds(240)));
  Random random(round);
  // The last two pools wrap around in the sieve, and come near the limit on heights.
  const CombinePuzzle puzzle{draw_numbers(random,
                                          {{0, 1, 2, 3},
                                           {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13},
                                           {2, 3, 7, 12, 25, 36, 49, 64, 81, 97, 100},
                                           {0, 1, 2, 256, 257, 65535, 65536},
                                           {1, 2, 4095, 4096, 9740}},
                                          random.percent(80) ? 4 : random.between(1, 3)),
                             {random.percent(50), random.percent(50)}};
  CAPTURE(command_for(puzzle));
  const auto fewest = reference::fewest_numbers(puzzle);
  const Costs costs = costs_of(puzzle);
  std::vector<mpq_class> targets;
  for (int target = 0; target <= 40; ++target) targets.emplace_back(target);
  for (const auto& [value, size] : fewest) {
    if (value > 40 && value.get_den() == 1) targets.insert(targets.end(), {value, value + 65536});
  }

  Solver solver;
  for (const mpq_class& target : targets) {
    const Reply reply = ask(solver, puzzle, target.get_str(), Question::best).at(0);
    CAPTURE(reply.target, reply.expression);
    REQUIRE(reply.is_match == fewest.contains(target));
    if (!reply.is_match || !is_small(puzzle, Targets::parse(reply.target))) continue;
    const Written& given = costs.by_text.at(reply.expression);
    REQUIRE(given.value == target);
    REQUIRE(std::get<0>(given.cost) == fewest.at(target));
    REQUIRE((given.cost == costs.least.at(target)));
  }
}

TEST_CASE("small puzzles are written as a person would") {
  const CombineRules game{.use_all = true, .fractions = true};
  CHECK(best({1, 3, 7, 8}, "24", game) == "8 * (7 - 3 - 1)");
  CHECK(best({3, 3, 8, 8}, "24", game) == "8 / (3 - 8 / 3)");
  CHECK(best({1, 5, 5, 5}, "24", game) == "5 * (5 - 1 / 5)");
  CHECK(best({50, 2, 8}, "17") == "50 / 2 - 8");
  CHECK(best({19, 44, 35}, "98") == "44 + 35 + 19");
  CHECK(best({2, 9, 4}, "26") == "(9 + 4) * 2");
  CHECK(best({75, 6, 50}, "9") == "75 * 6 / 50");
  CHECK(best({3, 7}, "7") == "7");
}

TEST_CASE("the fast path for small puzzles ends before its arithmetic could") {
  CHECK(is_small({{9740, 9740, 9740, 9740}}, 0));
  CHECK(!is_small({{9742, 9742, 9742, 9742}}, 0));
  CHECK(!is_small({{1, 2, 3, 4, 5}}, 1));
  CHECK(!is_small({{1, 2}, {.operators = "+-*^"}}, 1));
  CHECK(!is_small({{1, 2}, {.fractions = true}}, -1));
  CHECK(!is_small({{1, 2}, {.fractions = true}}, Number::parse("1/2")));
  CHECK(best({9007199254740990}, "0").empty());
  CHECK(best({94906264}, "94906264") == "94906264");
  CHECK(best({4294967296, 4294967296}, "0") == "4294967296 - 4294967296");
  CHECK(best({4294967296, 4294967296}, "18446744073709551616") == "4294967296 * 4294967296");
  CHECK(best({Number::parse("18446744073709551617")}, "1").empty());
}

TEST_CASE("a small puzzle's summary tells what happened") {
  Solver solver;
  const CombinePuzzle puzzle{{50, 2, 8}};
  const auto stop = [](const Answer&) { return false; };
  CHECK(solver.solve(puzzle, 17, Question::best, stop).stopped);
  CHECK(!solver.solve(puzzle, 17, Question::tally, stop).stopped);
  CHECK(solver.solve(puzzle, 17, Question::tally).solved == 1);
  CHECK(solver.solve(puzzle, 18, Question::first).solved == 0);
  CHECK(ask(solver, puzzle, "18", Question::nearest).at(0).value == "17");
}

}  // namespace getting100::test
