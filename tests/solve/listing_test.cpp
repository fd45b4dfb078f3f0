// The listing's fast writers against the reference and the general writer, and its threads against one.
#include <fmt/format.h>

#include <chrono>
#include <set>
#include <thread>

#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "reference/reference.hpp"
#include "support/ask.hpp"
#include "support/catch.hpp"
#include "support/extras.hpp"
#include "support/shell.hpp"

namespace getting100::test {
namespace {

using namespace std::chrono_literals;

DigitPuzzle random_line(Random& random, std::size_t size_with_parens, std::size_t size_without) {
  DigitPuzzle puzzle;
  puzzle.rules = {random.percent(60), random.percent(50), random.percent(35),
                  random.percent(10), random.percent(30), random.percent(50) ? 30 : 4};
  const std::size_t size = puzzle.rules.parens ? size_with_parens : size_without;
  puzzle.digits = random.text(random.percent(50) ? "0123456789" : "0019", size);
  const std::size_t count = puzzle.rules.any       ? random.between(1, 4)
                            : puzzle.rules.no_join ? size - 1
                                                   : random.between(size / 2, size - 1);
  puzzle.operators = random.text(random.percent(30) ? "+-*/^" : "+-*/", count);
  return puzzle;
}

DigitPuzzle random_line_with_points(Random& random) {
  DigitPuzzle puzzle = random_line(random, random.between(2, 4), random.between(2, 4));
  (puzzle.digits.size() < 4 ? puzzle.rules.extras.repeating : puzzle.rules.extras.decimals) = true;
  return puzzle;
}

DigitPuzzle random_list_of_fractions(Random& random, std::size_t size) {
  DigitPuzzle puzzle = random_line(random, size, size);
  if (!puzzle.rules.any) puzzle.operators = random.text("+-*/^", size - 1);
  puzzle.digits = random.pick(std::vector<std::string>{"-7", "1/2", "0.5", "-2/3"});
  for (std::size_t i = 1; i < size; ++i) {
    const std::string number = random.pick(std::vector<std::string>{"0", "1", "4", "9", "-1", "1/2"});
    puzzle.digits = random.percent(50) ? puzzle.digits + ',' + number : number + ',' + puzzle.digits;
  }
  return puzzle;
}

/// By the callback for each equation, which uses neither threads nor the fast writer of values.
std::string plain_listing(const DigitPuzzle& puzzle, const ListingFormat::Frame& frame = {}) {
  std::string text;
  Solver().solve(puzzle, 1, Question::list, [&](const Answer& answer) {
    text.append(frame.before).append(answer.equation.expression).append(frame.between);
    text.append(answer.equation.value).append(frame.after);
    return true;
  });
  return text;
}

/// The fast writers' text is what the general writer makes of their tree, and reads as the same steps.
bool check_tree(const Answer& answer) {
  if (answer.kind != Answer::Kind::equation) return true;
  const Equation& equation = answer.equation;
  if (equation.solution == nullptr || to_text(equation.solution->tree()) != equation.expression ||
      to_rpn(equation) != to_rpn({equation.expression, equation.value}))
    FAIL(equation.expression);
  return true;
}

struct Written {
  std::string text;
  ListingSummary summary;
  std::set<std::thread::id> threads;
};

Written written(const DigitPuzzle& puzzle, const Settings& settings, const ListingFormat& format = {}) {
  Written result;
  const auto gather = [&](std::string_view block) {
    result.text += block;
    result.threads.insert(std::this_thread::get_id());
    return true;
  };
  result.summary = write_listing(puzzle, 1, format, gather, settings);
  return result;
}

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

/// Each way to write the digits, with the same number as a quotient that the reference can read.
std::map<std::string, std::string> spellings_of(const std::string& digits, const DigitRules& rules) {
  std::map<std::string, std::string> spellings;
  for (std::size_t point = 0; point <= digits.size(); ++point) {
    const std::string whole = digits.substr(0, point);
    const std::string after = digits.substr(point);
    if (rules.no_leading_zeros && whole.size() > 1 && whole[0] == '0') continue;
    spellings[after.empty() ? whole : fmt::format("{}.{}", whole, after)] =
        fmt::format("({} / 1{})", digits, std::string(after.size(), '0'));
    if (rules.extras.repeating && !after.empty()) {
      spellings[fmt::format("{}.({})", whole, after)] =
          fmt::format("(0{} + {} / {})", whole, after, std::string(after.size(), '9'));
    }
  }
  return spellings;
}

/// Adds every spelling of an expression of whole numbers to `wanted`, with its value.
void add_spellings(const std::string& plain, const DigitRules& rules,
                   std::multimap<std::string, std::string>& wanted, const std::string& text = "",
                   const std::string& quotients = "") {
  const std::size_t first = plain.find_first_of("0123456789");
  if (first == std::string::npos) {
    const reference::Exact value = reference::read(quotients + plain, rules.max_power_digits).value;
    wanted.emplace(text + plain, value ? value->get_str() : "none");
    return;
  }
  const std::size_t last = std::min(plain.find_first_not_of("0123456789", first), plain.size());
  for (const auto& [numeral, quotient] : spellings_of(plain.substr(first, last - first), rules)) {
    add_spellings(plain.substr(last), rules, wanted,
                  fmt::format("{}{}{}", text, plain.substr(0, first), numeral),
                  fmt::format("{}{}{}", quotients, plain.substr(0, first), quotient));
  }
}

const DigitPuzzle& long_listing() {
  static const DigitPuzzle puzzle{"123456789", "+-*/", {.any = true}};
  return puzzle;
}

}  // namespace

TEST_CASE("with points, the listing holds each equation of the reference once") {
  const int round = GENERATE(range(0, rounds(120)));
  Random random(round);
  const DigitPuzzle puzzle = random_line_with_points(random);
  CAPTURE(round, puzzle.digits, puzzle.operators);
  std::multimap<std::string, std::string> wanted;
  DigitPuzzle plain = puzzle;
  plain.rules.extras = {};
  plain.rules.no_leading_zeros = false;
  for (const auto& equation : reference::equations(plain))
    add_spellings(equation.first, puzzle.rules, wanted);
  std::multimap<std::string, std::string> listed;
  Solver solver;
  for (const Reply& reply : ask(solver, puzzle, "1", Question::list))
    listed.emplace(reply.expression,
                   reply.value == "undefined" || reply.value == "too large" ? "none" : reply.value);
  REQUIRE(listed == wanted);
}

TEST_CASE("with signs and fractions, each listed value is the reference's, and all has each of them") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  DigitPuzzle puzzle = random_list_of_fractions(random, round % 3 == 0 ? 7 : 4);
  if (round % 3 == 0)
    puzzle = {puzzle.digits, random.text("+-*/", 2), {.any = true, .parens = round % 2 == 0}};
  CAPTURE(round, words_for(puzzle));
  std::set<mpq_class> values;
  Solver solver;
  solver.solve(puzzle, 1, Question::list, [&](const Answer& answer) {
    const Equation& equation = answer.equation;
    const std::string text(equation.expression);
    const reference::Exact value = reference::read(text, puzzle.rules.max_power_digits).value;
    const bool has_value = equation.value != "undefined" && equation.value != "too large";
    if ((value ? value->get_str() != equation.value : has_value) ||
        to_text(equation.solution->tree()) != text)
      FAIL(text << " = " << equation.value);
    if (value) values.insert(*value);
    return true;
  });
  REQUIRE(written(puzzle, {}).text == plain_listing(puzzle));
  REQUIRE(std::ranges::equal(
      ask(solver, puzzle, "all", Question::best), values, [](const Reply& reply, const mpq_class& value) {
        return reply.value == value.get_str() && reference::read(reply.expression).value == value;
      }));
}

