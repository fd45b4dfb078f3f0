#include "check/best_value.hpp"

#include <fmt/format.h>

#include "check/judge.hpp"
#include "core/template/statements.hpp"

namespace getting100 {

Fault BestValue::check(const Value& value) {
  if (aim_ == Aim::nearest && value == target_) return std::nullopt;
  // An answer may pass the limits of the search, and so do better than its best value.
  const bool is_beaten =
      !best().exists() ? gave_up_.has_value()
      : aim_ == Aim::nearest
          ? templates::is_nearer(best(), value, target_)
          : templates::holds(best(), aim_ == Aim::largest ? Relation::greater : Relation::less, value);
  if (!is_beaten) return std::nullopt;
  const std::string made = shortened(value.text());
  const std::string better = shortened(best().text());
  if (aim_ != Aim::nearest)
    return fmt::format("makes {}, but the {} is {}", made, aim_ == Aim::largest ? "largest" : "smallest",
                       better);
  if (best() == target_) return fmt::format("makes {}, but {} has a solution", made, better);
  return fmt::format("makes {}, but {} is nearer to {}", made, better, shortened(target_.text()));
}

templates::Truth BestValue::check_by_size(const Quantity& dropped) {
  using templates::Truth;
  if (!best().exists()) return Truth::unknown;
  const auto may_be = [&](Relation relation, const Value& bound) {
    return !bound.exists() || templates::truth_of(dropped, relation, bound) != Truth::no;
  };
  const Value distance = aim_ == Aim::nearest ? absolute(best() - target_) : 0;
  const bool may_do =
      aim_ == Aim::nearest
          ? may_be(Relation::at_least, target_ - distance) && may_be(Relation::at_most, target_ + distance)
          : may_be(aim_ == Aim::largest ? Relation::at_least : Relation::at_most, best());
  return may_do ? Truth::unknown : Truth::no;
}

const Value& BestValue::best() {
  if (best_) return *best_;
  Value found = Value::undefined();
  const Question question = aim_ == Aim::nearest ? Question::nearest : Question::first;
  const Summary summary = solver_->solve(*puzzle_, *targets_, question, [&](const Answer& answer) {
    if (answer.kind != Answer::Kind::equation) return true;
    const FilledStatements* const filled = answer.equation.solution->statements;
    // A template has no goal's value if it meets its target exactly.
    found = filled != nullptr ? filled->goal_value.value_or(target_) : Value::parse(answer.equation.value);
    return true;
  });
  if (!found.exists()) gave_up_ = judge_claim(summary).gave_up;
  return best_.emplace(std::move(found));
}

}  // namespace getting100
