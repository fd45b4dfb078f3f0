// Letters and pictures that are unknown numbers: solving for them, and checking answers.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "reference/linear.hpp"
#include "support/expect.hpp"
#include "support/fillings.hpp"
#include "support/random.hpp"

namespace getting100::test {
namespace {

using Solutions = reference::LinearResult::Solutions;

const std::string fruit = "🍎 + 🍎 + 🍎 = 30; 🍎 + 🍌 + 🍌 = 18; 🍎 * 🍌 = ?";

long small_number(Random& random, long largest) {
  return static_cast<long>(random.between(0, static_cast<std::size_t>(2 * largest))) - largest;
}

/// Some rows follow from earlier ones, or contradict them.
reference::Equations random_equations(Random& random) {
  const std::size_t unknowns = random.between(1, 4);
  reference::Equations rows(std::max<std::size_t>(1, random.between(unknowns - 1, unknowns + 1)));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t column = 0; column <= unknowns; ++column)
      rows[i].emplace_back(mpq_class(small_number(random, 9)) / (random.percent(15) ? 4 : 1));
    if (i == 0 || random.percent(i < unknowns ? 75 : 30)) continue;
    const long factor = small_number(random, 3);
    for (std::size_t column = 0; column <= unknowns; ++column)
      rows[i][column] = rows[0][column] * factor + rows[i - 1][column];
    if (random.percent(30)) rows[i].back() += 1;
  }
  return rows;
}

/// Each term is spelled in one of several ways, and may stand on either side.
std::string text_of(const reference::Equations& rows, const Lines& names, Random& random) {
  std::string text;
  for (const auto& row : rows) {
    std::array<std::string, 2> sides{"0", row.back().get_str()};
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      const bool is_moved = random.percent(25);
      const mpq_class size = abs(row[i]);
      const std::string top = size.get_num().get_str();
      const std::string term =
          random.pick(Lines{top + names[i], top + " * " + names[i], names[i] + " × " + top,
                            fmt::format("({}({} + 1) - {})", top, names[i], top)});
      sides[is_moved ? 1 : 0] += ((row[i] < 0) != is_moved ? " - " : " + ") + term;
      if (size.get_den() != 1) sides[is_moved ? 1 : 0] += " / " + size.get_den().get_str();
    }
    text += fmt::format("{} = {}{}", sides[0], sides[1], random.pick(Lines{"; ", ", ", " && "}));
  }
  return text;
}

std::map<std::string, mpq_class> letters_of(const FillPuzzle& puzzle) {
  std::map<std::string, mpq_class> values;
  Solver().solve(puzzle, {}, Question::solutions, [&](const Answer& answer) {
    for (const Letter& letter : answer.equation.letters) values[letter.name] = mpq_class(letter.value);
    return true;
  });
  return values;
}

void check_one_solution(const FillPuzzle& puzzle, const Lines& names, const std::vector<mpq_class>& values) {
  std::map<std::string, mpq_class> wanted;
  std::string right;
  std::string wrong;
  for (std::size_t i = 0; i < values.size(); ++i) {
    wanted[names[i]] = values[i];
    right += fmt::format("{} = {}\n", names[i], values[i].get_str());
    wrong += fmt::format("{} = {}\n", names[i], mpq_class(values[i] + (i == 0 ? 1 : 0)).get_str());
  }
  CHECK(letters_of(puzzle) == wanted);
  const Lines lines = filled(puzzle);
  REQUIRE(lines.size() == 1);
  CAPTURE(lines[0]);
  CHECK(verdict_on(puzzle, lines[0]) == "right");
  CHECK(verdict_on(puzzle, right) == "right");
  CHECK(verdict_on(puzzle, wrong) == "value");
  CHECK(verdict_on(puzzle, "no solution") == "solvable");
}

}  // namespace

TEST_CASE("random linear systems agree with the reference solver") {
  std::map<Solutions, int> seen;
  for (int round = 0; round < rounds(400); ++round) {
    Random random(round);
    const Lines names =
        random.pick(std::vector<Lines>{{"a", "b", "c", "d"}, {"y", "x", "z", "α"}, {"🍎", "▲", "★", "🍌"}});
    const reference::Equations rows = random_equations(random);
    const FillPuzzle puzzle{text_of(rows, names, random)};
    CAPTURE(round, puzzle.text);
    const reference::LinearResult wanted = reference::solve_linear(rows);
    ++seen[wanted.solutions];
    if (wanted.solutions == Solutions::one) {
      check_one_solution(puzzle, names, wanted.values);
    } else if (wanted.solutions == Solutions::none) {
      CHECK(count_fillings(puzzle).count == "0");
      CHECK(verdict_on(puzzle, "no solution") == "right");
    } else {
      CHECK_THROWS_AS(filled(puzzle), RuleError);
    }
  }
  for (const Solutions each : {Solutions::none, Solutions::one, Solutions::endless})
    CHECK(seen[each] > rounds(30));
}

TEST_CASE("random chains of equations have the solutions that trying every number finds") {
  for (int round = 0; round < rounds(150); ++round) {
    Random random(round);
    // Each equation fixes one more unknown, which is whole and between -20 and 20 in every solution.
    const long a = small_number(random, 4) * 2 + 1;
    const long b = small_number(random, 5);
    const long c = small_number(random, 5);
    Lines statements{random.pick(Lines{fmt::format("a + a = {}", 2 * a), fmt::format("a² = {}", a * a),
                                       fmt::format("{} / a = 6", 6 * a)}),
                     random.pick(Lines{fmt::format("a * b = {}", a * b),
                                       fmt::format("(b - 1)² + a² = {}", (b - 1) * (b - 1) + a * a)}),
                     random.pick(Lines{fmt::format("a * c + a * b = {}", a * (b + c)),
                                       fmt::format("{} = c³", c * c * c)})};
    if (random.percent(30)) statements.emplace_back("a < b");
    std::swap(statements[0], statements[random.between(0, statements.size() - 1)]);
    std::string text;
    for (const std::string& statement : statements) text += statement + "; ";
    CAPTURE(text);
    Lines solved = filled({text});
    Lines tried = filled({text, {.from = "-20..20", .reuse = true}});
    std::ranges::sort(solved);
    std::ranges::sort(tried);
    CHECK(solved == tried);
  }
}

