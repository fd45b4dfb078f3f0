// `check`, the entry to this folder, and the Referee for a hand and for digits in order. A template goes to
// check_filling.cpp. reply/marking.hpp finds and reads the answer, and hands it to the Referee.
//
// The tests come in the order of the verdicts: numbers and operators (usage.hpp), then steps (judge.hpp),
// then the value. So an expression is worked out only if its numbers are those of the puzzle.
#include "getting100/check.hpp"

#include <algorithm>

#include "check/best_value.hpp"
#include "check/check_filling.hpp"
#include "check/judge.hpp"
#include "check/readings.hpp"
#include "check/reply/marking.hpp"
#include "check/reply/working.hpp"
#include "check/steps.hpp"
#include "check/usage.hpp"
#include "core/expression/writer.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

/// What the answer to a puzzle with a target must make.
class Goal {
 public:
  /// With `nearest`, a value will do if no solution is nearer. Throws InputError for a range.
  Goal(Solver& solver, const Puzzle& puzzle, const Targets& target, bool nearest)
      : solver_(&solver), puzzle_(&puzzle), target_(&target), nearest_(nearest) {
    using Aim = BestValue::Aim;
    if (target.is_range())
      throw InputError("the target " + quote(target.text()) +
                       " is a range: expected one target, to check an answer against");
    if (target.is_extreme()) {
      best_.emplace(solver, puzzle, target, target.is_max() ? Aim::largest : Aim::smallest);
    } else if (nearest) {
      best_.emplace(solver, puzzle, target, Aim::nearest, Value::parse(target.first().text()));
    }
  }

  /// Finds fault with a value that will not do. `text` is that value as the program prints it.
  Fault check_value(const Value& value, const std::string& text) {
    if (best_ && value.exists() && !value.is_surd()) return best_->check(value);
    if (target_->is_extreme()) return "makes " + shortened(text) + ", which is no whole number or fraction";
    if (text == target_->first().text()) return std::nullopt;
    return "makes " + shortened(text) + ", not " + shortened(target_->first().text());
  }

  /// Whether a value that was dropped will do, as far as its size tells.
  templates::Truth check_by_size(const Quantity& dropped) {
    return best_ ? best_->check_by_size(dropped)
                 : templates::truth_of(dropped, Relation::equal, Value::parse(target_->first().text()));
  }

  /// The verdict on a claim of no solution. `named` is the target that it names, or empty.
  Judgement of_claim(std::string_view named) {
    if (!is_target(named))
      return {Verdict::unreadable,
              "claims no solution for " + quote(named) + ", but the target is " + shortened(target_->text())};
    if (!nearest_ || !best_) return judge_claim(solver_->solve(*puzzle_, *target_, Question::tally));
    if (const Value& best = best_->best(); best.exists())
      return {Verdict::solvable, "there is a solution for " + shortened(best.text())};
    return judge_claim({.gave_up = gave_up()});
  }

  /// If set, `check_value` may have found fault with a value that would do.
  [[nodiscard]] std::optional<GaveUp> gave_up() const { return best_ ? best_->gave_up() : std::nullopt; }

 private:
  [[nodiscard]] bool is_target(std::string_view named) const {
    try {
      return named.empty() || Targets::parse(named).text() == target_->text();
    } catch (const InputError&) {
      return false;
    }
  }

  Solver* solver_;
  const Puzzle* puzzle_;
  const Targets* target_;
  bool nearest_;
  std::optional<BestValue> best_;
};

/// The Referee for a puzzle with a target. `Rules` is a DigitLine or a Hand.
template <class Rules>
class PuzzleReferee : public Referee {
 public:
  PuzzleReferee(const Rules& rules, Goal& goal, const Notation& notation, bool needs_natural_steps)
      : rules_(&rules),
        goal_(&goal),
        notation_(&notation),
        judge_(notation.arithmetic, needs_natural_steps) {}

  Judgement of_claim(std::string_view target) override { return goal_->of_claim(target); }

  Judgement of_equation(const WrittenEquation& equation) override {
    const std::optional<TracedSteps> traced = best_reading(equation);
    if (traced && judge_.rejects(traced->verdict, traced->fault)) return judge_.finish();
    const Expression& expression = traced ? traced->expression : equation.expression();
    if (judge_.rejects(Verdict::numbers, check_numbers(expression, *rules_))) return judge_.finish();
    judge_->expression = to_text(expression);
    if (judge_.rejects(Verdict::operators, check_operators(expression, judge_->expression, *rules_)))
      return judge_.finish();
    const Quantity value = judge_.work_out(expression, Role::answer);
    if (judge_->verdict == Verdict::steps) return judge_.finish();
    check_target(value);
    for (std::size_t side = 1; side < equation.sides.size() && judge_->verdict == Verdict::right; ++side)
      judge_.check_statement("makes ", value, judge_.work_out(equation.stated(side), Role::statement));
    return judge_.finish(expression);
  }

  Judgement of_steps(std::span<const WrittenEquation> steps) override {
    if constexpr (std::is_same_v<Rules, Hand>) {
      std::vector<Value> results;
      Quantity last;
      for (const WrittenEquation& step : steps) results.push_back((last = stated_result(step)).value);
      if (!last.value.is_undefined()) check_target(last);
      const TracedSteps traced = trace_steps(steps, results, *rules_, *notation_, readings_followed_);
      judge_.rejects(traced.verdict, traced.fault);
      if (judge_->verdict != Verdict::right) judge_->value.clear();
      if (judge_->verdict == Verdict::right) judge_->expression = to_text(traced.expression);
      return judge_.finish(traced.expression);
    } else {
      return judge_working(steps, *this, *notation_, readings_followed_);
    }
  }

