// A number in a step may be the result of an earlier step, or one of the puzzle's own. And people put a
// result first, whatever the puzzle's order: for `1 _ 2 _ 3 = 7` they write `2 * 3 = 6, 6 + 1 = 7`. So the
// steps have several readings: `6 + 1`, `1 + 6`, `2 * 3 + 1` and `1 + 2 * 3`. They are tried in turn, by
// backtracking, until one fits the puzzle. Every step is true, so all readings have the same value.
#include "check/reply/working.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/tuning.hpp"
#include "core/expression/writer.hpp"

namespace getting100 {
namespace {

/// The verdict on a step that states a false result, or has no value.
std::optional<Judgement> fault_of_step(const WrittenEquation& step, const Value& value, Referee& referee) {
  const auto work = [&] { return shortened(to_text(step.expression())); };
  if (value.is_dropped()) return std::nullopt;  // out of reach, so not known to be false
  if (!value.exists()) return Judgement{Verdict::steps, work() + " has no value"};
  for (std::size_t side = 1; side < step.sides.size(); ++side) {
    if (const Value stated = referee.value_of(step.stated(side)); stated != value)
      return Judgement{Verdict::value, fmt::format("{} is {}, not {}", work(), shortened(value.text()),
                                                   shortened(stated.text()))};
  }
  return std::nullopt;
}

/// Builds each reading of the last step in turn.
class StepReadings {
 public:
  /// `results` has the value of each step but the last.
  StepReadings(std::span<const WrittenEquation> steps, std::span<const Value> results,
               const Notation& notation, bool may_swap)
      : steps_(steps), results_(results), notation_(&notation), may_swap_(may_swap) {}

  /// The first reading takes every number for a result if it can, and swaps nothing.
  Expression build() {
    Expression tree;
    asked_ = 0;
    is_used_.assign(results_.size(), false);
    add(steps_.size() - 1, steps_.back().expression().root(), tree);
    return tree;
  }

  /// Moves on to the next reading, by changing the last choice that has not been changed yet.
  bool advance() {
    while (!choices_.empty() && choices_.back()) choices_.pop_back();
    if (!choices_.empty()) choices_.back() = true;
    return !choices_.empty();
  }

 private:
  using Index = Expression::Index;

  /// The next choice of this reading: false the first time that it comes up.
  bool choose() {
    if (asked_ == choices_.size()) choices_.push_back(false);
    return choices_[asked_++];
  }

  [[nodiscard]] bool may_be_result(std::size_t step, Index node) const {
    const std::optional<Value> value = spelled_value(steps_[step].expression(), node, *notation_);
    return value && std::ranges::count(results_.first(step), *value) > 0;
  }

  /// The recursion is no deeper than check_tuning::most_nodes_in_working.
  void add(std::size_t step, Index node, Expression& tree) {
    const Expression& written = steps_[step].expression();
    const std::optional<Value> value = spelled_value(written, node, *notation_);
    for (std::size_t earlier = 0; value && earlier < step; ++earlier) {
      if (is_used_[earlier] || results_[earlier] != *value || choose()) continue;
      is_used_[earlier] = true;
      return add(earlier, steps_[earlier].expression().root(), tree);
    }
    if (const std::optional<Operator> op = written.op(node); op && is_unary(*op)) {
      add(step, Expression::right(node), tree);
    } else if (op) {
      Index left = written.left(node);
      Index right = Expression::right(node);
      const bool commutes = op == Operator::plus || op == Operator::times;
      if (may_swap_ && commutes && (may_be_result(step, left) || may_be_result(step, right)) && choose())
        std::swap(left, right);
      add(step, left, tree);
      add(step, right, tree);
    }
    tree.push(written, node);
  }

  std::span<const WrittenEquation> steps_;
  std::span<const Value> results_;
  const Notation* notation_;
  bool may_swap_;
  std::vector<bool> choices_;
  std::size_t asked_ = 0;
  std::vector<bool> is_used_;  // by step: a result serves once
};

}  // namespace

Judgement judge_working(std::span<const WrittenEquation> steps, Referee& referee, const Notation& notation,
                        std::size_t& work) {
  Judgement too_many{Verdict::unreadable, "it has too many steps to follow"};
  std::size_t nodes = 0;
  std::size_t bytes = 0;
  for (const WrittenEquation& step : steps) {
    nodes += step.expression().size();
    for (const Expression& side : step.sides) bytes += side.heap_bytes();
  }
  if (nodes > check_tuning::most_nodes_in_working || work > check_tuning::most_bytes_in_readings)
    return too_many;

  std::vector<Value> results;
  for (const WrittenEquation& step : steps.first(steps.size() - 1)) {
    results.push_back(referee.value_of(step.expression()));
    if (std::optional<Judgement> fault = fault_of_step(step, results.back(), referee))
      return *std::move(fault);
  }
  WrittenEquation whole = steps.back();
  whole.has_brackets = true;  // the steps fix the order of the operations, as brackets do
  std::optional<Judgement> best;
  for (const bool may_swap : {false, true}) {
    StepReadings readings(steps, results, notation, may_swap);
    do {
      whole.sides[whole.main] = readings.build();
      Judgement judgement = referee.of_equation(whole);
      if (judgement.verdict == Verdict::right || judgement.gave_up) return judgement;
      if (!best || judgement.verdict > best->verdict) best = std::move(judgement);
      work += bytes;
    } while (work <= check_tuning::most_bytes_in_readings && readings.advance());
  }
  return std::move(best).value_or(too_many);
}

std::optional<Judgement> last_step_if_right(std::span<const WrittenEquation> steps, Referee& referee) {
  // For a template, the last line may hold only the number that is missing.
  const WrittenEquation& last = steps.back();
  std::optional<Judgement> judgement;
  if (last.sides.size() == 1) judgement = referee.of_text(to_text(last.expression()));
  if (!judgement) judgement = referee.of_equation(last);
  const auto is_false = [&](const WrittenEquation& step) {
    return fault_of_step(step, referee.value_of(step.expression()), referee).has_value();
  };
  if (judgement->verdict != Verdict::right || std::ranges::any_of(steps.first(steps.size() - 1), is_false))
    return std::nullopt;
  return judgement;
}

}  // namespace getting100
