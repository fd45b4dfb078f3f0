// Digits in order, and `combine`: from the solver's answers to records.
#include "cli/answer.hpp"

namespace getting100::cli {
namespace {

Outcome check_answer(const Task& task, const Options& options, const Desk& desk) {
  if (task.targets.is_range()) refuse_to_check(task.targets);
  const Number& target = task.targets.first();
  const Judgement judgement =
      check_with(*desk.solver, task.puzzle, target, task.answer, options.check_options);
  return send_verdict({Record::Judged{&judgement}, target.text()}, judgement, desk);
}

bool send_answer(const Task& task, const Options& options, const Answer& answer, const Desk& desk) {
  const bool is_rating = task.question == ExtraQuestion::rate;
  const bool is_counting = task.question == Question::count;
  const bool is_labelled = (is_rating || is_counting || options.hint != 0) && task.targets.is_range();
  const auto send = [&](const auto& body) { return desk.send({body, answer.target, is_labelled}); };
  switch (answer.kind) {
    case Answer::Kind::equation:
      if (options.hint != 0) {
        const Hint hint = hint_for(answer.equation, options.hint, options.digit_rules.max_power_digits);
        return send(Record::Hinted{&hint});
      }
      return task.question == Question::list ? send(Record::Listed{&answer.equation})
                                             : send(Record::Solution{&answer.equation});
    case Answer::Kind::no_solution:
      return is_rating ? send(Record::Rated{}) : send(Record::Unsolved{});
    case Answer::Kind::count:
      return send(Record::Counted{answer.count});
    case Answer::Kind::gave_up:
      return send(Record::GaveUp{answer.cause, !is_counting && task.question != Question::solutions});
  }
  return send(Record::Rated{answer.difficulty});
}

}  // namespace

Outcome send_verdict(const Record& record, const Judgement& judgement, const Desk& desk) {
  if (!judgement.gave_up.empty()) {
    const bool goes_on = desk.send({Record::GaveUp{judgement.gave_up, true}, record.target});
    return {{.targets = 1, .stopped = !goes_on, .gave_up = judgement.gave_up, .limit = judgement.limit}};
  }
  const bool is_right = judgement.verdict == Verdict::right;
  return {{.targets = 1, .solved = is_right ? 1U : 0U, .stopped = !desk.send(record)}, judgement.verdict};
}

Outcome answer_puzzle(const Task& task, const Options& options, const Desk& desk) {
  if (options.check) return check_answer(task, options, desk);
  const auto send = [&](const Answer& answer) { return send_answer(task, options, answer, desk); };
  Outcome outcome{desk.solver->solve(task.puzzle, task.targets, task.question, std::cref(send))};
  print_summary(task, outcome, *desk.printer);
  return outcome;
}

void print_summary(const Task& task, const Summary& summary, Printer& printer) {
  if (task.question != Question::list && task.question != Question::tally) return;
  if (!summary.gave_up.empty()) {
    printer.print({Record::GaveUp{summary.gave_up, false}, task.targets.text()});
  } else if (task.question == Question::list) {
    printer.print({Record::Tested{summary.tested}});
  } else if (task.targets.is_all()) {
    printer.print({Record::Values{summary.targets}});
  } else {
    printer.print({Record::Tally{summary.solved, summary.targets}});
  }
}

}  // namespace getting100::cli
