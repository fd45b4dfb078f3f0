#include "cli/answer.hpp"

namespace getting100::cli {
namespace {

/// Makes the records of one task.
class Answerer {
 public:
  Answerer(const Task& task, const Options& options, Writer& writer)
      : task_(&task), options_(&options), writer_(&writer) {
    const bool hides_target =
        task.question == Question::rate || task.question == Question::count || options.hint != 0;
    record_.is_labelled = hides_target && task.targets.is_range();
    record_.is_template = options.command == Command::fill;
  }

  Outcome check_answer(Solver& solver) {
    const Judgement judgement =
        check(solver, task_->puzzle, task_->targets, task_->answer, options_->check_options);
    if (judgement.gave_up) {
      print(Record::GaveUp{judgement.gave_up->message, true}, targets());
      return {{.targets = 1, .gave_up = judgement.gave_up}};
    }
    const bool is_right = judgement.verdict == Verdict::right;
    if (is_right && judgement.expression.empty()) learn_bounds();
    print(Record::Judged{&judgement}, targets());
    return {{.targets = 1, .solved = is_right ? 1U : 0U}, judgement.verdict};
  }

  Outcome solve(Solver& solver, FunctionRef<bool()> flush) {
    // A map shows only how long each best solution is.
    const bool is_map = options_->format == Format::map && task_->question == Question::best;
    const Question question = is_map ? Question::length : task_->question;
    if ((options_->format == Format::json || options_->format == Format::csv) && question != Question::list)
      learn_bounds();
    bool has_record = question == Question::list || question == Question::tally;
    const auto on_answer = [&](const Answer& answer) {
      has_record = true;
      // The fast path: nearly every answer of a long output is a solution.
      if (question == Question::solutions && answer.kind == Answer::Kind::equation) {
        print(Record::Solution{&answer.equation}, answer.target);
      } else {
        print_answer(answer);
      }
      return writer_->text().size() < output_block || flush();
    };
    Outcome outcome{solver.solve(task_->puzzle, task_->targets, question, std::cref(on_answer))};
    print_summary(outcome);
    // A row of a file that printed nothing would seem lost.
    if (options_->batch && !has_record)
      print_answer({.kind = Answer::Kind::no_solution, .target = targets()});
    return outcome;
  }

  void print_summary(const Summary& summary) {
    if (task_->question != Question::list && task_->question != Question::tally) return;
    if (summary.gave_up)
      return print(Record::GaveUp{summary.gave_up->message, options_->batch.has_value()}, targets());
    if (task_->question == Question::list) return print(Record::Tested{summary.tested});
    if (task_->targets.is_all()) return print(Record::Values{summary.targets});
    print(Record::Tally{summary.solved, summary.targets});
  }

 private:
  void print_answer(const Answer& answer) {
    const Question question = task_->question;
    switch (answer.kind) {
      case Answer::Kind::equation:
        if (question == Question::nearest && answer.equation.result != Equation::Result::match)
          learn_bounds();
        if (options_->hint != 0) {
          const Hint hint = hint_for(answer.equation, options_->hint);
          return print(Record::Hinted{&hint, &answer.equation}, answer.target);
        }
        if (question == Question::list) return print(Record::Listed{&answer.equation}, answer.target);
        return print(Record::Solution{&answer.equation}, answer.target);
      case Answer::Kind::no_solution:
        learn_bounds();
        if (question == Question::rate) return print(Record::Rated{}, answer.target);
        return print(Record::Unsolved{}, answer.target);
      case Answer::Kind::count:
        return print(Record::Counted{answer.count}, answer.target);
      case Answer::Kind::difficulty:
        return print(Record::Rated{answer.difficulty}, answer.target);
      case Answer::Kind::gave_up: {
        const bool has_line =
            options_->batch || (question != Question::count && question != Question::solutions);
        return print(Record::GaveUp{answer.gave_up->message, has_line}, answer.target);
      }
    }
  }

  template <class Body>
  void print(const Body& body, std::string_view target = {}) {
    record_.body = body;
    record_.target = target;
    writer_->write(record_);
  }

  /// Works out the limits of the search, such as `100 digits`. That is put off until a record shows them,
  /// since most lines of text do not.
  void learn_bounds() {
    if (!within_) record_.within = within_.emplace(is_true_extreme() ? "" : within(task_->puzzle));
  }

  /// `max` and `min` go past the default limit on digits. A limit on roots always holds, and so does the
  /// limit within which all solutions were counted.
  [[nodiscard]] bool is_true_extreme() const {
    const CombineRules& rules = options_->combine_rules;  // its limits are those of every puzzle
    return task_->targets.is_extreme() && !rules.max_power_digits.is_rule() && rules.extras.surds == 0 &&
           task_->question != Question::count && task_->question != Question::solutions;
  }

  [[nodiscard]] std::string targets() const {
    return options_->command == Command::fill ? "" : task_->targets.text();
  }

  const Task* task_;
  const Options* options_;
  Writer* writer_;
  std::optional<std::string> within_;
  Record record_{};  // most of it is the same for the whole task
};

}  // namespace

Outcome answer_task(const Task& task, const Options& options, Solver& solver, Writer& writer,
                    FunctionRef<bool()> flush) {
  Answerer answerer(task, options, writer);
  writer.start_task(task);
  Outcome outcome = options.check ? answerer.check_answer(solver) : answerer.solve(solver, flush);
  writer.finish_task();
  return outcome;
}

void print_summary(const Task& task, const Options& options, const Summary& summary, Writer& writer) {
  Answerer(task, options, writer).print_summary(summary);
}

}  // namespace getting100::cli
