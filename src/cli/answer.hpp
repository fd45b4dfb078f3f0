// Answers one Task, from the command line or from a row of a file: asks the Solver or the checker, and hands
// a Record for each result to a Writer.
#pragma once

#include "cli/arguments/task.hpp"
#include "cli/output/console.hpp"
#include "cli/output/writer.hpp"
#include "core/runtime/function_ref.hpp"

namespace getting100::cli {

/// How a task went. Under --check, its one target counts as solved if the answer is right.
struct Outcome : Summary {
  std::optional<Verdict> verdict{};
};

/// Calls `flush` whenever the writer holds a full block of text, and stops if that returns false. If it
/// throws InputError, no record has been written.
Outcome answer_task(const Task& task, const Options& options, Solver& solver, Writer& writer,
                    FunctionRef<bool()> flush);

/// The record that ends a listing or stands for a tally; nothing for other questions.
void print_summary(const Task& task, const Options& options, const Summary& summary, Writer& writer);

inline ExitStatus status_of(const Task& task, const Summary& summary) {
  if (summary.gave_up) return ExitStatus::gave_up;
  if (task.targets.is_open()) return ExitStatus::solved;
  return summary.solved == summary.targets && summary.solved != 0 ? ExitStatus::solved : ExitStatus::unsolved;
}

}  // namespace getting100::cli