TEST_CASE("unknown numbers are solved for") {
  const std::vector<std::pair<std::string, Lines>> cases{
      {"2x + 3 = 27", {"2 * 12 + 3 = 27"}},
      {"n + n = 24", {"12 + 12 = 24"}},
      {"3(x - 2) = 2(x + 1)", {"3 * (8 - 2) = 2 * (8 + 1)"}},
      {"a + b = 4; a - b = 0", {"2 + 2 = 4; 2 - 2 = 0"}},
      {fruit, {"10 + 10 + 10 = 30; 10 + 4 + 4 = 18; 10 * 4 = 40"}},
      {"2x² = 18", {"2 * (-3) ^ 2 = 18", "2 * 3 ^ 2 = 18"}},
      {"x * 0 = 0; x³ = 8", {"2 * 0 = 0; 2 ^ 3 = 8"}},
      {"a + b = a * b = 4; a = b", {"2 + 2 = 2 * 2 = 4; 2 = 2"}},
      {"√2 * x = √8", {"sqrt(2) * 2 = sqrt(8)"}},
      {"x + 4? = 50; x < 2", {"1 + 49 = 50; 1 < 2"}},
      {"n _ 3 = 12; n > 9", {"15 - 3 = 12; 15 > 9", "36 / 3 = 12; 36 > 9"}},
      {"x² = 4; x + 1 = min", {"(-2) ^ 2 = 4; (-2) + 1 = -1"}},
      {"3 + 4 = _; 5 + 6 = _", {"3 + 4 = 7; 5 + 6 = 11"}},
      {"x + 1 = x", {}},
      {"x² = 2", {}},
      {"x = 0; 1 / x = y", {}},
  };
  for (const auto& [text, lines] : cases) {
    CAPTURE(text);
    CHECK(filled({text}) == lines);
  }
  CHECK(filled({"2x + 3 = 28", {.whole = true}}).empty());
  CHECK(count_fillings({"2a + 3b = 12", {.from = "0..6"}}).count == "3");
  for (const char* open : {"a + b = 9", "x * x = 49", "x = x", "x < 3", "a * b = max; a + b = 10"}) {
    check_refuses(fmt::format("fill '{}'", open), "--from");
    check_refuses(fmt::format("fill '{}'", open), "--digits");
  }
}

TEST_CASE("an answer gives unknown numbers in any of the usual forms") {
  const auto check_all = [](const std::string& text, const std::string& verdict, const Lines& answers) {
    for (const std::string& answer : answers) {
      CAPTURE(text, answer);
      CHECK(verdict_on({text}, answer) == verdict);
    }
  };
  check_all("2x + 3 = 27", "right", {"12", "x=12", "X = 12", "2(12) + 3 = 27", "The answer is x = 12."});
  check_all("2x + 3 = 27", "value", {"4", "x = 4"});
  check_all("2x + 3 = 27", "numbers", {"24 + 3 = 27", "y = 12"});
  check_all("2x + 3 = 4", "right",
            {"1/2", "0.5", "½", "x = ½", R"(\boxed{\frac{1}{2}})", R"($x = \dfrac{1}{2}$)", "2 * 1/2 + 3"});
  check_all("2x + 3 = 0", "right",
            {"-1 1/2", "x = -1 1/2", "-1½", R"(x = -\frac{3}{2})", "2 * (-3/2) + 3 = 0"});
  check_all("x / 2 = 4", "right", {"8", R"(\frac{8}{2})", "8/2 = 4"});
  check_all("n + n = 24", "right", {"12", "12, 12"});
  check_all("n + n = 24", "numbers", {"11 + 13 = 24"});
  check_all("x / y + z = 5/2; x = 4; y = 2", "right", {"4 / 2 + 1/2 = 5/2; 4 = 4; 2 = 2", "4, 2, 1/2"});
  check_all(fruit, "right", {"40", "? = 40", "10, 4, 40", "🍎 = 10, 🍌 = 4, ? = 40"});
  check_all(fruit, "value", {"41", "? = 41", "🍎 = 10, 🍌 = 5, ? = 50"});
  check_all(fruit, "numbers", {"🍎 = 10, 🍌 = 4"});
  check_all("a = 1; a = 2; a + 1 = ?", "value", {"2"});
}

TEST_CASE("unknown numbers work with hints, records and files") {
  check_prints("fill '2x + 3 = 27' --hint", 0, "2 steps: 2 * 12 = 24; ...\n");
  check_prints("fill '6 / n = 9' --hint", 0, "1 step: ...\n");
  CHECK(contains(shell("getting100 fill '3▲ = 2; ▲ + д = 1' --format json").out,
                 R"("letters":{"▲":"2/3","д":"1/3"})"));
  const Outcome batch = shell("getting100 fill --batch -", "3n = 36\na + b = 9\nx + y = 30, x - y = 4\n");
  CHECK(batch.status == 2);
  CHECK(batch.out == "3n = 36\t3 * 12 = 36\nx + y = 30, x - y = 4\t17 + 13 = 30; 17 - 13 = 4\n");
  CHECK(contains(batch.err, ":2: the unknown 'a'"));
}

}  // namespace getting100::test
