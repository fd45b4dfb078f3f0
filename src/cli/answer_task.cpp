#include "cli/answer_task.hpp"

namespace getting100::cli {

Summary answer_task(const Task& task, const Options& /*options*/, Solver& solver, Printer& printer,
                    FunctionRef<bool()> after_answer) {
  const Summary summary = solver.solve(task.puzzle, task.targets, task.question, [&](const Answer& answer) {
    printer.answer(task, answer);
    return after_answer();
  });
  printer.summary(task, summary);
  return summary;
}

}  // namespace getting100::cli
