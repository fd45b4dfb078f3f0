// The public calls that solve a template: which search it gets, on how many threads, and its fillings as
// text.
#include "getting100/fill.hpp"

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

FillSummary search(const FillPuzzle& puzzle, Results results, Settings settings) {
  const std::vector<Template> templates = templates_of(puzzle);
  Budget budget(std::move(settings));
  budget.start();
  FillSummary summary;
  run_within_limits(budget, summary, [&] {
    if (std::ranges::none_of(templates, suits_threads) || budget.jobs() == 1)
      return search_all(templates, results, budget, nullptr);
    const Crew crew{
        .jobs = budget.jobs(), .hands_on_in_caller = true, .while_waiting = [&] { budget.check(); }};
    if (!work_in_order(crew, [&](Lane& lane) { search_all(templates, results, budget, &lane); }))
      throw Stopped();
  });
  summary.stopped = summary.stopped || results.is_stopped;
  summary.targets = 1;
  summary.solved = results.count.is_zero() ? 0 : 1;
  summary.count = results.count.text();
  return summary;
}

}  // namespace
}  // namespace blanks

void validate(const FillRules& rules) {
  static_cast<void>(blanks::Rules(rules));
}

FillSummary fill(const FillPuzzle& puzzle, const std::function<bool(const Filling&)>& on_filling,
                 Settings settings) {
  if (!on_filling) return count_fillings(puzzle, std::move(settings));
  std::string line;
  const auto on_found = [&](const blanks::Found& found) {
    const auto text_of = [&](const Expression& side) {
      std::string text = side.empty() ? "" : to_text(side);
      if (puzzle.rules.nerdle) std::erase(text, ' ');
      return text;
    };
    const std::string left = text_of(found.left);
    const std::string right = text_of(found.right);
    const std::string value = found.value.text();
    line.assign(left).append(puzzle.rules.nerdle ? "=" : " = ").append(right.empty() ? value : right);
    const auto left_tree = [&] { return found.left; };
    const auto right_tree = [&] { return found.right; };
    const Solution of_left{left, left_tree, {puzzle.rules.max_power_digits}};
    const Solution of_right{right, right_tree, of_left.arithmetic};
    return on_filling({of_left.equation(value), right.empty() ? Equation() : of_right.equation(value), line});
  };
  return blanks::search(puzzle, {std::cref(on_found)}, std::move(settings));
}

FillSummary count_fillings(const FillPuzzle& puzzle, Settings settings) {
  return blanks::search(puzzle, {}, std::move(settings));
}

std::string to_unicode(const Filling& filling) {
  std::string line = to_unicode(filling.left);
  if (!filling.right.expression.empty()) {
    const std::string right = to_unicode(filling.right);
    line.resize(line.find('=') + 2);
    line.append(right, 0, right.find('=') - 1);
  }
  if (filling.line.find(' ') == std::string_view::npos) std::erase(line, ' ');
  return line;
}

}  // namespace getting100
