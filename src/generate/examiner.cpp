#include "generate/examiner.hpp"

#include <algorithm>

#include "core/expression/solution.hpp"
#include "core/runtime/scramble.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {

Rank Candidate::rank() const {
  return {difficulty, scrambled(static_cast<std::uint64_t>(draw.key))};
}

std::string template_of(std::span<const Number> numbers, const Number& target) {
  return separated(numbers, " _ ", &Number::text) + " = " + target.text();
}

void Examiner::examine(Candidate& candidate, const Dealer& dealer, const Criteria& criteria) {
  try {
    dealer.read_numbers(candidate.draw, std::get<CombinePuzzle>(puzzle_).numbers);
    const Number target = dealer.target_of(candidate.draw);
    candidate.limit.reset();
    candidate.is_kept =
        templates_ ? keeps_template(candidate, target, criteria) : keeps_puzzle(candidate, target, criteria);
  } catch (const std::bad_alloc&) {
    candidate.limit = Limit::machine;
  }
}

bool Examiner::keeps_puzzle(Candidate& candidate, const Number& target, const Criteria& criteria) {
  const auto& [numbers, rules] = std::get<CombinePuzzle>(puzzle_);
  if (!rules.use_all && std::ranges::find(numbers, target) != numbers.end()) return false;
  if (criteria.excluded != nullptr && criteria.excluded->contains(numbers, target)) return false;

  int answers = 0;
  const std::function<bool(const Answer&)> note = [&](const Answer& answer) {
    if (answer.kind == Answer::Kind::difficulty) candidate.difficulty = answer.difficulty;
    if (answer.kind == Answer::Kind::equation) candidate.expression = tree_of(answer.equation);
    return ++answers < 2;
  };
  const Targets targets(target);
  const auto ask = [&](Question question) {
    answers = 0;
    const Summary summary = solver_.solve(puzzle_, targets, question, note);
    if (summary.gave_up) candidate.limit = summary.gave_up->limit;
    return summary.solved == 1 && !summary.stopped && !summary.gave_up;
  };
  const auto is_in_band = [&] {
    return criteria.from <= candidate.rank() && candidate.rank() < criteria.below;
  };
  // The cheapest question comes first, and `note` stops the search for solutions at the second one. An
  // ordinary hand of five or six numbers needs no tally before its rating, which fails almost as quickly.
  const bool skips_tally = criteria.difficulty && !rules.fractions &&
                           (numbers.size() == 5 || numbers.size() == 6) && !criteria.unique;
  return (skips_tally || ask(Question::tally)) && (!criteria.unique || ask(Question::solutions)) &&
         (!criteria.difficulty || (ask(Question::rate) && is_in_band())) &&
         (!criteria.expression || ask(Question::best));
}

bool Examiner::keeps_template(Candidate& candidate, const Number& target, const Criteria& criteria) {
  const auto& [numbers, rules] = std::get<CombinePuzzle>(puzzle_);
  const FillPuzzle puzzle{template_of(numbers, target), {.operators = rules.operators, .whole = true}};
  if (criteria.excluded != nullptr && criteria.excluded->contains_template(puzzle.text)) return false;

  int fillings = 0;
  const Summary summary = solver_.solve(puzzle, {}, Question::solutions, [&](const Answer& answer) {
    if (++fillings == 1 && criteria.expression) candidate.expression = tree_of(answer.equation);
    return criteria.unique && fillings == 1;
  });
  if (summary.gave_up) candidate.limit = summary.gave_up->limit;
  return fillings == 1 && !summary.gave_up;
}

}  // namespace getting100
