#include "getting100/template_shape.hpp"

#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/expression/solution.hpp"
#include "core/puzzle/rules.hpp"
#include "core/template/template.hpp"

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

}  // namespace
}  // namespace templates

TemplateShape shape_of(const FillPuzzle& puzzle) {
  const std::vector<templates::Template> templates = templates::templates_of(puzzle);
  if (puzzle.rules.nerdle) {
    std::string room;
    std::string row(with_plain_characters(puzzle.text, room));
    std::erase_if(row, is_ascii_space);
    return {.lines = {with_signs_of_print(row)}, .is_single_equation = true};
  }
  const templates::Template& source = templates[0];
  TemplateShape shape{.lines = source.rows, .is_columns = !source.rows.empty()};
  if (!shape.is_columns) shape.lines = templates::statements_of(source);
  shape.is_single_equation = std::all_of(source.sides.begin() + 1, source.sides.end(), [](const auto& side) {
    return side.is_hidden || side.relation == templates::Relation::equal;
  });
  OperatorSet all;
  for (const templates::Gap& gap : source.gaps) {
    all = all | gap.operators;
    if (!gap.is_blank || !shape.operators.empty()) continue;
    for (const char sign : std::string_view("+-*/^")) {
      if (!gap.operators.where([&](Operator op) { return facts(op).symbol == sign; }).empty())
        shape.operators += sign;
    }
  }
  for (const templates::Operand& operand : source.operands) {
    if (operand.unary) all.add(*operand.unary);
  }
  shape.within = within_words(all, {puzzle.rules.max_power_digits});
  return shape;
}

}  // namespace getting100
