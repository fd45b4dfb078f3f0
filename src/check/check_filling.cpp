// Judging a filled template. Whatever form the answer has, its numbers and operators are put into the
// template. What it writes out must then be that template again, and the template must be true.
#include "check/check_filling.hpp"

#include <algorithm>
#include <memory>

#include "check/best_value.hpp"
#include "check/filled_template.hpp"
#include "check/judge.hpp"
#include "check/reply/assignment.hpp"
#include "check/reply/marking.hpp"
#include "core/expression/characters.hpp"
#include "core/expression/flatten.hpp"
#include "core/expression/writer.hpp"
#include "core/runtime/text.hpp"
#include "core/template/filling.hpp"
#include "core/template/nerdle.hpp"
#include "getting100/limits.hpp"

namespace getting100 {
namespace templates {
namespace {

/// A side of an answer. It has no tree if the answer leaves it out.
struct AnswerSide {
  const Expression* tree = nullptr;
  bool has_brackets = false;
};

/// A numeral that has a blank, or else the blank gap after it.
struct BlankPlace {
  std::size_t numeral;
  bool is_gap;
};

/// In the order of print, in which partial products stand before the result.
std::vector<BlankPlace> blank_places(const Template& source, bool with_hidden) {
  std::vector<BlankPlace> places;
  for (const TemplateSide& side : source.sides) {
    if (side.is_hidden && (!with_hidden || side.relation == Relation::none)) continue;
    for (std::size_t i = side.first; i < side.last; ++i) {
      const auto at = places.end() - (side.is_hidden && source.sides[1].blanks != 0 ? 1 : 0);
      if (source.numerals[i].blanks != 0) places.insert(at, {i, false});
      if (source.gaps[i].is_blank) places.push_back({i, true});
    }
  }
  return places;
}

/// A token for each place, if that is all that the answer has. A number may be `-3` or `2/3`.
std::optional<std::vector<Token>> read_bare_values(std::string_view rest,
                                                   std::span<const BlankPlace> places) {
  std::vector<Token> values;
  for (const BlankPlace& place : places) {
    const std::string_view next = trimmed(rest, " \t\r\n,;");
    const bool is_apart = next.data() != rest.data() || values.empty();
    rest = next;
    if (place.is_gap) {
      const Token sign =
          rest.starts_with(':') ? Token{Token::Kind::sign, ":", Operator::divide} : take_token(rest);
      if (sign.kind != Token::Kind::sign || is_unary(sign.op)) return std::nullopt;
      if (rest.data() == next.data()) rest.remove_prefix(1);
      values.push_back(sign);
      continue;
    }
    const auto take_number = [&] {
      return !rest.empty() && !is_ascii_space(rest[0]) && take_token(rest).kind == Token::Kind::number;
    };
    if (rest.starts_with('-') && is_apart) rest.remove_prefix(1);
    if (!take_number()) return std::nullopt;
    if (rest.starts_with('/') && places.size() == 1 && !(rest.remove_prefix(1), take_number()))
      return std::nullopt;
    values.push_back({Token::Kind::number, next.substr(0, next.size() - rest.size())});
  }
  if (values.empty() || !trimmed(rest, " \t\r\n,;").empty()) return std::nullopt;
  return values;
}

class TemplateReferee final : public Referee {
 public:
  TemplateReferee(const Puzzle& puzzle, Solver& solver, bool wants_nearest)
      : puzzle_(&std::get<FillPuzzle>(puzzle)),
        solver_(&solver),
        clues_(read_clues(puzzle_->rules)),
        judge_({puzzle_->rules.max_power_digits, false, limits::surd_roots}, puzzle_->rules.whole),
        templates_(wants_nearest ? std::vector{template_for_nearest(*puzzle_)} : templates_of(*puzzle_)) {
    for (const Template& source : templates_) {
      if (source.sides.size() == 1 && source.goal == Template::Goal::none)
        throw InputError(quote(puzzle_->text) +
                         " has no =: expected an equation, to check an answer against");
      if (source.goal != Template::Goal::none) {
        const BestValue::Aim aim = source.goal == Template::Goal::nearest   ? BestValue::Aim::nearest
                                   : source.goal == Template::Goal::largest ? BestValue::Aim::largest
                                                                            : BestValue::Aim::smallest;
        best_ = std::make_unique<BestValue>(solver, puzzle, no_targets_, aim, source.target);
      }
      notation_.statements = 0;
      for (const TemplateSide& side : source.sides) {
        if (side.is_hidden) continue;
        if (side.relation == Relation::none) ++notation_.statements;
        is_one_equation_ = is_one_equation_ && (side.first == 0 || side.relation == Relation::equal);
      }
      notation_.has_minus = source.has_missing_number || source.pool->values[0] < 0;
      for (const Operand& operand : source.operands) {
        notation_.has_minus = notation_.has_minus || operand.minuses > 0;
        notation_.has_factorial =
            notation_.has_factorial || (operand.unary && operand.unary != Operator::sqrt);
      }
    }
  }

