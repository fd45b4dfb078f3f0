#include "cli/answer_task.hpp"

namespace getting100::cli {

Summary answer_task(const Task& task, const Options& options, Solver& solver, Printer& printer,
                    FunctionRef<bool()> after_answer) {
  if (options.check) {
    if (task.targets.is_range()) refuse_to_check(task.targets);
    Judgement judgement = check(solver, task.puzzle, task.targets.first(), task.answer);
    printer.judgement(task, judgement);
    const bool is_right = judgement.gave_up.empty() && judgement.verdict == Verdict::right;
    return {.targets = 1,
            .solved = is_right ? 1U : 0U,
            .stopped = !after_answer(),
            .gave_up = std::move(judgement.gave_up)};
  }
  const Summary summary = solver.solve(task.puzzle, task.targets, task.question, [&](const Answer& answer) {
    printer.answer(task, answer);
    return after_answer();
  });
  printer.summary(task, summary);
  return summary;
}

}  // namespace getting100::cli