TEST_CASE("the tree of each listed equation agrees with its text") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  const DigitPuzzle puzzle = round % 3 == 0 ? random_line_with_points(random) : random_line(random, 5, 6);
  CAPTURE(words_for(puzzle));
  Solver().solve(puzzle, 1, Question::list, check_tree);
  if (round % 3 != 0) return;
  const auto write = [](const Equation& equation, std::string&) { check_tree({.equation = equation}); };
  write_listing(puzzle, 1, {write}, {}, {.jobs = 1});
}

TEST_CASE("the tree of each solution agrees with its text") {
  const int round = GENERATE(range(0, rounds(60)));
  Random random(round);
  const ExtraRules extras = round % 2 == 0 ? draw_extras(random, 30) : ExtraRules{};
  const Puzzle puzzle = round % 4 == 1   ? random_line(random, 7, 8)
                        : round % 4 == 2 ? Puzzle(draw_digits(random, extras))
                                         : draw_combine(random, extras);
  CAPTURE(words_for(puzzle));
  Solver solver;
  const auto check_some = [&](const Targets& targets, Question question) {
    int left = 300;
    solver.solve(puzzle, targets, question,
                 [&](const Answer& answer) { return check_tree(answer) && --left > 0; });
  };
  check_some(6, Question::best);
  check_some({0, 20}, Question::nearest);
  if (round % 2 == 1) check_some({1, 20}, Question::solutions);
  if (round % 4 == 1) check_some(Targets::parse("all"), Question::best);
}