  [[nodiscard]] const Notation& notation() const { return notation_; }

  Judgement of_claim(std::string_view target) override {
    const std::string_view right = without_space(sides_in(puzzle_->text).back().text);
    if (!target.empty() && target != right)
      return {Verdict::unreadable, "claims no solution for " + quote(target) + ", not for " + quote(right)};
    return judge_claim(solver_->solve(*puzzle_, {}, Question::tally));
  }

  std::optional<Judgement> of_text(std::string_view answer) override {
    if (puzzle_->rules.nerdle) {
      if (answer.find_first_of("([{") == std::string_view::npos) return std::nullopt;
      return Judgement{Verdict::operators, "has brackets, which no row of Nerdle has"};
    }
    if (const std::optional<std::vector<Assignment>> assignments = read_assignments(answer)) {
      FilledTemplate filled(templates_[0]);
      for (const Assignment& each : *assignments)
        judge_.rejects(Verdict::numbers, filled.take_letter(each.letter, each.value));
      if (std::ranges::any_of(templates_[0].gaps, &Gap::is_blank))
        judge_.rejects(Verdict::operators, "has no operator for _");
      return of_filled(templates_[0], filled, {});
    }
    for (const bool with_hidden : {false, true}) {
      const std::vector<BlankPlace> places = blank_places(templates_[0], with_hidden);
      if (const std::optional<std::vector<Token>> values = read_bare_values(answer, places))
        return of_values(*values, places);
    }
    return is_one_equation_ ? std::nullopt : std::optional(of_statements(answer));
  }

  Judgement of_equation(const WrittenEquation& equation) override {
    if (!is_one_equation_) return misfit();
    std::vector<AnswerSide> sides;
    for (const Expression& side : equation.sides) {
      const bool is_main = &side == &equation.expression();
      sides.push_back({&side, is_main ? equation.has_brackets : is_written_with_parentheses(side)});
    }
    if (puzzle_->rules.nerdle) return of_row(sides, equation.has_brackets);

    const Template& source = templates_[0];
    const std::size_t due = shown_sides(source);
    Judgement best;
    const auto consider = [&](std::vector<AnswerSide> order, bool only_if_right) {
      if (best.verdict == Verdict::right) return;
      order.resize(std::max(order.size(), due));
      Judgement judgement = of_sides(source, order);
      if (judgement.verdict > best.verdict && (!only_if_right || judgement.verdict == Verdict::right))
        best = std::move(judgement);
    };
    // An answer may turn the equation round, work towards its last side, or leave out one that has no blank.
    for (std::vector<AnswerSide> order : {sides, {sides.rbegin(), sides.rend()}}) {
      consider(order, false);
      if (due < 2 || order.size() <= due) continue;
      std::swap(order[due - 1], order.back());
      consider(order, false);
    }
    std::swap(sides[0], sides[equation.main]);
    for (const int left_out : {1, 0}) {
      std::vector<AnswerSide> order = sides;
      order.insert(order.begin() + left_out, AnswerSide());
      if (due == 2) consider(order, sides.size() > 1);
    }
    return best;
  }

