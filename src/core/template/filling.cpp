#include "core/template/filling.hpp"

#include "core/expression/characters.hpp"
#include "core/expression/flatten.hpp"
#include "core/expression/writer.hpp"
#include "core/math/numeral.hpp"

namespace getting100::templates {

std::string text_of_side(const Expression& side, const ArithmeticRules& arithmetic) {
  // Alone, `(-2)` needs no parentheses.
  if (side.size() == 1) return std::string(spelling_of(side.numeral(0)));
  if (arithmetic.surd_roots == 0 || evaluate(as_written(side), arithmetic).exists()) return to_text(side);
  // Without its parentheses, `1 + (sqrt(2) - sqrt(2))` has a step that has no value.
  Expression guarded = side;
  enclose_inner_chains(guarded);
  return to_text(guarded);
}

Filling::Filling(const Template& source, std::span<const Expression> sides, const Value& its_value,
                 const Choices& choices)
    : value(its_value.text()) {
  const std::string_view space = source.is_nerdle ? "" : " ";
  const std::size_t last_of_first_statement = source.end_of_statement(0) - 1;
  for (std::size_t i = 0; i < sides.size() && !source.sides[i].is_hidden; ++i) {
    const Relation relation = source.sides[i].relation;
    if (i > 0 && relation == Relation::none) line += "; ";
    if (relation != Relation::none) line.append(space).append(sign_of(relation)).append(space);
    std::string text = text_of_side(sides[i], source.arithmetic);
    if (source.is_nerdle) std::erase(text, ' ');
    if (i == 0) expression_size_ = text.size();
    if (i > 0 && i == last_of_first_statement) {
      equals_start_ = line.size();
      equals_size_ = text.size();
    }
    line += text;
  }
  if (sides.size() == 1) line.append(" = ").append(value);
  for (std::size_t blank = 0; blank < source.blanks.size(); ++blank) {
    const char name = source.blanks[blank].name;
    if (is_ascii_letter(name)) letters.push_back({name, choices.value_of(blank).text()});
  }
}

Equation Filling::equation() const {
  const std::string_view text = line;
  return {.expression = text.substr(0, expression_size_),
          .value = value,
          .equals = text.substr(equals_start_, equals_size_),
          .filling = text,
          .letters = letters};
}

}  // namespace getting100::templates
