// Judging a filled template. The answer's digits and operators are put into the template, and what comes of
// that must be the answer again.
#include "check/check_filling.hpp"

#include <algorithm>
#include <tuple>

#include "check/judge.hpp"
#include "check/marking.hpp"
#include "check/usage.hpp"
#include "core/expression/characters.hpp"
#include "core/expression/writer.hpp"
#include "core/runtime/text.hpp"
#include "solve/fill/stretch.hpp"

namespace getting100 {
namespace blanks {
namespace {

using Index = Expression::Index;

/// A template, and what an answer has chosen for its blanks so far. Each `take` returns why it cannot, or
/// nothing. `first` and `last` are the numerals of one side.
class Choices {
 public:
  explicit Choices(Template source) : template_(std::move(source)) {}

  std::string take_numbers(const Expression& side, std::size_t first, std::size_t last) {
    std::vector<std::string_view> numerals;
    for (Index node = 0; node < side.size(); ++node) {
      if (!side.op(node)) numerals.push_back(side.numeral(node));
    }
    if (numerals.size() != last - first) {
      return std::string("has too ") + (numerals.size() < last - first ? "few" : "many") + " numbers " +
             (first == 0 ? "left" : "right") + " of the =";
    }
    std::string fault;
    for (std::size_t i = 0; i < numerals.size() && fault.empty(); ++i)
      fault = take_number(numerals[i], template_.numerals[first + i]);
    return fault;
  }

  std::string take_operators(const Expression& side, std::size_t first) {
    std::vector<std::size_t> gap_after(side.size());
    for (Index node = 0; node < side.size(); ++node) {
      const std::optional<Operator> op = side.op(node);
      gap_after[node] = op ? first - 1 : first++;
      if (!op || op == Operator::negate) continue;
      if (is_unary(*op)) return check_operator(*op, {});
      OperatorSet& gap = template_.gaps[gap_after[side.left(node)]];
      if (!gap.has(*op) && gap.size() == 1)
        return std::string("has ") + facts(*op).symbol + " where the template has " + facts(*gap).symbol;
      if (!gap.has(*op)) return check_operator(*op, {});
      gap = {*op};
    }
    return {};
  }

  /// The left and the right side, once all is chosen. Added parentheses stand in the first way they can.
  [[nodiscard]] std::array<Expression, 2> sides() const {
    const Cut<Stretch> equation = first_cut(Stretches(template_).root());
    std::array<Expression, 2> sides;
    write(equation.left.value_or(Stretch()), sides[0]);
    write(equation.right, sides[1]);
    return sides;
  }

 private:
  std::string take_number(std::string_view written, const Numeral& numeral) {
    const auto misfit = [&] {
      return "has " + shortened(written) + " where the template has " + shortened(numeral.shape);
    };
    if (written.size() != numeral.shape.size() || !is_digits(written)) return misfit();
    for (std::size_t i = 0; i < written.size(); ++i) {
      if (numeral.places[i] == 0 && written[i] != numeral.shape[i]) return misfit();
      if (numeral.places[i] == 0) continue;
      if (written.size() > 1 && written[0] == '0')
        return shortened(written) + " starts with a zero, which is not allowed";
      const auto index = static_cast<std::size_t>(numeral.places[i] - 1);
      const auto digit = static_cast<std::uint8_t>(written[i] - '0');
      const Blank& blank = template_.blanks[index];
      if (digits_.has(index) && digits_.of[index] != digit)
        return std::string("has both ") + static_cast<char>('0' + digits_.of[index]) + " and " + written[i] +
               " for " + blank.name;
      if (digits_.has(index)) continue;
      if ((blank.digits >> digit & 1) == 0)
        return std::string("has ") + written[i] + " for " + blank.name + ", which is not allowed";
      if ((digits_.left_for(blank) >> digit & 1) == 0)
        return std::string("has ") + written[i] + " for two blanks that must differ";
      digits_.of[index] = digit;
      digits_.chosen |= std::uint64_t{1} << index;
      if (blank.is_distinct) digits_.taken |= 1U << digit;
    }
    return {};
  }

  [[nodiscard]] Cut<Stretch> first_cut(const Stretch& stretch) const {
    Cut<Stretch> first{};
    std::ignore = Stretches(template_).each_cut(stretch, [&](const Cut<Stretch>& cut) {
      first = cut;
      return false;
    });
    return first;
  }

  /// The first expression of a stretch.
  void write(const Stretch& stretch, Expression& tree) const {
    if (const std::optional<std::size_t> numeral = Stretches(template_).numeral(stretch))
      return tree.push(template_.numerals[*numeral].text(digits_));
    const Cut<Stretch> cut = first_cut(stretch);
    if (cut.left) write(*cut.left, tree);
    write(cut.right, tree);
    tree.push(cut.op);
  }

