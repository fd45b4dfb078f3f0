// The benchmark: each puzzle beside a rival and another build, timed in the same run, turn and turn about.
// Usage: getting100_bench [NAME=COMMAND]... [ROW]...     docs/performance.md lists the names.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "bench/inputs.hpp"
#include "bench/rows.hpp"
#include "core/runtime/text.hpp"

namespace getting100::bench {
namespace {

constexpr std::string_view baseline_name = "baseline";  // another build of getting100
constexpr double seconds_for_a_program = 3;             // on one row: it runs again until it has had these
constexpr std::size_t most_runs = 501;

using Supplied = std::map<std::string, Command, std::less<>>;

Command command_of(Command program, std::string_view arguments) {
  for (const std::string_view word : pieces(arguments, " ")) program.emplace_back(word);
  return program;
}

/// One program's runs of one row.
struct Entrant {
  std::vector<Command> commands;
  enum class Kind : std::uint8_t { own, baseline, rival } kind = Kind::own;
  std::vector<Timing> runs{};
  double seconds = 0;
  bool has_failed = false;

  [[nodiscard]] bool wants_more() const {
    return !commands.empty() && !has_failed && runs.size() < most_runs && seconds < seconds_for_a_program;
  }

  void run(const Row& row) {
    Timing& total = runs.emplace_back();
    for (const Command& command : commands) {
      const Timing timing = time_once(command, row.conditions);
      const bool is_right = kind == Kind::rival
                                ? timing.status <= 1
                                : timing.status == row.status && timing.ending.ends_with(row.ending);
      has_failed = has_failed || (!is_right && !timing.timed_out);
      // A baseline may lack the puzzle's rules.
      if (has_failed && kind == Kind::baseline) return;
      if (has_failed) {
        throw std::runtime_error(fmt::format("row {}: {} ended with status {} and this output:\n{}", row.name,
                                             command[0], timing.status, timing.ending));
      }
      seconds += timing.seconds;
      total.seconds = row.total == Row::Total::sum ? total.seconds + timing.seconds
                                                   : std::max(total.seconds, timing.seconds);
      total.megabytes = std::max(total.megabytes, timing.megabytes);
      total.status = std::max(total.status, timing.status);
      total.timed_out = total.timed_out || timing.timed_out;
    }
  }
};

Entrant release(const Command& program, const Row& row, Entrant::Kind kind) {
  Entrant entrant{{}, kind};
  for (const std::string& puzzle : row.puzzles) entrant.commands.push_back(command_of(program, puzzle));
  return entrant;
}

std::string time_text(const Timing& timing) {
  if (timing.timed_out) return fmt::format("over {:.0f} s", timing.seconds);
  return timing.seconds < 0.9995 ? fmt::format("{:.3g} ms", timing.seconds * 1000)
                                 : fmt::format("{:.3g} s", timing.seconds);
}

/// Its time, and where both finished, how many times ours that is.
std::string compared(const Entrant& other, const Timing& own) {
  if (other.runs.empty()) return "not supplied";
  if (other.has_failed) return "another answer";
  const Timing timing = median_of(other.runs);
  if (timing.timed_out || own.timed_out) return time_text(timing);
  const double ratio = timing.seconds / own.seconds;
  return fmt::format("{} ({:.{}f}×)", time_text(timing), ratio, ratio < 10 ? 2 : 0);
}

std::string measure(const Row& row, const Supplied& supplied) {
  Entrant own = release({GETTING100_PROGRAM}, row, Entrant::Kind::own);
  Entrant baseline;
  Entrant rival{{}, Entrant::Kind::rival};
  if (const auto found = supplied.find(baseline_name); found != supplied.end())
    baseline = release(found->second, row, Entrant::Kind::baseline);
  if (supplied.contains(row.rival)) rival.commands = {supplied.at(row.rival)};

  for (const Entrant* entrant : {&own, &rival}) {
    for (const Command& command : entrant->commands) std::ranges::for_each(command, provide_input);
  }
  while (own.wants_more() || baseline.wants_more() || rival.wants_more()) {
    for (Entrant* entrant : {&own, &baseline, &rival}) {
      if (entrant->wants_more()) entrant->run(row);
    }
  }
  const Timing timing = median_of(own.runs);
  return fmt::format("| `{}` | {} | {} | {:.0f} MB | {} |{}", row.name, row.what, time_text(timing),
                     timing.megabytes,
                     row.rival.empty() ? "" : fmt::format("`{}`: {}", row.rival, compared(rival, timing)),
                     baseline.runs.empty() ? "" : fmt::format(" {} |", compared(baseline, timing)));
}

int run(const Command& words) {
  const std::vector<Row> all = rows();
  Supplied supplied;
  std::set<std::string> chosen;
  for (const std::string& word : words) {
    const std::string name = word.substr(0, word.find('='));
    Command command = command_of({}, std::string_view(word).substr(std::min(name.size() + 1, word.size())));
    if (!name.empty() && !command.empty() &&
        (name == baseline_name || std::ranges::count(all, name, &Row::rival) > 0)) {
      if (command[0].find('/') != std::string::npos) command[0] = std::filesystem::absolute(command[0]);
      supplied[name] = command;
    } else if (std::ranges::count(all, word, &Row::name) > 0) {
      chosen.insert(word);
    } else {
      throw std::runtime_error(quote(word) + " is neither a row nor NAME=COMMAND for another program");
    }
  }

  const std::filesystem::path folder =
      std::filesystem::path(GETTING100_PROGRAM).parent_path() / "bench-inputs";
  std::filesystem::remove_all(folder);
  std::filesystem::create_directory(folder);
  std::filesystem::current_path(folder);
  const bool has_baseline = supplied.contains(baseline_name);
  fmt::print("| Row | Puzzle | Time | Peak | Rival |{}\n|---|---|---|---|---|{}\n",
             has_baseline ? " Baseline |" : "", has_baseline ? "---|" : "");
  int status = 0;
  for (const Row& row : all) {
    if (!chosen.empty() && !chosen.contains(row.name)) continue;
    try {
      fmt::print("{}\n", measure(row, supplied));
    } catch (const std::runtime_error& error) {
      fmt::print(stderr, "bench: {}\n", error.what());
      status = 1;
    }
    static_cast<void>(std::fflush(stdout));
  }
  std::filesystem::remove_all(folder);
  return status;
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