  Value value_of(const Expression& expression) override {
    return judge_.work_out(expression, Role::statement).value;
  }

  bool makes_target(const Expression& expression) override {
    const Value value = judge_.work_out(expression, Role::statement).value;
    return !goal_->check_value(value, value.text());
  }

 private:
  using Role = Judge::Role;

  /// The answer under the readings of readings.hpp, or nothing if none of those applies.
  std::optional<TracedSteps> best_reading(const WrittenEquation& equation) {
    const Expression& tree = equation.expression();
    if constexpr (std::is_same_v<Rules, Hand>) {
      bool has_choice = !rules_->is_natural();
      for (Expression::Index node = 0; node < tree.size() && !has_choice; ++node)
        has_choice = tree.op(node) == Operator::plus && opening_minus(tree, node, *rules_);
      if (!has_choice) return std::nullopt;
      return trace_steps({&equation, 1}, std::array{Value::undefined()}, *rules_, *notation_,
                         readings_followed_);
    } else {
      if (rules_->rules().left_to_right && !equation.has_brackets)
        return TracedSteps{.expression = with_listed_numbers(from_left_to_right(tree), *rules_, *notation_)};
      if (rules_->is_natural()) return std::nullopt;
      return TracedSteps{.expression = with_listed_numbers(tree, *rules_, *notation_)};
    }
  }

  Quantity stated_result(const WrittenEquation& step) {
    const Quantity made = judge_.work_out(step.expression(), Role::answer);
    Quantity result = made;
    for (std::size_t side = 1; side < step.sides.size(); ++side) {
      result = judge_.work_out(step.stated(side), Role::statement);
      if ((made.value.is_dropped() || made.value != result.value) && judge_->verdict > Verdict::value)
        judge_.check_statement(shortened(to_text(step.expression())) + " is ", made, result);
    }
    return result;
  }

  void check_target(const Quantity& made) {
    const Value& value = made.value;
    if (value.is_dropped()) return judge_.settle_by_size(made, goal_->check_by_size(made));
    judge_->value = value.text();
    if (judge_.rejects(Verdict::value, goal_->check_value(value, judge_->value)))
      judge_->gave_up = goal_->gave_up();
  }

  const Rules* rules_;
  Goal* goal_;
  const Notation* notation_;
  Judge judge_;
  std::size_t readings_followed_ = 0;
};

Notation notation_for(OperatorSet unary, ArithmeticRules arithmetic, const CheckOptions& options) {
  const bool has_double_factorial = unary.has(Operator::double_factorial);
  return {.dialect = {options.cards, options.repeated_factorial && !has_double_factorial},
          .has_minus = unary.has(Operator::negate),
          .has_factorial = unary.has(Operator::factorial) || has_double_factorial,
          .arithmetic = without_limits(arithmetic)};
}

/// A given number that is negative or a fraction gives an answer more ways to be written.
void allow_for(const Value& given, Notation& notation) {
  notation.has_minus = notation.has_minus || given.is_negative();
  if (!given.is_whole()) notation.dialect.fraction_after_slash = notation.dialect.fraction_after_times = true;
}

Judgement judge(const DigitLine& line, std::string_view answer, const CheckOptions& options, Goal& goal) {
  Notation notation = notation_for(line.unary(), line.arithmetic(), options);
  notation.has_minus = notation.has_minus || line.rules().leading_minus;
  notation.most_steps = check_tuning::most_steps_in_prose;
  for (int i = 0; i < line.size() && !line.is_natural(); ++i)
    allow_for(numeral_value(line.digits(i, i + 1)), notation);
  PuzzleReferee referee(line, goal, notation, false);
  return mark(answer, referee, notation, options);
}

Judgement judge(const Hand& hand, std::string_view answer, const CheckOptions& options, Goal& goal) {
  Notation notation = notation_for(hand.unary, hand.arithmetic(), options);
  // A solution has one step fewer than it has numbers. Two more are allowed, which may repeat a result.
  notation.most_steps =
      hand.reuse || !hand.unary.empty() ? check_tuning::most_steps_in_prose : hand.numbers.size() + 1;
  for (const Value& number : hand.numbers) allow_for(number, notation);
  PuzzleReferee referee(hand, goal, notation, !hand.fractions);
  return mark(answer, referee, notation, options);
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr auto all = std::to_array<std::string_view>(
      {"unreadable", "numbers", "operators", "steps", "value", "solvable", "right"});
  return all[static_cast<std::size_t>(verdict)];
}

Judgement check(Solver& solver, const Puzzle& puzzle, const Targets& target, std::string_view answer,
                const CheckOptions& options) {
  if (std::holds_alternative<FillPuzzle>(puzzle)) return check_filling(solver, puzzle, answer, options);
  Goal goal(solver, puzzle, target, options.nearest);
  if (const auto* digits = std::get_if<DigitPuzzle>(&puzzle))
    return judge(DigitLine(*digits), answer, options, goal);
  return judge(Hand(std::get<CombinePuzzle>(puzzle), target), answer, options, goal);
}

}  // namespace getting100
