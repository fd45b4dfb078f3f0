// `fill`: from a template's fillings to records.
#include "cli/answer.hpp"

namespace getting100::cli {

Outcome answer_template(const Task& task, const Options& options, const Desk& desk) {
  const FillPuzzle puzzle{task.blanks, options.fill_rules};
  if (options.check) {
    const FillJudgement judgement =
        check_filling(puzzle, task.answer, options.check_options.lenient, *desk.settings);
    return send_verdict({Record::Marked{&judgement}}, judgement, desk);
  }
  // A total asks only whether there is a filling.
  const Question question = options.total ? Question::tally : task.question;
  const bool is_counting = question == Question::count;
  const bool wants_all = question == Question::solutions;
  const auto send = [&](const Filling& filling) {
    return question != Question::tally && desk.send({Record::Filled{&filling}}) && wants_all;
  };
  const FillSummary summary =
      is_counting ? count_fillings(puzzle, *desk.settings) : fill(puzzle, std::cref(send), *desk.settings);
  if (!summary.gave_up.empty()) {
    desk.printer->print({Record::GaveUp{summary.gave_up, !is_counting && !wants_all}});
  } else if (is_counting) {
    desk.printer->print({Record::Counted{summary.count}});
  } else if (summary.solved == 0 && !wants_all) {
    desk.printer->print({Record::Filled{nullptr}});
  }
  return {static_cast<const Summary&>(summary)};
}

}  // namespace getting100::cli
