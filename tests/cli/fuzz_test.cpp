// Any bytes give an answer or a clean error. Inputs are good ones, damaged by seeded chance.
#include <algorithm>
#include <set>

#include "cli/arguments/task.hpp"
#include "core/runtime/text.hpp"
#include "getting100/check.hpp"
#include "reference/reference.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/rows.hpp"

namespace getting100::test {
namespace {

std::string damaged(std::string text, Random& random) {
  // clang-format off
  const std::vector<std::string> splinters{
      "\"", "'", ",", ";", " ", "\t", "\n", "\r", "[", "]", "{", "}", "(", ")", ":", "=", "->", "#", "\\", "-", "--",
      "..", ".", "/", "0", "000", "99999999999999999999", "^", "!", "√", "×", "\xEF\xBB\xBF", "\xFF\xFE", "\xE2\x80",
      std::string(1, '\0'), "target", "\\frac{", "<answer>", "</think>", "```", "**", "²", "（", "\u200B", "K", " so "};
  // clang-format on
  for (std::size_t edits = random.between(0, 4); edits > 0; --edits) {
    const std::size_t at = random.between(0, text.size());
    const std::string put =
        random.percent(70) ? random.pick(splinters)
                           : std::string(random.between(0, 1), static_cast<char>(random.between(0, 255)));
    text.replace(at, random.between(0, 2), put);
  }
  return text;
}

void check_message(const std::string& message) {
  CAPTURE(message);
  REQUIRE((!message.empty() && message.size() < 1000 && escaped(message) == message));
}

/// Whether the words were a puzzle.
bool answers(const std::vector<std::string>& words, const cli::Options& options) {
  try {
    const cli::Task task = cli::read_task(words, options);
    Solver solver({.time_limit = std::chrono::milliseconds(20), .max_memory = 8 << 20});
    int left = 50;
    const Summary summary =
        solver.solve(task.puzzle, task.targets, task.question, [&](const Answer&) { return --left > 0; });
    REQUIRE(summary.solved <= summary.targets);
    return true;
  } catch (const InputError& error) {
    check_message(error.what());
    return false;
  }
}

}  // namespace

TEST_CASE("any arguments") {
  const std::vector<std::vector<std::string>> commands{
      {"1234", "+-", "10", "--any", "-j2"},
      {"--parens", "10,9,8", "--", "-7", "--max-power-digits=9"},
      {"combine", "1", "2", "3", "1..9", "--ops", "+x", "-c"},
      {"combine", "4,5", "7/2", "--fractions", "--format", "json"},
      {"--", "123", "^/", "3.5"},
      {"12", "+", "3", "--time-limit", "1", "--max-memory", "1G", "--color=never"}};
  int puzzles = 0;
  for (int round = 0; round < 4000; ++round) {
    Random random(round);
    std::vector<std::string> words = random.pick(commands);
    for (std::string& word : words) {
      if (random.percent(20))
        word = random.percent(70) ? damaged(word, random) : random.pick(random.pick(commands));
    }
    CAPTURE(round);
    try {
      const cli::Options options = cli::read_options(words);
      puzzles += answers(options.arguments, options) ? 1 : 0;
    } catch (const InputError& error) {
      check_message(error.what());
    }
  }
  CHECK(puzzles > 500);
}

TEST_CASE("any file") {
  const std::vector<std::string> files{
      "Title\n50 2 8 17\n[1, 1] -> 9\n9: 1,1\n", "123 +- 4\n'1 2' \"x\" 2\n",
      "id;Numbers;digits;ops;Target\r\n1;\"50, 2\";12;+;25\r\n2;\"1\n1\";23;x;9\r\n",
      "{\"nums\": [50, 2], \"target\": 25}\n{\"digits\": \"12\", \"ops\": \"+\", \"goal\": 3.0}\n",
      "[\n{\"input\": \"1,2\", \"x\": {\"y\": [\"\\\"\"]},\n\"output\": \"3\"}, {\"nums\": [1], \"target\": "
      "1}]"};
  int puzzles = 0;
  for (int round = 0; round < 10'000; ++round) {
    Random random(round);
    const std::string bytes = damaged(random.pick(files), random);
    CAPTURE(escaped(bytes));
    cli::Options options;
    options.command = random.percent(70) ? Command::combine : Command::digits;
    options.question = Question::best;
    using Kind = files::Layout::Kind;
    const files::Layout layout{options.command == Command::combine ? Kind::combine : Kind::digits};
    const std::vector<ReadRow> rows = read_rows(bytes, layout, [&] { return random.between(1, 30); });
    REQUIRE(std::ranges::is_sorted(rows, {}, &ReadRow::line));
    for (const ReadRow& row : rows) {
      if (row.kind != ReadRow::Kind::puzzle) {
        check_message(row.text);
      } else if (answers(row.arguments, options)) {
        ++puzzles;
        // These words are printed as they are.
        for (const std::string& word : row.arguments) REQUIRE(escaped(word) == word);
      }
    }
  }
  CHECK(puzzles > 3000);
}

TEST_CASE("any answer") {
  const std::vector<std::string> replies{"(4 + 4) * 3 = 24",
                                         R"(So <answer>$\frac{4!}{4 - 3}$</answer>)",
                                         R"(\boxed{\sqrt{4} ^ {3} \times 3})",
                                         "4 + 4 = 8; 8 x 3 = 24",
                                         "4 / 3 = 4/3\n(4/3) * 4 = 16/3",
                                         "**Answer:** 4 [4 + .(3)]",
                                         "<think>4 * 3</think>Answer:\n- 4 + 4 = 8 (left: 8 3)\n- 8 * 3 = 24",
                                         "First 4 + 4 = 8 * 3 = 24, so it is (4 + 4) * 3!",
                                         "\\boxed{4 * 3}? No, the answer is:\n$-4 + 4 * 3 = \\boxed{8}$",
                                         "So\n```\n[[(4 + 4) * 3 = 24]]\n```",
                                         "no solution for 24"};
  const std::vector<Puzzle> puzzles{
      CombinePuzzle{{4, 4, 3}}, CombinePuzzle{{4, 4, 3}, {.fractions = true}},
      CombinePuzzle{{4, 3},
                    {.operators = "+-*/^", .reuse = true, .extras = {true, true, true, true, true, true}}},
      DigitPuzzle{"443", "+*", {.parens = true}}};
  Solver solver;
  std::set<Verdict> seen;
  for (int round = 0; round < 20'000; ++round) {
    Random random(round);
    const std::string reply = damaged(random.pick(replies), random);
    const Puzzle puzzle = random.pick(puzzles);
    CAPTURE(escaped(reply));
    const Judgement judgement =
        check(solver, puzzle, 24, reply, {random.percent(50), random.percent(20), random.percent(20)});
    seen.insert(judgement.verdict);
    if (judgement.verdict != Verdict::right) {
      check_message(judgement.reason);
    } else {
      REQUIRE(reference::verdict(puzzle, 24, judgement.expression) == "right");
    }
  }
  CHECK(seen.size() == 7);
}

}  // namespace getting100::test
