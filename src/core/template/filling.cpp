#include "core/template/filling.hpp"

#include "core/expression/writer.hpp"
#include "core/math/numeral.hpp"

namespace getting100::templates {

Filling::Filling(const Template& source, std::vector<Expression> sides, const Value& its_value,
                 const Choices& choices)
    : statements{.has_spaces = !source.is_nerdle,
                 .has_decimals = source.has_decimals,
                 .goal_value = source.goal_value},
      value(source.text_of(its_value)),
      arithmetic_(source.arithmetic) {
  if (arithmetic_.may_widen) arithmetic_.max_power_digits = limits::power_digits;
  statements.sides.reserve(sides.size() + 1);
  for (std::size_t i = 0; i < source.sides.size(); ++i) {
    const TemplateSide& side = source.sides[i];
    if (!side.is_hidden && i < sides.size())
      statements.sides.push_back({side.relation, std::move(sides[i]), side.condition.words()});
    if (side.is_hidden && side.relation == Relation::equal)
      partial_products_.push_back(source.numerals[side.first].text(choices));
  }
  if (sides.size() == 1 && !source.sides[0].condition)
    statements.sides.emplace_back(FilledStatements::Side{Relation::equal, {}}).tree.push(value);

  const std::size_t last_of_first_statement = source.end_of_statement(0) - 1;
  line = statements.line([&](const FilledStatements::Side& side) {
    std::string text = text_of_side(side.tree);
    if (source.is_nerdle) std::erase(text, ' ');
    const auto index = static_cast<std::size_t>(&side - statements.sides.data());
    if (index == 0) expression_size_ = text.size();
    if (index > 0 && index == last_of_first_statement && side.relation != Relation::of) equals_ = text;
    return text;
  });
  if (source.is_nerdle) std::erase(line, ' ');
  for (std::size_t blank = 0; blank < source.blanks.size(); ++blank) {
    if (source.blanks[blank].is_letter)
      letters_.push_back({source.names[blank], source.text_of(choices.value_of(blank))});
  }
}

Solution Filling::solution() const {
  return {std::string_view(line).substr(0, expression_size_), *this, arithmetic_, &statements};
}

Equation Filling::equation(const Solution& solution) const {
  return {solution.text, value,    Equation::Result::match, &solution, equals_,
          line,          letters_, partial_products_};
}

}  // namespace getting100::templates