TEST_CASE("steps are true under the limit on digits that their equation was solved with") {
  const DigitPuzzle puzzle{"2,400,2,399", "^/^", {.max_power_digits = 200}};
  const std::string high = mpz_class(mpz_class(1) << 400).get_str();
  const std::string low = mpz_class(mpz_class(1) << 399).get_str();
  for (const Question question : {Question::best, Question::solutions, Question::list}) {
    std::vector<std::string> steps;
    Solver().solve(puzzle, 2, question, [&](const Answer& answer) {
      if (answer.equation.result == Equation::Result::match) steps.push_back(to_steps(answer.equation));
      return true;
    });
    CHECK(steps == std::vector{fmt::format("2 ^ 400 = {0}; 2 ^ 399 = {1}; {0} / {1} = 2", high, low)});
  }
}

TEST_CASE("values of every length are exact, up to the edge of a word and past it") {
  const std::size_t size = GENERATE(range<std::size_t>(4, 22));
  Random random(static_cast<int>(size));
  for (const std::string& digits :
       {std::string(size, '9'), '1' + std::string(size - 1, '0'), random.text("0123456789", size)}) {
    for (const char* operators : {"", "-", "*/", "-//"}) {
      for (const std::string& line : lines_of(written({digits, operators}, {}).text)) {
        const std::string expression = line.substr(0, line.find(" = "));
        const reference::Exact value = reference::read(expression).value;
        if (line.substr(expression.size() + 3) != (value ? value->get_str() : "undefined")) FAIL(line);
      }
    }
  }
}

TEST_CASE("blocks hold the same bytes with any number of threads") {
  const int round = GENERATE(range(0, rounds(30)));
  Random random(round);
  const DigitPuzzle puzzle = random_line(random, 7, 9);
  CAPTURE(round, puzzle.digits, puzzle.operators);
  const ListingFormat::Frame frame{std::string(random.between(0, 40), '<'), " is ", ";\n"};
  ListingFormat format{[&](const Equation& equation, std::string& text) {
    text.append(frame.before).append(equation.expression).append(" is ").append(equation.value).append(";\n");
  }};
  if (random.percent(70)) format.miss = frame;
  const std::string wanted = plain_listing(puzzle, frame);
  const Written result = written(puzzle, {.jobs = static_cast<unsigned>(random.between(1, 6))}, format);
  REQUIRE(static_cast<bool>(result.text == wanted));
  REQUIRE(result.summary.tested == occurrences(wanted, "\n"));
  REQUIRE(result.summary.matches == occurrences(wanted, " is 1;"));
  REQUIRE(result.summary.solved == std::min<std::uint64_t>(result.summary.matches, 1));
}

