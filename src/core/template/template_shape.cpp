#include "getting100/template_shape.hpp"

#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "core/puzzle/rules.hpp"
#include "core/template/nerdle.hpp"

namespace getting100 {
namespace templates {
namespace {

/// What a bracket holds.
std::string shape_within(const Operand& bracket, const Template& source) {
  const bool blanks_are_numbers = source.has_missing_number || source.has_whole_numbers;
  std::string text;
  for (std::size_t i = bracket.first; i < bracket.last; ++i) {
    const Operand& operand = source.operands[i];
    text.append(operand.minuses, '-');
    if (operand.first == operand.last) {
      const std::string& shape = source.numerals[operand.numeral].shape;
      text += shape == "_" || (shape == "?" && blanks_are_numbers) ? "□" : shape;
    } else {
      const bool is_enclosed = !operand.unary || operand.last - operand.first > 1;
      text += operand.unary == Operator::sqrt ? "√" : "";
      text.append(is_enclosed ? "(" : "").append(shape_within(operand, source));
      text += is_enclosed ? ")" : "";
      if (operand.unary && operand.unary != Operator::sqrt) text += facts(*operand.unary).word;
    }
    if (i + 1 == bracket.last) break;
    const Gap& gap = source.gaps[operand.numeral];
    text += gap.is_blank ? " ○ " : std::string{' ', facts(*gap.operators).symbol, ' '};
  }
  return text;
}

std::vector<std::string> statements_of(const Template& source) {
  std::vector<std::string> lines;
  for (const TemplateSide& side : source.sides) {
    if (side.relation == Relation::none) lines.emplace_back();
    if (side.relation != Relation::none) lines.back().append(" ").append(sign_of(side.relation)).append(" ");
    lines.back() += shape_within(source.operands[side.operand], source);
  }
  if (source.goal != Template::Goal::none)
    lines.back() += source.goal == Template::Goal::largest ? " = max" : " = min";
  for (std::string& line : lines) line = with_signs_of_print(line);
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
  const Letters letters = source.has_missing_number  ? Letters::unknown_numbers
                          : source.has_whole_numbers ? Letters::listed_numbers
                                                     : Letters::digits;
  for (const Blank& blank : source.blanks) {
    if (is_ascii_letter(blank.name)) {
      shape.letters = letters;
    } else {
      ++(letters == Letters::digits ? shape.digit_blanks : shape.number_blanks);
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
  templates::describe_blanks(source, shape);
  templates::describe_operators(source, shape);
  OperatorSet all;
  for (const templates::Gap& gap : source.gaps) all = all | gap.operators;
  for (const templates::Operand& operand : source.operands) {
    if (operand.unary) all.add(*operand.unary);
  }
  shape.within = within_words(all, {puzzle.rules.max_power_digits});
  return shape;
}

}  // namespace getting100
