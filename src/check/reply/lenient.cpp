// The second reading that `--lenient` gives an answer, as free prose. Prose finds the calculations, last
// first. This file shows the Referee the last one, then the last two as steps, and so on, until a reading is
// right:
//
//   Try 2 * 7 = 14. No. First 2 + 3 = 5, and then 5 + 5 + 7.
//
// `5 + 5 + 7` alone uses a 5 twice, but after `2 + 3 = 5` it is right, so `2 * 7 = 14` is never read. Every
// reading ends in the last calculation, which is why a list of guesses earns nothing.
#include <algorithm>

#include "check/reply/marking.hpp"
#include "check/reply/prose.hpp"
#include "check/tuning.hpp"

namespace getting100 {
namespace {

/// The number that a side of a running equation opens with, which is the result of the step before. In
/// `8/3 * 3` that is `8/3` if the step before has a division, and otherwise `8`.
Expression opening_number(const Expression& side, const Expression& step_before, const Notation& notation) {
  bool may_be_fraction = false;
  for (Expression::Index node = 0; node < step_before.size(); ++node)
    may_be_fraction = may_be_fraction || step_before.op(node) == Operator::divide;
  Expression::Index number = 0;
  for (Expression::Index node = 1; node < side.size(); ++node) {
    if (side.first(node) > 0) continue;
    if (!counts_as_number(side, node, notation) || (side.op(node) == Operator::divide && !may_be_fraction))
      break;
    number = node;
  }
  return part_of(side, number);
}

/// Splits a running equation, in which each `=` only means "and then": `1 + 2 = 3 * 8 = 24` becomes the steps
/// `1 + 2 = 3` and `3 * 8 = 24`. An ordinary equation gives one step.
std::vector<WrittenEquation> as_running(const WrittenEquation& equation, const Notation& notation) {
  if (equation.main != 0) return {equation};
  std::vector<WrittenEquation> steps{{{equation.sides[0]}}};
  for (const Expression& side : std::span(equation.sides).subspan(1)) {
    const bool is_result = counts_as_number(side, side.root(), notation);
    steps.back().sides.push_back(is_result ? side
                                           : opening_number(side, steps.back().expression(), notation));
    if (!is_result) steps.push_back({{side}});
  }
  return steps;
}

/// The last few calculations, as steps. An equation of several sides is read in two ways: whole, with
/// all its sides equal, and as a running equation.
class LastSteps {
 public:
  LastSteps(Referee& referee, const Notation& notation) : referee_(&referee), notation_(&notation) {}

  void put_first(const WrittenEquation& equation) {
    const std::vector<WrittenEquation> steps = as_running(equation, *notation_);
    running_.insert(running_.begin(), steps.begin(), steps.end());
    whole_.insert(whole_.begin(), equation);
  }

  [[nodiscard]] std::size_t size() const { return whole_.size(); }
  [[nodiscard]] bool runs() const { return running_.size() > whole_.size(); }
  [[nodiscard]] bool end_at_target() const {
    return referee_->makes_target(whole_.back().expression()) ||
           (runs() && referee_->makes_target(running_.back().expression()));
  }

  /// The better of the verdicts on the two readings.
  [[nodiscard]] Judgement judgement() const {
    Judgement as_whole = size() == 1 ? referee_->of_equation(whole_[0]) : referee_->of_steps(whole_);
    if (as_whole.verdict == Verdict::right || !runs()) return as_whole;
    // Only the very last step may lack its result.
    const auto lacks_result = [](const WrittenEquation& step) { return step.sides.size() == 1; };
    if (std::any_of(running_.begin(), running_.end() - 1, lacks_result)) return as_whole;
    Judgement as_steps = referee_->of_steps(running_);
    return std::move(as_steps.verdict >= as_whole.verdict ? as_steps : as_whole);
  }

 private:
  Referee* referee_;
  const Notation* notation_;
  std::vector<WrittenEquation> whole_;
  std::vector<WrittenEquation> running_;
};

}  // namespace

std::optional<Judgement> mark_as_prose(std::string_view text, Referee& referee, const Notation& notation) {
  Prose prose(text, notation);
  std::optional<Prose::Calculation> calculation = prose.take_last();
  if (!calculation) return std::nullopt;
  if (calculation->fault) return Judgement{Verdict::unreadable, std::move(*calculation->fault)};
  if (notation.most_steps == 0) return referee.of_equation(calculation->equation);

  LastSteps steps(referee, notation);
  steps.put_first(calculation->equation);
  Judgement of_last = steps.judgement();
  if (of_last.verdict == Verdict::right || !steps.end_at_target()) return of_last;
  for (std::size_t size = calculation->text.size(); steps.size() < notation.most_steps;) {
    calculation = prose.take_last();
    if (!calculation || calculation->fault || calculation->equation.sides.size() == 1) break;
    size += calculation->text.size();
    if (size > check_tuning::longest_steps_in_prose) break;
    steps.put_first(calculation->equation);
    if (Judgement of_steps = steps.judgement(); of_steps.verdict == Verdict::right) return of_steps;
  }
  return of_last;
}

}  // namespace getting100
