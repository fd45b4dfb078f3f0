// An answer to a template comes in many forms: the filled equation, several statements, columns, the letters'
// values, or just what fills the blanks. This file finds out which form an answer has, and lines its parts up
// with the template's. filling_judge.hpp then gives the verdict, in the same way for every form.
#include "check/check_filling.hpp"

#include <algorithm>

#include "check/bare_values.hpp"
#include "check/filled_columns.hpp"
#include "check/filled_template.hpp"
#include "check/filling_judge.hpp"
#include "check/reply/assignment.hpp"
#include "check/reply/marking.hpp"
#include "check/reply/working.hpp"
#include "core/expression/characters.hpp"
#include "core/expression/writer.hpp"
#include "core/runtime/text.hpp"
#include "core/template/nerdle.hpp"
#include "getting100/limits.hpp"

namespace getting100 {
namespace templates {
namespace {

class TemplateReferee final : public Referee {
 public:
  TemplateReferee(const Puzzle& puzzle, Solver& solver, bool wants_nearest)
      : puzzle_(&std::get<FillPuzzle>(puzzle)),
        solver_(&solver),
        clues_(read_clues(puzzle_->rules)),
        judge_({puzzle_->rules.max_power_digits, false, limits::surd_roots}, puzzle_->rules.whole),
        templates_(wants_nearest ? std::vector{template_for_nearest(*puzzle_)} : templates_of(*puzzle_)) {
    for (const Template& source : templates_) {
      if (source.sides.size() == 1 && source.goal == Template::Goal::none && !source.sides[0].condition)
        throw InputError(quote(puzzle_->text) +
                         " has no =: expected an equation, to check an answer against");
      if (source.goal != Template::Goal::none) filling_judge_.aim_at_goal(source, solver, puzzle);
      notation_.dialect.mixed_numbers = !source.is_nerdle;
      notation_.statements = 0;
      conditions_ = 0;
      bool has_inequality = false;
      for (const TemplateSide& side : source.sides) {
        if (side.is_hidden) continue;
        if (side.relation == Relation::none) ++notation_.statements;
        if (side.condition) ++conditions_;
        has_inequality = has_inequality || (side.relation != Relation::none &&
                                            side.relation != Relation::equal && !side.is_in_condition());
      }
      is_one_equation_ = notation_.statements == conditions_ + 1 && !has_inequality;
      notation_.has_minus = source.has_missing_number || source.pool->values[0] < 0;
      for (const Operand& operand : source.operands) {
        notation_.has_minus = notation_.has_minus || operand.minuses > 0;
        notation_.dialect.fraction_after_slash =
            notation_.dialect.fraction_after_slash || operand.is_unit || source.has_missing_number;
        notation_.has_factorial =
            notation_.has_factorial || (operand.unary && operand.unary != Operator::sqrt);
      }
    }
    if (is_one_equation_ && !puzzle_->rules.nerdle) notation_.most_steps = check_tuning::most_steps_in_prose;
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
    if (std::optional<Judgement> judgement = of_columns(answer)) return judgement;
    if (const std::optional<std::vector<Assignment>> assignments = read_assignments(answer))
      return of_assignments(templates_[0], *assignments);
    if (std::optional<Judgement> judgement = of_bare_values(answer)) {
      // For `_ / 2 = 4`, the answer `8/2` may also be the filled side.
      WrittenEquation side;
      if (judgement->verdict == Verdict::right || read_equation(answer, answer, notation_, side))
        return judgement;
      Judgement as_side = of_equation(side);
      return as_side.verdict == Verdict::right ? as_side : judgement;
    }
    const std::string joined = without_thousands_separators(answer);
    if (std::optional<Judgement> judgement = joined == answer ? std::nullopt : of_bare_values(joined))
      return judgement;
    if (is_one_equation_ && (conditions_ == 0 || !has_condition(answer))) return std::nullopt;
    return best_reading([&](const Template& source) { return of_statements(source, joined, answer); });
  }