 private:
  static std::size_t shown_sides(const Template& source) {
    return static_cast<std::size_t>(std::ranges::count(source.sides, false, &TemplateSide::is_hidden));
  }
  static Judgement misfit() {
    return {Verdict::numbers, "has other statements or relations than the template"};
  }

  Judgement of_values(std::span<const Token> values, std::span<const BlankPlace> places) {
    FilledTemplate filled(templates_[0]);
    for (std::size_t i = 0; i < places.size(); ++i) {
      const auto [numeral, is_gap] = places[i];
      if (is_gap) judge_.rejects(Verdict::operators, filled.take_operator(numeral, values[i].op));
      if (!is_gap) judge_.rejects(Verdict::numbers, filled.take_number(numeral, values[i].text));
    }
    return of_filled(templates_[0], filled, {});
  }

  Judgement of_statements(std::string_view answer) {
    const Template& source = templates_[0];
    const std::size_t due = source.sides.size();
    std::vector<WrittenSide> texts = sides_in(answer);
    if (std::cmp_less(std::ranges::count(texts, Relation::none, &WrittenSide::relation),
                      notation_.statements))
      texts = sides_in(answer, ";,");
    std::vector<WrittenEquation> trees(texts.size());
    std::vector<AnswerSide> sides;
    for (std::size_t i = 0; i < texts.size(); ++i) {
      if (Fault fault = read_equation(texts[i].text, answer, notation_, trees[i]))
        return {Verdict::unreadable, std::move(*fault)};
      sides.push_back({&trees[i].expression(), trees[i].has_brackets});
    }
    if (texts.empty()) return {Verdict::unreadable, "an expression is missing"};
    for (std::size_t i = 0; i < std::max(texts.size(), due); ++i) {
      if (i == texts.size() || texts[i].relation != (i < due ? source.sides[i].relation : Relation::equal))
        return misfit();
    }
    return of_sides(source, sides);
  }

  Judgement of_row(std::span<const AnswerSide> sides, bool has_brackets) {
    Judgement best{Verdict::numbers, "does not fit the row " + quote(puzzle_->text)};
    for (std::size_t i = 0; i < templates_.size() && sides.size() == 2 && !has_brackets; ++i) {
      if (Judgement judgement = of_sides(templates_[i], sides); judgement.verdict > best.verdict)
        best = std::move(judgement);
    }
    if (best.filling.empty()) return best;
    for (const Clue& clue : clues_) {
      if (!clue.fits(best.filling)) return {Verdict::numbers, "does not fit the colours of " + clue.guess};
    }
    return best;
  }

  /// `written` has one for each side that the template shows, and then any that state the last one's value.
  Judgement of_sides(const Template& source, std::span<const AnswerSide> written) {
    FilledTemplate filled(source);
    const std::size_t due = shown_sides(source);
    for (std::size_t i = 0; i < due; ++i) {
      const TemplateSide& side = source.sides[i];
      Fault fault;
      if (written[i].tree != nullptr) {
        fault = filled.take_numbers(side, *written[i].tree);
      } else if (side.blanks != 0 || std::any_of(&source.gaps[side.first], &source.gaps[side.last - 1],
                                                 std::mem_fn(&Gap::is_blank))) {
        fault = i == 1 && due == 2 ? "leaves out the right side, which has a blank"
                                   : "leaves out a side that has a blank";
      }
      if (judge_.rejects(Verdict::numbers, std::move(fault))) return judge_.finish();
    }
    for (std::size_t i = 0; i < due; ++i) {
      const auto [tree, has_brackets] = written[i];
      if (tree == nullptr ||
          judge_.rejects(Verdict::operators, filled.take_operators(source.sides[i], *tree)))
        continue;
      if (!filled.may_be(source.sides[i], *tree, has_brackets))
        judge_.rejects(Verdict::operators, "has parentheses or a minus sign that do not fit the template");
    }
    return of_filled(source, filled, written);
  }

