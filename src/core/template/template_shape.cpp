// The public description of a template, for front ends such as the worksheet and the advice. The facts come
// from the Template, and so do the lines: they are written afresh from it, in the signs of print. A fraction,
// a raised power and a coefficient keep the form in which they were typed, but the spacing does not.
#include "getting100/template_shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/expression/characters.hpp"
#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "core/puzzle/rules.hpp"
#include "core/template/nerdle.hpp"

namespace getting100 {
namespace templates {
namespace {

std::string shape_within(const Operand& bracket, const Template& source);
std::string shape_of_gap(const Operand& bracket, std::size_t i, const Template& source);

bool is_number(const Operand& operand) {
  return operand.first == operand.last;
}

std::string shape_of_operand(const Operand& operand, const Template& source) {
  if (is_number(operand)) {
    const Numeral& numeral = source.numerals[operand.numeral];
    const bool is_number_blank =
        numeral.printed == "?" && (source.has_whole_numbers || source.is_unknown(numeral));
    if (is_number_blank) return "□";
    if (!operand.is_superscript) return numeral.printed;
    constexpr auto raised =
        std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});
    return separated(numeral.shape, "",
                     [&](char digit) { return raised[static_cast<std::size_t>(digit - '0')]; });
  }
  std::string text = shape_within(operand, source);
  const Operand& first = source.operands[operand.first];
  const bool is_single =
      operand.last - operand.first == 1 && first.minuses == 0 && (operand.unary || !first.unary);
  // `\frac{1 + 2}{3}` is a unit too, but on one line it needs its brackets.
  const bool is_long_fraction = operand.is_unit &&
                                source.gaps[first.numeral].role == Token::Role::fraction_bar &&
                                shape_of_gap(operand, operand.first, source) != "/";
  const bool is_bare = is_single || (operand.is_unit && !is_long_fraction);
  if (!is_bare || (operand.unary && first.is_unit)) text = '(' + text + ')';
  if (operand.unary == Operator::sqrt) return "√" + text;
  return operand.unary ? text.append(facts(*operand.unary).word) : text;
}

/// Whether the operand shows as one number, perhaps in the braces of a `\frac`.
bool shows_as_number(const Operand& operand, const Template& source) {
  if (is_number(operand)) return !operand.is_superscript;
  const Operand& first = source.operands[operand.first];
  return !operand.unary && operand.last - operand.first == 1 && first.minuses == 0 &&
         shows_as_number(first, source);
}

/// What stands between the operand at `i` of a bracket and the next one.
std::string shape_of_gap(const Operand& bracket, std::size_t i, const Template& source) {
  const Operand& left = source.operands[i];
  const Operand& right = source.operands[i + 1];
  const Gap& gap = source.gaps[left.numeral];
  if (gap.is_blank) return " ○ ";
  if (right.is_superscript || gap.role == Token::Role::coefficient) return "";
  if (gap.role == Token::Role::mixed_number) return " ";
  if (gap.role == Token::Role::juxtaposed && !is_number(right) && right.last - right.first > 1) return "";
  if (gap.role == Token::Role::fraction_bar && left.grouping == Grouping::usual &&
      shows_as_number(left, source) && shows_as_number(right, source) && right.minuses == 0) {
    // A fraction would bind tighter than the `/` does in `2 ^ 3/4` or `8/4/2`.
    const auto may_have = [&](const Operand& before, Operator op) {
      return source.gaps[before.numeral].operators.has(op);
    };
    const bool is_bound = (i > bracket.first && (may_have(source.operands[i - 1], Operator::divide) ||
                                                 may_have(source.operands[i - 1], Operator::power))) ||
                          (i + 2 < bracket.last && may_have(right, Operator::power));
    if (!is_bound) return "/";
  }
  return fmt::format(" {} ", sign_of(*gap.operators, Signs::unicode));
}

/// What a bracket holds.
std::string shape_within(const Operand& bracket, const Template& source) {
  std::string text;
  for (std::size_t i = bracket.first; i < bracket.last; ++i) {
    const Operand& operand = source.operands[i];
    for (std::size_t minus = 0; minus < operand.minuses; ++minus) text += "−";
    const bool is_raised_unit = operand.is_unit && i + 1 < bracket.last &&
                                source.gaps[operand.numeral].operators == OperatorSet{Operator::power};
    text += is_raised_unit ? '(' + shape_within(operand, source) + ')' : shape_of_operand(operand, source);
    if (i + 1 < bracket.last) text += shape_of_gap(bracket, i, source);
  }
  return text;
}

std::vector<std::string> statements_of(const Template& source) {
  const std::string goal = source.goal == Template::Goal::largest ? "max" : "min";
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < source.sides.size(); ++i) {
    const TemplateSide& side = source.sides[i];
    const bool has_goal = source.goal != Template::Goal::none && i == source.goal_side;
    if (side.relation == Relation::none) lines.emplace_back();
    std::string& line = lines.back();
    if (side.relation == Relation::of) {
      line += ' ';
    } else if (side.relation != Relation::none) {
      line += source.placed_equals ? " ○ " : ' ' + with_signs_of_print(sign_of(side.relation)) + ' ';
    }
    if (has_goal && source.has_goal_first) line += goal + " = ";
    line += shape_within(source.operands[side.operand], source);
    if (has_goal && !source.has_goal_first) line += " = " + goal;
    if (side.condition) line += ' ' + side.condition.words();
  }
  return lines;
}

