#include "check/goal.hpp"

#include "check/judge.hpp"
#include "core/math/arithmetic.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

Value distance(const Value& a, const Value& b) {
  return absolute(a - b);
}

bool names_target(std::string_view text, const Targets& target) {
  try {
    return text.empty() || Targets::parse(text).text() == target.text();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

Goal::Goal(Solver& solver, const Puzzle& puzzle, const Targets& target, bool nearest)
    : solver_(&solver), puzzle_(&puzzle), target_(&target), nearest_(nearest) {
  if (target.is_range())
    throw InputError("the target " + quote(target.text()) +
                     " is a range: expected one target, to check an answer against");
}

Fault Goal::check_value(const Value& value, const std::string& text) {
  const auto makes = [&](std::string_view more) { return "makes " + shortened(text).append(more); };
  const bool is_rational = value.exists() && !value.is_surd();
  if (target_->is_extreme()) {
    if (!is_rational) return makes(", which is no whole number or fraction");
    // An answer may pass the limits of the search, and so its best value.
    if (best().exists() ? (target_->is_max() ? value >= best() : value <= best()) : !gave_up_)
      return std::nullopt;
    return makes((target_->is_max() ? ", but the largest is " : ", but the smallest is ") +
                 shortened(best().text()));
  }
  const std::string& target = target_->first().text();
  if (text == target) return std::nullopt;
  if (!nearest_ || !is_rational) return makes(", not " + shortened(target));
  const Value aim = Value::parse(target);
  if (best().exists() ? distance(value, aim) <= distance(best(), aim) : !gave_up_) return std::nullopt;
  return makes(best() == aim ? ", but " + shortened(target) + " has a solution"
                             : ", but " + shortened(best().text()) + " is nearer to " + shortened(target));
}

Judgement Goal::of_claim(std::string_view named) {
  if (!names_target(named, *target_))
    return {Verdict::unreadable,
            "claims no solution for " + quote(named) + ", but the target is " + shortened(target_->text())};
  if (!nearest_) return judge_claim(solver_->solve(*puzzle_, *target_, Question::tally));
  if (best().exists()) return {Verdict::solvable, "there is a solution for " + shortened(best().text())};
  return judge_claim({.gave_up = gave_up_});
}

const Value& Goal::best() {
  if (best_) return *best_;
  Value found = Value::undefined();
  const Question question = target_->is_extreme() ? Question::first : Question::nearest;
  const Summary summary = solver_->solve(*puzzle_, *target_, question, [&](const Answer& answer) {
    if (answer.kind == Answer::Kind::equation) found = Value::parse(answer.equation.value);
    return true;
  });
  if (!found.exists()) gave_up_ = judge_claim(summary).gave_up;
  return best_.emplace(std::move(found));
}

}  // namespace getting100
