// Any bytes give an answer or a clean error. Inputs are good ones, damaged by seeded chance.
#include <algorithm>

#include "batch/reader.hpp"
#include "cli/task.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace getting100::test {
namespace {

std::string damaged(std::string text, Random& random) {
  const std::vector<std::string> splinters{"\"",
                                           "'",
                                           ",",
                                           ";",
                                           " ",
                                           "\t",
                                           "\n",
                                           "\r",
                                           "[",
                                           "]",
                                           "{",
                                           "}",
                                           "(",
                                           ":",
                                           "=",
                                           "->",
                                           "#",
                                           "\\",
                                           "-",
                                           "--",
                                           "..",
                                           ".",
                                           "/",
                                           "0",
                                           "000",
                                           "99999999999999999999",
                                           "^",
                                           "×",
                                           "\xEF\xBB\xBF",
                                           "\xFF\xFE",
                                           "\xE2\x80",
                                           std::string(1, '\0'),
                                           "target"};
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
    options.is_combine = random.percent(70);
    options.question = Question::best;
    batch::Reader reader({options.is_combine});
    for (std::size_t at = 0, size = 0; at < bytes.size(); at += size) {
      size = random.between(1, 30);
      reader.feed(std::string_view(bytes).substr(at, size));
      if (random.percent(5)) reader.pause();
    }
    reader.finish();
    REQUIRE(std::ranges::is_sorted(reader.rows(), {}, &batch::Row::line));
    for (const batch::Row& row : reader.rows()) {
      if (row.kind != batch::Row::Kind::puzzle) {
        check_message(row.message);
      } else if (answers(row.arguments, options)) {
        ++puzzles;
        // These words are printed as they are.
        for (const std::string& word : row.arguments) REQUIRE(escaped(word) == word);
      }
    }
  }
  CHECK(puzzles > 3000);
}

}  // namespace getting100::test