/// In the order `+-*/^`.
std::string symbols_of(OperatorSet operators) {
  std::string symbols = "+-*/^";
  std::erase_if(symbols, [&](char sign) {
    return operators.where([&](Operator op) { return facts(op).symbol == sign; }).empty();
  });
  return symbols;
}

TemplateShape shape_of_row(std::string_view text) {
  TemplateShape shape{.has_leading_blank = true};
  std::string& line = shape.lines.emplace_back();
  OperatorSet printed;
  for (const char& c : nerdle_row(text)) {
    const std::optional<Operator> op = operator_spelled({&c, 1});
    if (op) printed.add(*op);
    line += op ? sign_of(*op, Signs::unicode) : std::string_view(&c, 1);
    shape.digit_blanks += c == '?' ? 1 : 0;
  }
  shape.printed_operators = symbols_of(printed);
  return shape;
}

void describe_blanks(const Template& source, TemplateShape& shape) {
  using Letters = TemplateShape::Letters;
  for (const Blank& blank : source.blanks) {
    const Letters meaning = blank.is_unknown           ? Letters::unknown_numbers
                            : source.has_whole_numbers ? Letters::listed_numbers
                                                       : Letters::digits;
    if (blank.is_letter) {
      shape.letters = meaning;
    } else {
      ++(meaning == Letters::digits ? shape.digit_blanks : shape.number_blanks);
    }
  }
  shape.has_leading_blank = std::ranges::any_of(source.numerals, [](const Numeral& numeral) {
    return numeral.places[0] != 0 && numeral.shape.size() > 1 && numeral.shape[1] != '.';
  });
}

void describe_operators(const Template& source, TemplateShape& shape) {
  OperatorSet printed;
  for (const Gap& gap : source.gaps) {
    if (!gap.is_blank) printed = printed | gap.operators;
    if (gap.is_blank && shape.sign_blanks++ == 0) shape.operators = symbols_of(gap.operators);
  }
  shape.printed_operators = symbols_of(printed);
  shape.places_equals = source.placed_equals.has_value();
  if (shape.places_equals) ++shape.sign_blanks;
  for (const TemplateSide& side : source.sides) {
    if (!shape.is_columns) shape.most_operators = std::max(shape.most_operators, side.last - side.first - 1);
  }
}

}  // namespace
}  // namespace templates

TemplateShape shape_of(const FillPuzzle& puzzle) {
  using Goal = templates::Template::Goal;
  const std::vector<templates::Template> templates = templates::templates_of(puzzle);
  std::string room;
  if (puzzle.rules.nerdle) return templates::shape_of_row(with_plain_characters(puzzle.text, room));
  const templates::Template& source = templates[0];
  TemplateShape shape{.lines = source.rows, .is_columns = !source.rows.empty()};
  if (!shape.is_columns) shape.lines = templates::statements_of(source);
  if (source.goal != Goal::none)
    shape.goal = source.goal == Goal::largest ? TemplateShape::Goal::largest : TemplateShape::Goal::smallest;
  for (const templates::TemplateSide& side : source.sides) {
    if (side.condition && std::ranges::count(shape.properties, side.condition.property->words) == 0)
      shape.properties.emplace_back(side.condition.property->words);
  }
  templates::describe_blanks(source, shape);
  templates::describe_operators(source, shape);
  // The default limit on digits binds only the operators that the search puts in blanks.
  const bool binds_all = puzzle.rules.max_power_digits.is_rule();
  OperatorSet bound;
  for (const templates::Gap& gap : source.gaps) {
    if (gap.is_blank || binds_all) bound = bound | gap.operators;
  }
  for (const templates::Operand& operand : source.operands) {
    if (operand.unary && binds_all) bound.add(*operand.unary);
  }
  shape.within = within_words(bound, {puzzle.rules.max_power_digits});
  return shape;
}

}  // namespace getting100