  Judgement of_equation(const WrittenEquation& equation) override {
    if (!is_one_equation_) return misfit();
    std::vector<AnswerSide> sides;
    for (const Expression& side : equation.sides) {
      const bool is_main = &side == &equation.expression();
      sides.push_back({&side, is_main ? equation.has_brackets : is_written_with_parentheses(side)});
    }
    if (puzzle_->rules.nerdle) return of_row(sides, equation.has_brackets);
    return best_reading([&](const Template& source) { return of_chain(source, sides, equation.main); });
  }

  Judgement of_steps(std::span<const WrittenEquation> steps) override {
    return judge_working(steps, *this, notation_, working_built_);
  }

  Value value_of(const Expression& expression) override {
    return judge_.work_out(expression, Judge::Role::statement).value;
  }

 private:
  /// Where the `=` is to be placed, an answer is held against the template for each place.
  Judgement best_reading(FunctionRef<Judgement(const Template&)> judge_by) {
    Judgement best = judge_by(templates_[0]);
    for (std::size_t i = 1; i < templates_.size() && best.verdict != Verdict::right; ++i) {
      if (Judgement judgement = judge_by(templates_[i]); judgement.verdict > best.verdict)
        best = std::move(judgement);
    }
    return best;
  }

  /// For an answer that is one equation, and so leaves out any conditions. `main` is its side that
  /// calculates.
  Judgement of_chain(const Template& source, std::vector<AnswerSide> sides, std::size_t main) {
    const auto due = source.shown_sides() - static_cast<std::size_t>(std::ranges::count_if(
                                                source.sides, &TemplateSide::is_in_condition));
    Judgement best;
    const auto consider = [&](std::vector<AnswerSide> order, bool only_if_right) {
      if (best.verdict == Verdict::right) return;
      order.resize(std::max(order.size(), due));
      for (std::size_t i = 0; i < source.sides.size(); ++i) {
        if (source.sides[i].is_in_condition()) order.emplace(order.begin() + static_cast<std::ptrdiff_t>(i));
      }
      Judgement judgement = filling_judge_.of_sides(source, order);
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
    std::swap(sides[0], sides[main]);
    for (const int left_out : {1, 0}) {
      std::vector<AnswerSide> order = sides;
      order.insert(order.begin() + left_out, AnswerSide());
      if (due == 2) consider(order, sides.size() > 1);
    }
    return best;
  }

  static Judgement misfit() {
    return {Verdict::numbers, "has other statements or relations than the template"};
  }

  /// Nothing unless the answer is a sum in columns.
  std::optional<Judgement> of_columns(std::string_view answer) {
    const Template& source = templates_[0];
    const std::optional<AnswerInColumns> columns = read_answer_in_columns(answer);
    if (!columns || (columns->unreadable && source.rows.empty())) return std::nullopt;
    if (columns->unreadable) return Judgement{Verdict::unreadable, *columns->unreadable};
    if (!is_one_equation_ || source.shown_sides() != 2) return misfit();
    Judgement judgement = filling_judge_.of_sides(
        source, std::vector<AnswerSide>{{&columns->operands, true}, {&columns->total, false}});
    if (judgement.verdict != Verdict::right || !columns->wrong_partial_product) return judgement;
    return Judgement{Verdict::value, *columns->wrong_partial_product};
  }

  /// Nothing unless the answer gives just what fills the blanks.
  std::optional<Judgement> of_bare_values(std::string_view answer) {
    for (const Template& source : templates_) {
      if (std::optional<Judgement> judgement = of_bare_values(source, answer)) return judgement;
    }
    return std::nullopt;
  }

  std::optional<Judgement> of_bare_values(const Template& source, std::string_view answer) {
    for (const Filled which : {Filled::shown, Filled::with_hidden, Filled::without_conditions,
                               Filled::each_letter_once, Filled::all_but_letters}) {
      const std::vector<BlankPlace> places = blank_places(source, which);
      const std::optional<std::vector<Token>> values = read_bare_values(answer, source, places);
      if (!values) continue;
      const auto judge = [&](FilledTemplate& filled) { return of_values(source, filled, *values, places); };
      FilledTemplate empty(source);
      return which == Filled::all_but_letters ? with_solved_letters(source, judge) : judge(empty);
    }
    return std::nullopt;
  }

  Judgement of_assignments(const Template& source, std::span<const Assignment> assignments) {
    const auto judge = [&](FilledTemplate& filled) {
      for (const Assignment& each : assignments)
        judge_.rejects(Verdict::numbers, filled.take_letter(each.letter, each.value));
      if (std::ranges::any_of(source.gaps, &Gap::is_blank) || source.placed_equals)
        judge_.rejects(Verdict::operators, "has no operator for _");
      return filling_judge_.of_filled(source, filled, {});
    };
    FilledTemplate empty(source);
    const bool leaves_out_letters =
        source.has_unknown_letters() && assignments.size() == 1 && assignments[0].letter == "?";
    return leaves_out_letters ? with_solved_letters(source, judge) : judge(empty);
  }

  /// For an answer that gives only what the blanks among unknown numbers ask for. It is judged with the
  /// letters of each solution in turn.
  Judgement with_solved_letters(const Template& source, FunctionRef<Judgement(FilledTemplate&)> judge) {
    std::vector<std::vector<Letter>> solutions;
    const Summary summary = solver_->solve(*puzzle_, {}, Question::solutions, [&](const Answer& found) {
      if (found.kind == Answer::Kind::equation)
        solutions.emplace_back(found.equation.letters.begin(), found.equation.letters.end());
      return true;
    });
    Judgement judgement{Verdict::value, "gives a value, but there is no solution"};
    for (const std::vector<Letter>& letters : solutions) {
      FilledTemplate filled(source);
      for (const Letter& letter : letters) filled.take_letter(letter.name, letter.value);
      judgement = judge(filled);
      if (judgement.verdict == Verdict::right) return judgement;
    }
    if (summary.gave_up || summary.stopped)
      return judge_claim({.stopped = summary.stopped, .gave_up = summary.gave_up});
    return judgement;
  }

  Judgement of_values(const Template& source, FilledTemplate& filled, std::span<const Token> values,
                      std::span<const BlankPlace> places) {
    for (std::size_t i = 0; i < places.size(); ++i) {
      const auto [numeral, is_gap] = places[i];
      if (is_gap && source.placed_equals == numeral) continue;
      if (is_gap) judge_.rejects(Verdict::operators, filled.take_operator(numeral, values[i].op));
      if (!is_gap) judge_.rejects(Verdict::numbers, filled.take_number(numeral, values[i].text));
    }
    return filling_judge_.of_filled(source, filled, {});
  }

  /// `answer` is `typed` without its thousands separators.
  Judgement of_statements(const Template& source, std::string_view answer, std::string_view typed) {
    std::vector<WrittenSide> texts = sides_in(answer);
    if (std::cmp_less(std::ranges::count(texts, Relation::none, &WrittenSide::relation),
                      has_condition(answer) ? notation_.statements : notation_.statements - conditions_))
      texts = sides_in(answer = typed, true);
    std::vector<WrittenEquation> trees(texts.size());
    std::vector<AnswerSide> sides;
    for (std::size_t i = 0; i < texts.size(); ++i) {
      if (Fault fault = read_equation(texts[i].text, answer, notation_, trees[i]))
        return {Verdict::unreadable, std::move(*fault)};
      sides.push_back({&trees[i].expression(), trees[i].has_brackets});
    }
    if (texts.empty()) return {Verdict::unreadable, "an expression is missing"};
    // In `A is odd; B is odd`, a lone `5 is odd` may stand for either condition. So try each choice.
    Judgement best = of_lined_up(source, texts, sides, 0);
    const std::size_t tried =
        has_condition(answer) ? std::min(conditions_, check_tuning::most_conditions_skipped) : 0;
    for (unsigned skipped = 1; skipped < 1U << tried && best.verdict != Verdict::right; ++skipped) {
      if (Judgement other = of_lined_up(source, texts, sides, skipped); other.verdict == Verdict::right)
        best = std::move(other);
    }
    return best;
  }

  Judgement of_lined_up(const Template& source, std::span<const WrittenSide> texts,
                        std::span<const AnswerSide> sides, unsigned skipped) {
    if (const std::optional<std::vector<AnswerSide>> own = lined_up(source, texts, sides, skipped);
        own && (source.goal == Template::Goal::none || own->size() == source.sides.size()))
      return filling_judge_.of_sides(source, *own);
    if (source.goal == Template::Goal::none) return misfit();
    // The answer may state the value that stands for `max`. That side goes to the end.
    std::optional<std::vector<AnswerSide>> longer =
        lined_up(source.with_goal_value(0), texts, sides, skipped);
    const bool is_goal_last = source.goal_side + 1 == source.sides.size();
    if (!longer || (!is_goal_last && longer->size() > source.sides.size() + 1)) return misfit();
    const auto stated = longer->begin() + static_cast<std::ptrdiff_t>(source.goal_place());
    std::rotate(stated, stated + 1, longer->end());
    return filling_judge_.of_sides(source, *longer);
  }

  /// The answer's sides, with an empty one for each side of a condition that it leaves out. Nothing unless it
  /// has the template's relations and conditions, and after them only further sides with `=`. `skipped` has a
  /// bit for each condition that is taken as left out, even if the answer's next statement looks like it.
  static std::optional<std::vector<AnswerSide>> lined_up(const Template& source,
                                                         std::span<const WrittenSide> texts,
                                                         std::span<const AnswerSide> sides,
                                                         unsigned skipped) {
    std::vector<AnswerSide> result;
    std::size_t next = 0;
    for (const TemplateSide& side : source.sides) {
      const bool is_skipped = side.condition && (std::exchange(skipped, skipped >> 1) & 1) != 0;
      if (!is_skipped && next < texts.size() && texts[next].relation == side.relation &&
          texts[next].condition == side.condition) {
        result.push_back(sides[next++]);
      } else if (side.is_in_condition()) {
        result.emplace_back();
      } else {
        return std::nullopt;
      }
    }
    for (; next < texts.size(); ++next) {
      if (texts[next].relation != Relation::equal || texts[next].condition) return std::nullopt;
      result.push_back(sides[next]);
    }
    return result;
  }

  Judgement of_row(std::span<const AnswerSide> sides, bool has_brackets) {
    Judgement best{Verdict::numbers, "does not fit the row " + quote(puzzle_->text)};
    for (std::size_t i = 0; i < templates_.size() && sides.size() == 2 && !has_brackets; ++i) {
      if (Judgement judgement = filling_judge_.of_sides(templates_[i], sides);
          judgement.verdict > best.verdict)
        best = std::move(judgement);
    }
    if (best.filling.empty()) return best;
    for (const Clue& clue : clues_) {
      if (!clue.fits(best.filling)) return {Verdict::numbers, "does not fit the colours of " + clue.guess};
    }
    return best;
  }

  const FillPuzzle* puzzle_;
  Solver* solver_;
  std::vector<Clue> clues_;
  Judge judge_;
  std::vector<Template> templates_;
  FillingJudge filling_judge_{judge_};
  Notation notation_;
  bool is_one_equation_ = true;  // apart from any conditions
  std::size_t conditions_ = 0;
  std::size_t working_built_ = 0;  // for judge_working
};

}  // namespace
}  // namespace templates

Judgement check_filling(Solver& solver, const Puzzle& puzzle, std::string_view answer,
                        const CheckOptions& options) {
  templates::TemplateReferee referee(puzzle, solver, options.nearest);
  return mark(answer, referee, referee.notation(), options);
}

}  // namespace getting100
