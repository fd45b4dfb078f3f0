#include "cli/answer.hpp"

namespace getting100::cli {
namespace {

std::string target_of(const Task& task, const Options& options) {
  return options.command == Command::fill ? "" : task.targets.text();
}

Outcome check_answer(const Task& task, const Options& options, Solver& solver, Printer& printer) {
  check_targets(task.targets, options);
  const Judgement judgement =
      check(solver, task.puzzle, task.targets.first(), task.answer, options.check_options);
  const std::string target = target_of(task, options);
  if (judgement.gave_up) {
    printer.print({Record::GaveUp{judgement.gave_up->message, true}, target});
    return {{.targets = 1, .gave_up = judgement.gave_up}};
  }
  printer.print({Record::Judged{&judgement}, target});
  return {{.targets = 1, .solved = judgement.verdict == Verdict::right ? 1U : 0U}, judgement.verdict};
}

void print_answer(const Task& task, const Options& options, const Answer& answer, Printer& printer) {
  const bool is_rating = task.question == Question::rate;
  const bool is_counting = task.question == Question::count;
  const bool is_labelled = (is_rating || is_counting || options.hint != 0) && task.targets.is_range();
  const auto print = [&](const auto& body) { printer.print({body, answer.target, is_labelled}); };
  switch (answer.kind) {
    case Answer::Kind::equation:
      if (options.hint != 0) {
        const Hint hint = hint_for(answer.equation, options.hint);
        return print(Record::Hinted{&hint});
      }
      return task.question == Question::list ? print(Record::Listed{&answer.equation})
                                             : print(Record::Solution{&answer.equation});
    case Answer::Kind::no_solution:
      return is_rating ? print(Record::Rated{}) : print(Record::Unsolved{});
    case Answer::Kind::count:
      return print(Record::Counted{answer.count});
    case Answer::Kind::difficulty:
      return print(Record::Rated{answer.difficulty});
    case Answer::Kind::gave_up:
      return print(Record::GaveUp{answer.gave_up->message,
                                  options.batch || (!is_counting && task.question != Question::solutions)});
  }
}

Outcome solve_task(const Task& task, const Options& options, Solver& solver, Printer& printer,
                   FunctionRef<bool()> flush) {
  bool has_record = task.question == Question::list || task.question == Question::tally;
  const auto print = [&](const Answer& answer) {
    has_record = true;
    print_answer(task, options, answer, printer);
    return printer.text().size() < output_block || flush();
  };
  Outcome outcome{solver.solve(task.puzzle, task.targets, task.question, std::cref(print))};
  print_summary(task, options, outcome, printer);
  // A row of a file that printed nothing would seem lost.
  if (options.batch && !has_record) printer.print({Record::Unsolved{}, target_of(task, options)});
  return outcome;
}

}  // namespace

Outcome answer_task(const Task& task, const Options& options, Solver& solver, Printer& printer,
                    FunctionRef<bool()> flush) {
  printer.start_task(task);
  Outcome outcome = options.check ? check_answer(task, options, solver, printer)
                                  : solve_task(task, options, solver, printer, flush);
  printer.finish_task();
  return outcome;
}

void print_summary(const Task& task, const Options& options, const Summary& summary, Printer& printer) {
  if (task.question != Question::list && task.question != Question::tally) return;
  if (summary.gave_up) {
    printer.print(
        {Record::GaveUp{summary.gave_up->message, options.batch.has_value()}, target_of(task, options)});
  } else if (task.question == Question::list) {
    printer.print({Record::Tested{summary.tested}});
  } else if (task.targets.is_all()) {
    printer.print({Record::Values{summary.targets}});
  } else {
    printer.print({Record::Tally{summary.solved, summary.targets}});
  }
}

}  // namespace getting100::cli
