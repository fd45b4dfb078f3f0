// Which search a template gets, on how many threads, and its fillings as answers.
#include "solve/fill/fill.hpp"

#include <algorithm>

#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "solve/fill/search.hpp"

namespace getting100 {
namespace blanks {
namespace {

void search_all(std::span<const Template> templates, Results& results, Budget& budget, Lane* lane) {
  Worker worker(results, budget, lane);
  for (const Template& source : templates) {
    if (std::ranges::any_of(source.blanks, [](const Blank& blank) { return blank.digits == 0; })) continue;
    Digits digits;
    if (suits_meeting(source) ? meet(source, worker) : walk(source, digits, worker)) continue;
    results.is_stopped = true;
    if (lane != nullptr) throw Stopped();
    return;
  }
  worker.flush();
}

void search(std::span<const Template> templates, Results& results, Budget& budget) {
  if (std::ranges::none_of(templates, suits_threads) || budget.jobs() == 1)
    return search_all(templates, results, budget, nullptr);
  const Crew crew{
      .jobs = budget.jobs(), .hands_on_in_caller = true, .while_waiting = [&] { budget.check(); }};
  if (!work_in_order(crew, [&](Lane& lane) { search_all(templates, results, budget, &lane); }))
    throw Stopped();
}

bool send_filling(const Found& found, const FillRules& rules, const OnAnswer& on_answer) {
  const auto text_of = [&](const Expression& side) {
    std::string text = side.empty() ? "" : to_text(side);
    if (rules.nerdle) std::erase(text, ' ');
    return text;
  };
  const std::string left = text_of(found.left);
  const std::string right = text_of(found.right);
  const std::string value = found.value.text();
  const std::string line = left + (rules.nerdle ? "=" : " = ") + (right.empty() ? value : right);
  const auto tree = [&] { return found.left; };
  const Solution solution{left, tree, {rules.max_power_digits}};
  return on_answer({.equation = {left, value, Equation::Result::match, &solution, right, line}});
}

}  // namespace
}  // namespace blanks

void check_rules(const FillRules& rules) {
  static_cast<void>(blanks::Rules(rules));
}

void check_template(const FillPuzzle& puzzle) {
  blanks::templates_of(puzzle);
}

Summary fill_template(const FillPuzzle& puzzle, Question question, const OnAnswer& on_answer,
                      Budget& budget) {
  const std::vector<blanks::Template> templates = blanks::templates_of(puzzle);
  const bool answers = on_answer && question != Question::tally;
  bool is_declined = false;
  blanks::Results results;
  if (question != Question::count) {
    results.on_found = [&](const blanks::Found& found) {
      is_declined = answers && !blanks::send_filling(found, puzzle.rules, on_answer);
      return !is_declined && question == Question::solutions;
    };
  }
  Summary summary{.targets = 1};
  run_within_limits(budget, summary, [&] { blanks::search(templates, results, budget); });
  summary.solved = results.count.is_zero() ? 0 : 1;
  if (results.is_stopped) summary.stopped = is_declined;
  if (!answers || summary.stopped) return summary;

  if (summary.gave_up) {
    summary.stopped = !on_answer(given_up({}, summary));
  } else if (question == Question::count) {
    summary.stopped = !on_answer({.kind = Answer::Kind::count, .count = results.count.text()});
  } else if (summary.solved == 0 && question != Question::solutions) {
    summary.stopped = !on_answer({.kind = Answer::Kind::no_solution});
  }
  return summary;
}

}  // namespace getting100
