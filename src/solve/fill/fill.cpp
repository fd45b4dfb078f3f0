// Turns a question about a template into searches, runs them on one thread or several, and hands their
// fillings on as answers. A goal takes two searches: one for the best value, and one for the fillings that
// have that value.
#include "solve/fill/fill.hpp"

#include <algorithm>

#include "core/template/nerdle.hpp"
#include "solve/fill/extremes.hpp"
#include "solve/fill/walk.hpp"

namespace getting100 {
namespace templates {
namespace {

void search_each(std::span<const Template> templates, Results& results, Budget& budget, JobThread* thread) {
  FillWorker worker(results, budget, thread);
  for (const Template& source : templates) {
    if (!source.has_choices()) continue;
    if (FillingDraft draft(source, worker, nullptr); complete(draft)) continue;
    if (thread != nullptr) throw Stopped();
    return;
  }
  worker.flush();
}

/// Returns early, and does not throw, if `on_filling` wants no more.
void search(std::span<const Template> templates, Results& results, Budget& budget) {
  try {
    if (!suits_threads(templates) || budget.jobs() == 1)
      return search_each(templates, results, budget, nullptr);
    const ThreadPlan plan{
        .jobs = budget.jobs(), .hands_on_in_caller = true, .while_waiting = [&] { budget.check(); }};
    if (!work_in_order(plan, [&](JobThread& thread) { search_each(templates, results, budget, &thread); }))
      throw Stopped();
  } catch (const Stopped&) {
    if (!results.has_enough) throw;
  }
}

/// One question about one puzzle.
class TemplateAnswers {
 public:
  TemplateAnswers(const FillPuzzle& puzzle, Question question, const OnAnswer& on_answer, Budget& budget)
      : templates_(templates_of(puzzle)),
        clues_(read_clues(puzzle.rules)),
        question_(question),
        on_answer_(on_answer && question != Question::tally ? &on_answer : nullptr),
        budget_(&budget) {
    if (question == Question::nearest) approach_ = template_for_nearest(puzzle);
  }

  Summary answer() {
    try {
      run_within_limits(*budget_, summary_, [&] { search_for_answers(); });
    } catch (const UnprovedCondition&) {
      summary_.gave_up = {Limit::digits,
                          "reached a condition that it cannot prove, such as a prime past 64 bits"};
    }
    if (on_answer_ == nullptr || summary_.stopped) return summary_;
    if (summary_.gave_up) {
      send(given_up({}, summary_));
    } else if (question_ == Question::count) {
      send({.kind = Answer::Kind::count, .count = count_.text()});
    } else if (count_.is_zero() && question_ != Question::solutions) {
      send({.kind = Answer::Kind::no_solution});
    }
    return summary_;
  }

 private:
  bool send(const Answer& answer) {
    summary_.stopped = on_answer_ != nullptr && !(*on_answer_)(answer);
    return !summary_.stopped;
  }

  void search_for_answers() {
    if (templates_.empty()) return;
    const bool has_branches =
        templates_.size() > 1 || templates_[0].forms() > 1 || templates_[0].blanks.size() > 1;
    if (templates_[0].has_missing_number && has_branches) {
      // If some branch leaves an unknown open, that error must come before any answer.
      Results counted{Wanted::count};
      search(templates_, counted, *budget_);
    }
    if (templates_[0].goal != Template::Goal::none) {
      const std::optional<Value> extreme = best_value(templates_[0], *budget_);
      if (!extreme) return;
      templates_[0] = templates_[0].with_goal_value(*extreme);
    }
    send_fillings(templates_, Equation::Result::match);
    if (!count_.is_zero() || !approach_) return;
    if (const std::optional<Value> nearest = best_value(*approach_, *budget_))
      send_fillings(std::array{approach_->with_goal_value(*nearest)}, Equation::Result::miss);
  }

  void send_fillings(std::span<const Template> templates, Equation::Result result) {
    const bool is_miss = result == Equation::Result::miss;
    const std::string target = is_miss && approach_ ? approach_->text_of(approach_->target) : "";
    const bool wants_all = question_ == Question::solutions || question_ == Question::count;
    const auto on_filling = [&](const Filling& filling) {
      if (!std::ranges::all_of(clues_, [&](const Clue& clue) { return clue.fits(filling.line); }))
        return true;
      count_ = count_ + 1;
      summary_.solved = is_miss ? 0 : 1;
      const Solution solution = filling.solution();
      Answer answer{.target = target, .equation = filling.equation(solution)};
      answer.equation.result = result;
      return question_ == Question::count || (send(answer) && wants_all);
    };
    // Nerdle's clues are tested on the text of a row, so with clues even a count must make every filling.
    const bool only_counts = question_ == Question::count && clues_.empty();
    Results results{only_counts ? Wanted::count
                    : wants_all ? Wanted::all
                                : Wanted::one,
                    std::cref(on_filling)};
    search(templates, results, *budget_);
    if (!results.count.is_zero()) {
      count_ = results.count;
      summary_.solved = 1;
    }
    // A filling that could not be judged matters unless the search has all that it wants.
    if (!results.has_enough) results.dropped.decide({}, limits::power_digits);
  }

  std::vector<Template> templates_;
  std::vector<Clue> clues_;
  std::optional<Template> approach_;  // under Question::nearest
  Question question_;
  const OnAnswer* on_answer_;  // null if no answer is wanted
  Budget* budget_;
  Summary summary_{.targets = 1};
  Value count_ = 0;
};

}  // namespace
}  // namespace templates

void check_rules(const FillRules& rules) {
  static_cast<void>(templates::Rules(rules));
  templates::read_clues(rules);
}

void check_template(const FillPuzzle& puzzle, Question question) {
  templates::templates_of(puzzle);
  if (question == Question::nearest) templates::template_for_nearest(puzzle);
}

Summary fill_template(const FillPuzzle& puzzle, Question question, const OnAnswer& on_answer,
                      Budget& budget) {
  return templates::TemplateAnswers(puzzle, question, on_answer, budget).answer();
}

}  // namespace getting100
