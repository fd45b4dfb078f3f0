// The benchmark: each puzzle against a yardstick that is timed in the same run, turn and turn about.
// Usage: getting100_bench [NAME=COMMAND]... [ROW]...     docs/performance.md lists the names.
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "bench/stopwatch.hpp"
#include "cli/task.hpp"
#include "reference/reference.hpp"
#include "support/games.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace getting100::bench {
namespace {

constexpr unsigned reference_seconds = 10;
constexpr int million = 1'000'000;
constexpr int loop_sample = 1000;

Command words_of(std::string_view text) {
  const std::vector<std::string_view> words = pieces(text, " ");
  return {words.begin(), words.end()};
}

Command ours(std::string_view arguments) {
  Command command = words_of(arguments);
  command.insert(command.begin(), GETTING100_PROGRAM);
  return command;
}

struct Row {
  std::string what;
  std::vector<std::string> puzzles;  // the slowest counts
  std::string ending;                // of the right output
  double goal;                       // as a multiple of the yardstick's speed
  double goal_megabytes = 0;
};

/// A yardstick, and the rows that are measured by it.
struct Heat {
  std::string name;
  int runs;
  std::map<int, Row> rows;
  Command built_in{};  // otherwise the person running the benchmark supplies a rival
  double scale = 1;
};

std::vector<std::string> fifteen_number_draws() {
  std::vector<std::string> draws;
  for (test::Random random(15); draws.size() < 20;) {
    std::string puzzle = "combine --use-all --fractions";
    for (int i = 0; i <= 15; ++i) puzzle += fmt::format(" {}", random.between(1, i < 15 ? 300 : 10'000));
    draws.push_back(puzzle);
  }
  return draws;
}

std::vector<Heat> heats() {
  const std::string six = "combine 100 75 50 25 6 3 952";
  const std::string eight = "combine 100 75 50 25 9 8 7 3 ";
  const std::string none = "no solution for 99999989\n";
  const std::string loop = fmt::format(
      "head -n {} million.txt | while read -r row; do \"$0\" combine $row; done; true", loop_sample);
  return {
      {"true",
       501,
       {{1, {"The quiz", {"123456789 +-- 100"}, "168 possible equations tested\n", 1 / 1.6}}},
       {"/bin/true"}},
      {"cat",
       9,
       {{2,
         {"13.6 million lines",
          {"123456789123456789 +++---** 100"},
          "13613600 possible equations tested\n",
          0.5,
          32}}},
       {"cat", "listing.txt"}},
      {"six-best", 501, {{3, {"Six numbers, best", {six}, " = 952\n", 1}}}},
      {"six-all", 501, {{4, {"Six numbers, all solutions", {six + " -s"}, " = 952\n", 3}}}},
      {"eight",
       5,
       {{5, {"Eight numbers, exhausted", {eight + "99999989"}, none, 100}},
        {6, {"Nine numbers, exhausted", {eight + "2 99999989"}, none, 10}},
        {7,
         {"Ten numbers, exhausted", {eight + "2 6 99999999977"}, "no solution for 99999999977\n", 0.5, 2000}},
        {15, {"Fifteen numbers, worst of 20", fifteen_number_draws(), "\n", 10}}}},
      {"fractions",
       3,
       {{8, {"Eight numbers with fractions", {eight + "99999989 --use-all --fractions"}, none, 30}}}},
      {"census",
       5,
       {{9,
         {"The Countdown census",
          {"combine --batch census.txt --target 100..999 --tally"},
          " of 900 solved\n",
          6}}}},
      {"digits-15",
       21,
       {{10, {"15 digits, 151,324 solutions", {"123456789123456 +-* 100 --any -s"}, " = 100\n", 10}}}},
      {"digits-18",
       5,
       {{11, {"18 digits, exhausted", {"123456789123456789 +-* 1999999973 --any -s"}, "", 50}},
        {12,
         {"30 digits of pi, counted",
          {"314159265358979323846264338327 +- 100 --any -c"},
          "22008553168\n",
          20}},
        {13, {"Knuth's 3,366", {"123456789 +-*/ 100 --any --parens -c"}, "3366\n", 20}},
        {14,
         {"Taneja's table",
          {"123456789 +-*/^ 0..11111 --any --parens --leading-minus --max-power-digits 18"},
          " = 11111\n",
          0.5,
          1000}}}},
      {"shell loop",
       3,
       {{16, {"A million four-number puzzles", {"combine --batch million.txt"}, "\n", 1}}},
       {"sh", "-c", loop, GETTING100_PROGRAM},
       double{million} / loop_sample},
  };
}

void write_input_for(const Heat& heat) {
  if (heat.name == "cat")
    time_once(
        {"sh", "-c", "set -f; \"$0\" " + heat.rows.at(2).puzzles[0] + " >listing.txt", GETTING100_PROGRAM});
  if (heat.name == "census") std::ofstream("census.txt") << test::countdown_selections();
  if (heat.name != "shell loop") return;
  std::ofstream file("million.txt");
  test::Random random(16);
  for (int i = 1; i <= 5 * million; ++i) file << random.between(1, 100) << (i % 5 == 0 ? '\n' : ' ');
}

/// Solves a puzzle with the plain reference solver, unless that takes too much time or memory.
int run_reference(const Command& words) {
  const rlimit memory{rlim_t{4} << 30, rlim_t{4} << 30};
  setrlimit(RLIMIT_AS, &memory);
  alarm(reference_seconds);
  const cli::Options options = cli::read_options(words);
  const auto solve = [&](const Command& arguments) {
    const Puzzle puzzle = cli::read_task(arguments, options).puzzle;
    return options.is_combine ? reference::fewest_numbers(std::get<CombinePuzzle>(puzzle)).size()
                              : reference::equations(std::get<DigitPuzzle>(puzzle)).size();
  };
  std::size_t found = options.batch ? 0 : solve(options.arguments);
  std::ifstream rows(options.batch.value_or(""));
  for (std::string row; std::getline(rows, row);) found += solve(words_of(row + " 0"));
  return found > 0 ? 0 : 1;
}

std::string duration(double seconds) {
  return seconds < 0.9995 ? fmt::format("{:.3g} ms", seconds * 1000)
                          : fmt::format("{:.{}f} s", seconds, seconds < 100 ? 2 : 0);
}

/// Times `puzzles` and `rivals` in turns, and returns the median of each.
std::map<Command, Timing> race(const Heat& heat, const std::vector<Command>& rivals) {
  std::map<Command, std::vector<Timing>> timings;
  for (int run = 0; run < heat.runs; ++run) {
    for (const Command& rival : rivals) {
      if (run == 0 || rival[0] != "/proc/self/exe") timings[rival].push_back(time_once(rival));
    }
    for (const auto& [number, row] : heat.rows) {
      for (const std::string& puzzle : row.puzzles) {
        const Timing& timing = timings[ours(puzzle)].emplace_back(time_once(ours(puzzle)));
        if (timing.status > (row.puzzles.size() > 1 ? 0 : 1) || !timing.ending.ends_with(row.ending))
          throw std::runtime_error("wrong answer to " + puzzle);
      }
    }
  }
  std::map<Command, Timing> medians;
  for (const auto& [command, all] : timings) medians[command] = median_of(all);
  return medians;
}

void run_heat(const Heat& heat, std::vector<Command> rivals, std::map<int, std::string>& table) {
  if (!heat.built_in.empty()) rivals = {heat.built_in};
  const bool is_absent = rivals.empty();
  fmt::print(stderr, "timing against {}{}\n", heat.name,
             is_absent ? ": no such rival was given, so the reference solver stands in" : "");
  if (is_absent) rivals = {words_of("/proc/self/exe --reference " + heat.rows.begin()->second.puzzles[0])};
  write_input_for(heat);
  const std::map<Command, Timing> medians = race(heat, rivals);
  const Timing& yardstick = medians.at(
      std::ranges::min(rivals, {}, [&](const Command& rival) { return medians.at(rival).seconds; }));
  if (!is_absent && yardstick.status > 1)
    throw std::runtime_error("the rival " + heat.name + " failed: " + yardstick.ending);
  const std::string_view more_than = yardstick.status > 1 ? "over " : "";

  for (const auto& [number, row] : heat.rows) {
    const Timing& own = medians.at(ours(std::ranges::max(
        row.puzzles, {}, [&](const std::string& puzzle) { return medians.at(ours(puzzle)).seconds; })));
    const double ratio = yardstick.seconds * heat.scale / own.seconds;
    const bool is_met = ratio >= row.goal && (row.goal_megabytes == 0 || own.megabytes <= row.goal_megabytes);
    const std::string goal = fmt::format(
        "{:.3g}{}: {}", row.goal, row.goal_megabytes == 0 ? "" : fmt::format(" in {} MB", row.goal_megabytes),
        is_met ? "met" : "short");
    table[number] = fmt::format("| {} | {} | {} | {:.0f} MB | {} | {}{} | {}{:.{}f} | {} |", number, row.what,
                                duration(own.seconds), own.megabytes, is_absent ? "reference" : heat.name,
                                more_than, duration(yardstick.seconds * heat.scale), more_than, ratio,
                                ratio < 10 ? 2 : 0, is_absent ? "rival absent" : goal);
  }
}

int run(const Command& words) {
  if (!words.empty() && words[0] == "--reference") return run_reference({words.begin() + 1, words.end()});
  std::vector<Heat> all = heats();
  std::map<std::string, std::vector<Command>> rivals;
  std::set<int> chosen;
  for (const std::string& word : words) {
    const std::string name = word.substr(0, word.find('='));
    if (is_digits(word)) {
      chosen.insert(std::stoi(word));
    } else if (std::ranges::count(all, name, &Heat::name) == 1 && word.size() > name.size() + 1) {
      Command& rival = rivals[name].emplace_back(words_of(word.substr(name.size() + 1)));
      if (rival.at(0).find('/') != std::string::npos) rival[0] = std::filesystem::absolute(rival[0]);
    } else {
      throw std::runtime_error(quote(word) + " is neither a row nor NAME=COMMAND for a rival");
    }
  }

  const std::filesystem::path folder =
      std::filesystem::path(GETTING100_PROGRAM).parent_path() / "bench-inputs";
  std::filesystem::create_directory(folder);
  std::filesystem::current_path(folder);
  std::map<int, std::string> table;
  for (Heat& heat : all) {
    std::erase_if(heat.rows, [&](const auto& row) { return !chosen.empty() && !chosen.contains(row.first); });
    if (!heat.rows.empty()) run_heat(heat, rivals[heat.name], table);
  }
  std::filesystem::remove_all(folder);
  fmt::print(
      "| # | Puzzle | Time | Peak | Yardstick | Its time | Times as fast | Goal "
      "|\n|---|---|---|---|---|---|---|---|\n");
  for (const auto& [number, line] : table) fmt::print("{}\n", line);
  return 0;
}

}  // namespace
}  // namespace getting100::bench

int main(int argc, char** argv) {
  try {
    return getting100::bench::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "bench: %s\n", error.what()));
    return 2;
  }
}
