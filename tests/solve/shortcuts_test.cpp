// The shortcuts that only larger or odder puzzles take, each against a plain way to the same answer.
// Each test also shows that its shortcut ran.
#include <algorithm>
#include <bit>
#include <set>

#include "core/runtime/test_probe.hpp"
#include "core/search/residues.hpp"
#include "support/extras.hpp"
#include "support/fewest.hpp"

namespace getting100::test {
namespace {

/// Runs seeded rounds, and fails unless one of them at least takes the shortcut.
void rounds_through(Shortcut shortcut, int count,
                    const std::function<void(int round, Random& random)>& check) {
  shortcuts_taken = 0;
  for (int round = 0; round < rounds(count); ++round) {
    CAPTURE(round);
    Random random(round);
    check(round, random);
  }
  CHECK(was_taken(shortcut));
}

bool takes(Shortcut shortcut, const Puzzle& puzzle, const std::string& targets, Question question) {
  shortcuts_taken = 0;
  Solver().solve(puzzle, Targets::parse(targets), question);
  return was_taken(shortcut);
}

/// What the reference makes of any `size` of a hand that is too large for it.
Fewest reached_with(const CombinePuzzle& puzzle, int size) {
  Fewest fewest;
  for (unsigned set = 0; set < 1U << puzzle.numbers.size(); ++set) {
    if (std::popcount(set) != size) continue;
    CombinePuzzle part{{}, puzzle.rules};
    for (std::size_t i = 0; i < puzzle.numbers.size(); ++i) {
      if ((set >> i & 1) != 0) part.numbers.push_back(puzzle.numbers[i]);
    }
    for (const auto& [value, used] : reference::fewest_numbers(part))
      reference::keep_fewest({value}, used, fewest);
  }
  return fewest;
}

/// By value: the least that the largest step can be.
using Peaks = std::map<long, long>;

void add_peaks(const Peaks& lefts, bool is_sum, const Peaks& rights, Peaks& peaks) {
  for (const auto& [b, right_peak] : rights) {
    for (const auto& [a, left_peak] : lefts) {
      const long quotient = b != 0 && a % b == 0 ? a / b : -1;
      for (const long value : {is_sum ? a + b : a * b, is_sum ? a - b : quotient}) {
        const long peak = std::max({left_peak, right_peak, value});
        if (value >= 0) peaks[value] = std::min(peaks.emplace(value, peak).first->second, peak);
      }
    }
  }
}

/// For all of `numbers` under the default rules, with sums and products written flat. The last step is none
/// of `barred`.
Peaks least_peaks(const std::vector<long>& numbers, std::string_view barred = "") {
  if (numbers.size() == 1) return {{numbers[0], numbers[0]}};
  Peaks peaks;
  for (unsigned set = 1; set + 1 < 1U << numbers.size(); ++set) {
    std::array<std::vector<long>, 2> sides;
    for (std::size_t i = 0; i < numbers.size(); ++i) sides.at(set >> i & 1).push_back(numbers[i]);
    const Peaks lefts = least_peaks(sides[0]);
    for (const std::string_view kind : {"+-", "*/"}) {
      if (kind != barred) add_peaks(lefts, kind == "+-", least_peaks(sides[1], kind), peaks);
    }
  }
  return peaks;
}

}  // namespace

TEST_CASE("a large hand, searched as if its numbers could repeat, gets its shortest solutions") {
  rounds_through(Shortcut::fitting, 8, [](int round, Random& random) {
    CombinePuzzle puzzle{{}, {.fractions = round % 4 == 3, .operators = round == 2 ? "-*" : "+-*/"}};
    for (std::int64_t number = round % 2; puzzle.numbers.size() < 12;) {
      puzzle.numbers.emplace_back(number);
      if (puzzle.numbers.size() != 3) number += static_cast<std::int64_t>(random.between(1, 9));
    }
    CAPTURE(words_for(puzzle));
    const Fewest fewest = reached_with(puzzle, 4);
    Solver solver;
    std::vector<Reply> replies = ask(solver, puzzle, "3000..3400", Question::best);
    for (int i = 0; i < 30; ++i)
      replies.push_back(ask(solver, puzzle, random.pick(fewest).first.get_str(), Question::best).at(0));
    for (const Reply& reply : replies) {
      const auto known = fewest.find(mpq_class(reply.target));
      REQUIRE(std::min<std::size_t>(checked_size(reply, puzzle), 5) ==
              (known == fewest.end() ? 5 : known->second));
    }
  });
}

TEST_CASE("a long sum or product, searched as one chain, agrees with the reference") {
  rounds_through(Shortcut::chains, 24, [](int, Random& random) {
    const CombinePuzzle puzzle{draw_numbers(random, {{0, 1, 2, 3, 4, 6}, {1, 2, 4, 6, 12}}, 7),
                               {random.percent(50), random.percent(50),
                                random.pick(std::vector<std::string>{"+", "+-", "*", "*/"})}};
    CAPTURE(words_for(puzzle));
    const Fewest fewest = reference::fewest_numbers(puzzle);
    Solver solver;
    for (const Reply& reply :
         ask(solver, puzzle, puzzle.rules.fractions ? "-50..150" : "0..150", Question::best)) {
      REQUIRE(reply.is_match == fewest.contains(mpq_class(reply.target)));
      if (reply.is_match) REQUIRE(checked_size(reply, puzzle) == fewest.at(mpq_class(reply.target)));
    }
  });
}

TEST_CASE("bounds end a hopeless search without large tables") {
  const auto has_none = [](int last, const CombineRules& rules, const std::string& target) {
    CombinePuzzle puzzle{{}, rules};
    for (int number = 1; number <= last; ++number) puzzle.numbers.emplace_back(number);
    Solver solver({.max_memory = 32 << 20});
    return ask(solver, puzzle, target, Question::best).at(0).kind == Answer::Kind::no_solution;
  };
  CHECK(has_none(20, {}, "99999999999999999999999"));
  CHECK(has_none(14, {.use_all = true, .operators = "+*"}, "50"));
  CHECK(has_none(20, {.use_all = true, .operators = "+-"}, "101"));
  // Sums and products of even numbers are even.
  const CombinePuzzle evens{{4, 6}, {.operators = "+-*", .reuse = true}};
  const Summary summary = Solver({.max_memory = 32 << 20}).solve(evens, {1, 1000}, Question::tally);
  CHECK((summary.solved == 500 && !summary.gave_up));
  // The bounds themselves: (1 + 2) * 3 * 4 * 5, and 1 * 2 + 3 + 4 + 5.
  CHECK_FALSE(has_none(5, {}, "180"));
  CHECK_FALSE(has_none(5, {.use_all = true, .operators = "+*"}, "14"));
}

TEST_CASE("a far nearest number, sought by intervals, agrees with the reference") {
  rounds_through(Shortcut::intervals, 60, [](int round, Random& random) {
    const CombinePuzzle hand{
        draw_numbers(random, {{0, 1, 7, 25, 50, 75, 100}, {3, 997, 4999, 65'537}, {2, 1000, 3'037'000'499}},
                     5),
        {.use_all = random.percent(40),
         .fractions = round % 4 == 0,
         .operators = round % 4 == 0 ? "+-*" : "+-*/"}};
    const DigitPuzzle line{random.text("0123456789", 6), "+-*", {.any = true, .parens = true}};
    const bool is_hand = round % 3 != 0;
    const Puzzle puzzle = is_hand ? Puzzle(hand) : line;
    CAPTURE(words_for(puzzle));
    const Fewest fewest = is_hand ? reference::fewest_numbers(hand) : reference::fewest_operators(line);
    for (int i = 0; i < 8; ++i) {
      const mpq_class target = random.pick(fewest).first + random.between(0, 1U << random.between(0, 21));
      CAPTURE(target.get_str());
      Solver solver;
      const reference::Exact nearest = reference::nearest(fewest, target);
      REQUIRE(ask(solver, puzzle, target.get_str(), Question::nearest).at(0).value ==
              (nearest ? nearest->get_str() : ""));
    }
  });
}

TEST_CASE("residues lose nothing where the prime divides a value") {
  rounds_through(Shortcut::residues, 20, [](int, Random& random) {
    constexpr auto prime = static_cast<std::int64_t>(Residues::prime);
    const CombinePuzzle puzzle{
        draw_numbers(random, {{0, 1, 2, 3, 7, prime - 1, prime, prime + 1, 2 * prime}}, 5),
        {.use_all = true, .fractions = true}};
    CAPTURE(words_for(puzzle));
    const Fewest fewest = reference::fewest_numbers(puzzle);
    Solver solver;
    for (const Reply& reply : ask(solver, puzzle, "-300..300", Question::best))
      REQUIRE(reply.is_match == fewest.contains(mpq_class(reply.target)));
    for (int i = 0; i < 40; ++i)
      REQUIRE(checked_size(ask(solver, puzzle, random.pick(fewest).first.get_str(), Question::best).at(0),
                           puzzle) == 5);
  });
}

TEST_CASE("solutions that come early, from a narrowed search, come once") {
  const Puzzle puzzle =
      GENERATE(Puzzle(CombinePuzzle{{1, 2, 3, 4, 5, 6, 7, 8}, {.use_all = true, .operators = "+-*"}}),
               Puzzle(CombinePuzzle{{2, 2, 3, 3, 5, 5, 7, 7}}),
               Puzzle(DigitPuzzle{"31415926535", "+-*", {.any = true, .parens = true}}),
               Puzzle(DigitPuzzle{"31415926535897932384", "+-", {.any = true}}));
  CAPTURE(words_for(puzzle));
  Solver solver;
  shortcuts_taken = 0;
  const std::vector<Reply> replies = ask(solver, puzzle, "1009", Question::solutions);
  CHECK(was_taken(Shortcut::narrowing));
  std::set<std::string> texts;
  for (const Reply& reply : replies) {
    if (texts.insert(reply.expression).second && texts.size() % 16 == 1) checked_size(reply, puzzle);
  }
  CHECK(texts.size() == replies.size());
  CHECK(std::to_string(texts.size()) == ask(solver, puzzle, "1009", Question::count).at(0).value);
}

TEST_CASE("every value of a long line, listed forwards, agrees with the reference") {
  rounds_through(Shortcut::value_listing, 24, [](int, Random& random) {
    const DigitRules rules{random.percent(70), random.percent(50), random.percent(40), random.percent(15),
                           random.percent(30)};
    const std::string digits = random.text(random.percent(50) ? "0123456789" : "012", 7);
    const std::size_t operators = rules.any ? (rules.parens ? 2 : 3) : rules.no_join ? 6 : 3;
    const DigitPuzzle puzzle{digits, '-' + random.text("+-*//", operators - 1), rules};
    CAPTURE(words_for(puzzle));
    Solver solver;
    const Fewest fewest = fewest_of(puzzle);
    check_every_value(puzzle, ask(solver, puzzle, "all", Question::best), fewest);
    REQUIRE(solver.solve(puzzle, Targets::parse("all"), Question::tally).targets == fewest.size());
  });
}

TEST_CASE("few values that are made in very many ways are left to the search") {
  const DigitPuzzle puzzle{"121212121212121212", "+-*", {.any = true, .parens = true, .no_join = true}};
  Solver solver({.max_memory = 200 << 20});
  shortcuts_taken = 0;
  CHECK(ask(solver, puzzle, "all", Question::best).size() ==
        solver.solve(puzzle, Targets::parse("all"), Question::tally).targets);
  CHECK_FALSE(was_taken(Shortcut::value_listing));
}

TEST_CASE("a long line with two operators has its values from the walk") {
  const DigitPuzzle puzzle{"1020304050607", "/^"};
  Solver solver;
  shortcuts_taken = 0;
  check_every_value(puzzle, ask(solver, puzzle, "all", Question::best), fewest_of(puzzle));
  CHECK(was_taken(Shortcut::walking));
}

TEST_CASE("the operands of 0 * x and 1 ^ x, counted without a table, agree with the listing") {
  rounds_through(Shortcut::totals, 16, [](int round, Random& random) {
    const DigitPuzzle puzzle{
        random.pick(std::vector<std::string>{"1", "1", "0", "12"}) + random.text("000123456789", 5),
        random.pick(std::vector<std::string>{"+-*/^", "+-*/", "+-*", "-^" + random.text("+*/", 1)}),
        {.any = true, .parens = round % 2 == 0, .max_power_digits = 30, .left_to_right = round % 2 == 1}};
    CAPTURE(words_for(puzzle));
    std::map<std::string, int, std::less<>> listed{{"-1", 0}, {"0", 0}, {"1", 0}};
    Solver solver;
    solver.solve(puzzle, 0, Question::list, [&](const Answer& answer) {
      if (const auto known = listed.find(answer.equation.value); known != listed.end()) ++known->second;
      return true;
    });
    for (const auto& [target, count] : listed)
      REQUIRE(ask(solver, puzzle, target, Question::count).at(0).value == std::to_string(count));
    for (const Reply& reply : ask(solver, puzzle, "-1..1", Question::count))
      REQUIRE(reply.value == std::to_string(listed.at(reply.target)));
  });
}

TEST_CASE("a hand of four and a tally take the paths that have suites of their own") {
  CHECK(takes(Shortcut::small_puzzle, CombinePuzzle{{3, 3, 8, 8}, {.use_all = true, .fractions = true}}, "24",
              Question::best));
  CHECK(takes(Shortcut::sweep, CombinePuzzle{{100, 75, 50, 25, 6, 3}}, "100..999", Question::tally));
}

TEST_CASE("nearly every answer keeps its largest step as small as it can be") {
  int answers = 0;
  int smallest = 0;
  for (int round = 0; round < 6; ++round) {
    Random random(round);
    const CombinePuzzle puzzle{draw_numbers(random, {{2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100}}, 5),
                               {.use_all = true}};
    std::vector<long> numbers;
    numbers.reserve(puzzle.numbers.size());
    for (const Number& number : puzzle.numbers) numbers.push_back(std::stol(number.text()));
    const Peaks peaks = least_peaks(numbers);
    Solver solver;
    for (const Reply& reply : ask(solver, puzzle, "100..999", Question::best)) {
      if (!reply.is_match) continue;
      ++answers;
      const reference::Exact peak = std::ranges::max(reference::read(reply.expression).steps);
      if (peak && *peak <= peaks.at(std::stol(reply.value))) ++smallest;
    }
  }
  REQUIRE(answers > 500);
  CHECK(smallest * 100 >= answers * 98);
}

TEST_CASE("whole steps come before a fraction") {
  Solver solver;
  const CombinePuzzle puzzle{{1, 3, 7, 8}, {.use_all = true, .fractions = true}};
  CHECK(ask(solver, puzzle, "24", Question::best).at(0).expression == "8 * (7 - 3 - 1)");
  CHECK(ask(solver, puzzle, "24..24", Question::best).at(0).expression == "8 * (7 - 3 - 1)");
  CHECK(ask(solver, CombinePuzzle{{100, 75, 50, 25, 6, 3}}, "952", Question::best).at(0).expression ==
        "75 * 6 / 50 * (100 + 3) + 25");
}

}  // namespace getting100::test