  /// `written` is empty if the answer gave only what fills the blanks.
  Judgement of_filled(const Template& source, FilledTemplate& filled, std::span<const AnswerSide> written) {
    if (judge_->verdict > Verdict::numbers) judge_.rejects(Verdict::numbers, filled.take_the_rest());
    if (judge_->verdict != Verdict::right) return judge_.finish();
    std::vector<Expression> sides;
    std::vector<Value> values;
    for (std::size_t i = 0; i < shown_sides(source); ++i) {
      const TemplateSide& side = source.sides[i];
      const Expression* const tree = i < written.size() ? written[i].tree : nullptr;
      sides.push_back(tree != nullptr && side.grouping == Grouping::any ? *tree : filled.expression(side));
      values.push_back(judge_.work_out(sides.back(), Judge::Role::answer));
      // Parentheses that change no value may yet change the steps: `6 * (3 / 2)`.
      if (tree != nullptr && side.grouping == Grouping::usual &&
          (source.arithmetic.whole_only || source.arithmetic.surd_roots > 0) &&
          to_postfix(*tree) != to_postfix(as_written(as_shown(sides.back(), source.arithmetic))))
        judge_.work_out(*tree, Judge::Role::answer);
    }
    const bool has_values = judge_->verdict != Verdict::steps;
    if (has_values) check_relations(source, values, written.subspan(std::min(written.size(), sides.size())));
    if (judge_->verdict == Verdict::right && best_ &&
        judge_.rejects(Verdict::value, best_->check(values[source.goal_side])))
      judge_->gave_up = best_->gave_up();

    Judgement judgement = judge_.finish();
    const bool shows_goal = has_values && source.goal != Template::Goal::none;
    if (shows_goal) sides.emplace_back().push(values[source.goal_side].text());
    Filling filling(shows_goal ? source.with_goal_value(values[source.goal_side]) : source, std::move(sides),
                    values[0], filled.choices());
    const Solution solution = filling.solution();
    const Equation equation = filling.equation(solution);
    judgement.expression = equation.expression;
    judgement.value = has_values ? equation.value : "";
    judgement.equals = equation.equals;
    judgement.filling = equation.filling;
    if (judgement.verdict == Verdict::right)
      judgement.working = judge_.working(std::move(filling.statements));
    return judgement;
  }

  void check_relations(const Template& source, std::span<const Value> values,
                       std::span<const AnswerSide> stated) {
    for (std::size_t i = 1; i < values.size(); ++i) {
      const Relation relation = source.sides[i].relation;
      if (relation == Relation::equal) judge_.check_statement("makes ", values[i - 1], values[i]);
      if (holds(values[i - 1], relation, values[i])) continue;
      judge_.rejects(Verdict::value, "has " + shortened(values[i - 1].text()) + ' ' +
                                         std::string(sign_of(relation)) + ' ' + shortened(values[i].text()) +
                                         ", which is false");
    }
    for (const AnswerSide& side : stated) {
      if (judge_->verdict == Verdict::right)
        judge_.check_statement("makes ", values.back(), judge_.work_out(*side.tree, Judge::Role::statement));
    }
  }

  const FillPuzzle* puzzle_;
  Solver* solver_;
  std::vector<Clue> clues_;
  Judge judge_;
  std::vector<Template> templates_;
  Targets no_targets_;
  std::unique_ptr<BestValue> best_;  // if the template has a goal
  Notation notation_;
  bool is_one_equation_ = true;
};

}  // namespace
}  // namespace templates

Judgement check_filling(Solver& solver, const Puzzle& puzzle, std::string_view answer,
                        const CheckOptions& options) {
  templates::TemplateReferee referee(puzzle, solver, options.nearest);
  return mark(answer, referee, referee.notation(), options);
}

}  // namespace getting100
