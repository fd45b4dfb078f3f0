#include "check/filling_judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/expression/flatten.hpp"
#include "core/expression/writer.hpp"
#include "core/template/filling.hpp"
#include "core/template/truth.hpp"

namespace getting100::templates {

void FillingJudge::aim_at_goal(const Template& source, Solver& solver, const Puzzle& puzzle) {
  const BestValue::Aim aim = source.goal == Template::Goal::nearest   ? BestValue::Aim::nearest
                             : source.goal == Template::Goal::largest ? BestValue::Aim::largest
                                                                      : BestValue::Aim::smallest;
  best_ = std::make_unique<BestValue>(solver, puzzle, no_targets_, aim, source.target);
}

Judgement FillingJudge::of_sides(const Template& source, std::span<const AnswerSide> written) {
  FilledTemplate filled(source);
  const std::size_t due = source.shown_sides();
  for (std::size_t i = 0; i < due; ++i) {
    const TemplateSide& side = source.sides[i];
    Fault fault;
    if (written[i].tree != nullptr) {
      fault = filled.take_numbers(side, *written[i].tree);
    } else if ((side.blanks != 0 && !side.is_in_condition()) ||
               std::any_of(&source.gaps[side.first], &source.gaps[side.last - 1],
                           std::mem_fn(&Gap::is_blank))) {
      fault = i == 1 && due == 2 ? "leaves out the right side, which has a blank"
                                 : "leaves out a side that has a blank";
    }
    if (judge_->rejects(Verdict::numbers, std::move(fault))) return judge_->finish();
  }
  for (std::size_t i = 0; i < due; ++i) {
    const auto [tree, has_brackets] = written[i];
    if (tree == nullptr || judge_->rejects(Verdict::operators, filled.take_operators(source.sides[i], *tree)))
      continue;
    if (!filled.may_be(source.sides[i], *tree, has_brackets))
      judge_->rejects(Verdict::operators, "has parentheses or a minus sign that do not fit the template");
  }
  return of_filled(source, filled, written);
}

Judgement FillingJudge::of_filled(const Template& source, FilledTemplate& filled,
                                  std::span<const AnswerSide> written) {
  if (so_far().verdict > Verdict::numbers) judge_->rejects(Verdict::numbers, filled.take_the_rest());
  if (so_far().verdict != Verdict::right) return judge_->finish();
  std::vector<Expression> sides;
  std::vector<Quantity> values;
  for (std::size_t i = 0; i < source.shown_sides(); ++i) {
    const TemplateSide& side = source.sides[i];
    const Expression* const tree = i < written.size() ? written[i].tree : nullptr;
    sides.push_back(tree != nullptr && side.grouping == Grouping::any ? *tree : filled.expression(side));
    values.push_back(judge_->work_out(sides.back(), Judge::Role::answer));
    // Parentheses that change no value may yet change the steps: `6 * (3 / 2)`.
    if (tree != nullptr && side.grouping == Grouping::usual && source.arithmetic.whole_only &&
        to_postfix(*tree) != to_postfix(as_written(sides.back())))
      judge_->work_out(*tree, Judge::Role::answer);
  }
  const bool has_values = so_far().verdict != Verdict::steps;
  if (has_values) check_relations(source, values, written.subspan(std::min(written.size(), sides.size())));
  if (so_far().verdict == Verdict::right && best_) check_goal(values[source.goal_side]);

  Judgement judgement = judge_->finish();
  const bool shows_goal = has_values && best_ && values[source.goal_side].value.exists();
  if (shows_goal) {
    sides.emplace(sides.begin() + static_cast<std::ptrdiff_t>(source.goal_place()))
        ->push(source.text_of(values[source.goal_side].value));
  }
  Filling filling(shows_goal ? source.with_goal_value(values[source.goal_side].value) : source,
                  std::move(sides), values[0].value, filled.choices());
  const Solution solution = filling.solution();
  const Equation equation = filling.equation(solution);
  judgement.expression = equation.expression;
  judgement.value = has_values ? equation.value : "";
  judgement.equals = equation.equals;
  judgement.filling = equation.filling;
  if (judgement.verdict == Verdict::right) judgement.working = judge_->working(std::move(filling.statements));
  return judgement;
}

void FillingJudge::check_goal(const Quantity& made) {
  if (made.value.is_dropped()) return judge_->settle_by_size(made, best_->check_by_size(made));
  if (judge_->rejects(Verdict::value, best_->check(made.value))) so_far().gave_up = best_->gave_up();
}

void FillingJudge::check_relations(const Template& source, std::span<const Quantity> values,
                                   std::span<const AnswerSide> stated) {
  for (std::size_t i = 1; i < values.size(); ++i) {
    const Relation relation = source.sides[i].relation;
    const Truth truth = truth_of(values[i - 1], relation, values[i]);
    if (truth == Truth::yes) continue;
    if (const Quantity& dropped = values[values[i].value.exists() ? i - 1 : i]; !dropped.value.exists()) {
      judge_->settle_by_size(dropped, truth);
      continue;
    }
    const std::string left = shortened(source.text_of(values[i - 1].value));
    const std::string right = shortened(source.text_of(values[i].value));
    judge_->rejects(Verdict::value,
                    relation == Relation::equal
                        ? fmt::format("makes {}, not {}", left, right)
                        : fmt::format("has {} {} {}, which is false", left, sign_of(relation), right));
  }
  check_conditions(source, values);
  std::size_t last = values.size() - 1;
  while (last > 0 && source.sides[last].is_in_condition()) --last;
  const Quantity& made = values[source.goal == Template::Goal::none ? last : source.goal_side];
  for (const AnswerSide& side : stated) {
    if (so_far().verdict == Verdict::right)
      judge_->check_statement("makes ", made, judge_->work_out(*side.tree, Judge::Role::statement));
  }
}

void FillingJudge::check_conditions(const Template& source, std::span<const Quantity> values) {
  for (const bool is_second_pass : {false, true}) {
    for (std::size_t i = 0; i < values.size() && so_far().verdict == Verdict::right; ++i) {
      const Condition& condition = source.sides[i].condition;
      if (!condition) continue;
      const bool has_object = condition.property->has_object();
      const Value& subject = values[i].value;
      const Value& object = values[has_object ? i + 1 : i].value;
      const std::optional<bool> is_true =
          subject.exists() && object.exists() ? condition.holds(subject, object) : std::nullopt;
      if (is_true.value_or(!is_second_pass)) continue;
      judge_->rejects(Verdict::value, fmt::format("says that {} {}{}{}, which {}",
                                                  subject.exists() ? shortened(source.text_of(subject))
                                                                   : "a value out of reach",
                                                  condition.words(), has_object ? " " : "",
                                                  has_object ? shortened(source.text_of(object)) : "",
                                                  is_true ? "is false" : "cannot be proved"));
      if (!is_true) so_far().gave_up = GaveUp{Limit::digits, so_far().reason};
    }
  }
}

}  // namespace getting100::templates