TEST_CASE("long listings have the bytes of release 1.0") {
  const std::string jobs = GENERATE("1", "5");
  const auto checksum = [&](const std::string& arguments) {
    return shell("getting100 " + arguments + " --jobs " + jobs + " | cksum").out;
  };
  CHECK(checksum("123456789 '+-*/' 100 --any --leading-minus") == "210266662 30472306\n");
  CHECK(checksum("1234567 '+-*/' 100 --any --parens --leading-minus") == "2912901245 15418499\n");
  CHECK(checksum("12345678 '+--*/' 100 --parens") == "2217551912 1396170\n");
  CHECK(checksum("123456789012 '++--*/' 100 --format json") == "1441502010 7976778\n");
}

TEST_CASE("a short listing is written by the calling thread") {
  REQUIRE(written({"123456789", "+-", {.any = true}}, {.jobs = 8}).threads ==
          std::set{std::this_thread::get_id()});
}

TEST_CASE("very long lines come in blocks of bounded size") {
  const ListingFormat format{[](const Equation& equation, std::string& text) {
    text.append(1000, ' ').append(equation.expression) += '\n';
  }};
  const DigitPuzzle puzzle{"12345678", "+-*/", {.any = true}};
  std::size_t largest = 0;
  std::string expressions;
  const auto gather = [&](std::string_view block) {
    largest = std::max(largest, block.size());
    for (; !block.empty(); block.remove_prefix(block.find('\n') + 1))
      expressions += block.substr(1000, block.find('\n') - 999);
    return true;
  };
  write_listing(puzzle, 1, format, gather, {.jobs = 3});
  const ListingFormat bare{
      [](const Equation& equation, std::string& text) { text.append(equation.expression) += '\n'; }};
  REQUIRE(largest < 2'000'000);
  REQUIRE(static_cast<bool>(expressions == written(puzzle, {.jobs = 1}, bare).text));
}

TEST_CASE("a callback that refuses or throws ends all threads") {
  const int last = GENERATE(1, 4, 5, 20);
  int blocks = 0;
  const auto refuse = [&](std::string_view) { return ++blocks < last; };
  REQUIRE(write_listing(long_listing(), 1, {}, refuse, {.jobs = 4}).stopped);
  REQUIRE(blocks == last);

  blocks = 0;
  const auto fail = [&](std::string_view block) {
    return refuse(block) ? true : throw std::range_error("full");
  };
  REQUIRE_THROWS_AS(write_listing(long_listing(), 1, {}, fail, {.jobs = 4}), std::range_error);
  REQUIRE(blocks == last);
}

TEST_CASE("a listing that runs out of time is a beginning of the whole") {
  const DigitPuzzle endless{
      "12345678912345678912345", "+-*/", {.any = true, .parens = GENERATE(false, true)}};
  const Written result = written(endless, {.jobs = 3, .time_limit = 50ms});
  REQUIRE(result.summary.gave_up.has_value());
  REQUIRE(result.summary.tested == occurrences(result.text, "\n"));
  std::string whole;
  const auto gather = [&](std::string_view block) { return whole.append(block).size() < result.text.size(); };
  write_listing(endless, 1, {}, gather, {.jobs = 1});
  REQUIRE(whole.starts_with(result.text));
}

TEST_CASE("waiting for a slow reader does not count towards the time limit") {
  int blocks = 0;
  const auto read_slowly = [&](std::string_view) {
    if (++blocks == 6) std::this_thread::sleep_for(2100ms);
    return blocks < 20;
  };
  const ListingSummary summary =
      write_listing(long_listing(), 1, {}, read_slowly, {.jobs = 2, .time_limit = 2s});
  REQUIRE(!summary.gave_up);
  REQUIRE(summary.stopped);
}

TEST_CASE("the longest line lists on a small stack") {
  const std::string rules = GENERATE("", "--parens", "--decimals", "--parens --repeating");
  const Outcome outcome = shell("ulimit -s 128; getting100 " + std::string(10'000, '1') +
                                " '+-*/^' 5 --any --no-join " + rules + " | head -n 40");
  const std::vector<std::string> lines = lines_of(outcome.out);
  REQUIRE(std::set(lines.begin(), lines.end()).size() == 40);
}

TEST_CASE("unary rules never list") {
  REQUIRE_THROWS_AS(written({"44", "+", {.extras = {.sqrt = true}}}, {}), InputError);
}

}  // namespace getting100::test
