// One task, from the command line or from a row of a file, answered as records.
#pragma once

#include "cli/arguments/task.hpp"
#include "cli/output/console.hpp"
#include "cli/output/printer.hpp"
#include "cli/output/standard_output.hpp"
#include "core/runtime/function_ref.hpp"

namespace getting100::cli {

/// What a task is answered with.
struct Desk {
  Solver* solver;
  /// Those of the solver, for a search that needs none.
  const Settings* settings;
  Printer* printer;
  /// Empties the printer once it holds a block. Returns false to stop.
  FunctionRef<bool()> let_out;

  /// Says whether to go on.
  [[nodiscard]] bool send(const Record& record) const {
    printer->print(record);
    return printer->text().size() < output_block || let_out();
  }
};

/// Under --check, the one target counts as solved if the answer is right.
struct Outcome : Summary {
  std::optional<Verdict> verdict{};
};

// These throw InputError before any record.

/// For digits in order, and for `combine`.
Outcome answer_puzzle(const Task& task, const Options& options, const Desk& desk);
/// For `fill`.
Outcome answer_template(const Task& task, const Options& options, const Desk& desk);

inline Outcome answer_task(const Task& task, const Options& options, const Desk& desk) {
  return (options.command == Command::fill ? answer_template : answer_puzzle)(task, options, desk);
}

/// Sends `record`, which shows `judgement`, unless the search behind a claim gave up.
Outcome send_verdict(const Record& record, const Judgement& judgement, const Desk& desk);

/// The record that ends a listing or stands for a tally; nothing for other questions.
void print_summary(const Task& task, const Summary& summary, Printer& printer);

inline ExitStatus status_of(const Task& task, const Summary& summary) {
  if (!summary.gave_up.empty()) return ExitStatus::gave_up;
  if (task.targets.is_open()) return ExitStatus::solved;
  return summary.solved == summary.targets && summary.solved != 0 ? ExitStatus::solved : ExitStatus::unsolved;
}

}  // namespace getting100::cli