  Template template_;
  Digits digits_;
};

bool has_blank_on_right(const Template& source) {
  for (std::size_t i = source.left_numerals; i < source.numerals.size(); ++i) {
    if (!source.numerals[i].terms.empty() || source.gaps[i - 1].size() > 1) return true;
  }
  return false;
}

/// Whether each minus before an operand could be part of a number: in `-(2 * 3)`, but not in `-2 ^ 2`.
bool negates_only_numbers(const Expression& side) {
  for (Index node = 0; node < side.size(); ++node) {
    if (side.op(node) != Operator::negate) continue;
    Index operand = Expression::right(node);
    while (side.op(operand) == Operator::times || side.op(operand) == Operator::divide)
      operand = side.left(operand);
    if (side.op(operand) && side.op(operand) != Operator::negate) return false;
  }
  return true;
}

/// Whether two sides are written alike, perhaps but for their parentheses.
bool are_alike(const Expression& a, const Expression& b, bool ignores_parentheses) {
  const auto text_of = [&](const Expression& side) {
    std::string text = to_text(side);
    std::erase_if(text, [&](char c) { return ignores_parentheses && (c == '(' || c == ')'); });
    return text;
  };
  return text_of(a) == text_of(b);
}

/// The `expression` of its judgements is the whole equation.
class TemplateReferee final : public Referee {
 public:
  TemplateReferee(const FillPuzzle& puzzle, Solver& solver)
      : puzzle_(&puzzle),
        solver_(&solver),
        templates_(templates_of(puzzle)),
        judge_({puzzle.rules.max_power_digits}, puzzle.rules.whole) {
    if (!std::ranges::all_of(templates_, &Template::is_equation))
      throw InputError(quote(puzzle.text) + " has no =: expected an equation, to check an answer against");
  }

  [[nodiscard]] bool has_minus() const {
    const auto is_negated = [](const Operand& operand) { return operand.minuses > 0; };
    return !templates_.empty() && std::ranges::any_of(templates_[0].operands, is_negated);
  }

  Judgement of_claim(std::string_view target) override {
    const std::string_view right =
        without_space(std::string_view(puzzle_->text).substr(puzzle_->text.find('=') + 1));
    if (!target.empty() && target != right)
      return {Verdict::unreadable, "claims no solution for " + quote(target) + ", not for " + quote(right)};
    return judge_claim(solver_->solve(*puzzle_, {}, Question::tally));
  }

  Judgement of_equation(const WrittenEquation& equation) override {
    const Expression& first = equation.sides.front();
    const Expression& last = equation.sides.back();
    Judgement best;
    for (const Template& source : templates_) {
      const auto consider = [&](const Expression& left, const Expression* right) {
        Judgement judgement = of_sides(source, equation, left, right);
        // Of several sides one must be the template's right side, unless all is true.
        const bool counts = right != nullptr || &first == &last || judgement.verdict == Verdict::right;
        if (counts && judgement.verdict > best.verdict) best = std::move(judgement);
      };
      if (equation.sides.size() > 1) consider(first, &last);
      if (equation.sides.size() > 1) consider(last, &first);
      if (equation.sides.size() > 2) consider(first, &equation.sides[1]);
      consider(equation.expression(), nullptr);
    }
    if (puzzle_->rules.nerdle && best.verdict <= Verdict::numbers)
      return {Verdict::numbers, "does not fit the row " + quote(puzzle_->text)};
    return best;
  }

 private:
  /// Any other side of `equation` states a value. Without `right`, the template's own stands.
  Judgement of_sides(const Template& source, const WrittenEquation& equation, const Expression& left,
                     const Expression* right) {
    Choices choices(source);
    const std::size_t middle = source.left_numerals;
    if (judge_.finds(Verdict::numbers, choices.take_numbers(left, 0, middle)) ||
        judge_.finds(Verdict::numbers,
                     right != nullptr ? choices.take_numbers(*right, middle, source.numerals.size())
                     : has_blank_on_right(source) ? "leaves out the right side, which has a blank"
                                                  : "") ||
        judge_.finds(Verdict::operators, choices.take_operators(left, 0)) ||
        (right != nullptr && judge_.finds(Verdict::operators, choices.take_operators(*right, middle))))
      return judge_.finish();

    std::array<Expression, 2> sides = choices.sides();
    const bool is_regrouped = source.grouping == Grouping::any;
    const bool is_read_from_left = source.grouping == Grouping::left_to_right && !equation.has_brackets &&
                                   &left == &equation.expression();
    if (!are_alike(left, sides[0], is_regrouped || is_read_from_left) ||
        (is_regrouped && !negates_only_numbers(left)) ||
        (right != nullptr && !are_alike(*right, sides[1], false)))
      return {Verdict::operators, "has parentheses or a minus sign that do not fit the template"};
    if (is_regrouped) sides[0] = left;

    judge_->expression = to_text(sides[0]).append(" = ").append(to_text(sides[1]));
    const Value value = judge_.work_out(sides[0], Judge::Role::answer);
    const Value due = judge_.work_out(sides[1], Judge::Role::answer);
    if (judge_->verdict == Verdict::steps) return judge_.finish();
    judge_->value = value.text();
    judge_.check_statement("makes ", value, due);
    for (const Expression& side : equation.sides) {
      if (&side != &left && &side != right && judge_->verdict == Verdict::right)
        judge_.check_statement("makes ", value, judge_.work_out(side, Judge::Role::statement));
    }
    return judge_.finish(sides[0]);
  }

  const FillPuzzle* puzzle_;
  Solver* solver_;
  std::vector<Template> templates_;
  Judge judge_;
};

}  // namespace
}  // namespace blanks

Judgement check_filling(Solver& solver, const FillPuzzle& puzzle, std::string_view answer,
                        const CheckOptions& options) {
  blanks::TemplateReferee referee(puzzle, solver);
  Judgement judgement = mark(answer, referee, {.has_minus = referee.has_minus()}, options.lenient);
  judgement.filling = judgement.expression;
  if (const std::size_t equals = judgement.expression.find(" = "); equals != std::string::npos) {
    judgement.equals = judgement.expression.substr(equals + 3);
    judgement.expression.resize(equals);
  }
  return judgement;
}

}  // namespace getting100
