// One task, from the command line or from a row of a file, answered into a printer.
#pragma once

#include "cli/output/console.hpp"
#include "cli/output/printer.hpp"
#include "support/function_ref.hpp"

namespace getting100::cli {

/// Serves every answer option. `after_answer` may empty the printer, and returns false to stop.
/// Throws InputError before anything is printed.
Summary answer_task(const Task& task, const Options& options, Solver& solver, Printer& printer,
                    FunctionRef<bool()> after_answer);

inline ExitStatus status_of(const Summary& summary) {
  if (!summary.gave_up.empty()) return ExitStatus::gave_up;
  return summary.solved == summary.targets ? ExitStatus::solved : ExitStatus::unsolved;
}

}  // namespace getting100::cli
