#include "check/filled_columns.hpp"

#include <fmt/format.h>

#include <string>

#include "core/expression/characters.hpp"
#include "core/math/arithmetic.hpp"
#include "core/runtime/text.hpp"
#include "core/template/builder.hpp"
#include "core/template/columns.hpp"
#include "core/template/grammar.hpp"
#include "getting100/error.hpp"

namespace getting100::templates {
namespace {

/// Each row is the first number times one digit of the second, with or without the zeros for its place.
Fault check_partial_products(const FilledColumns& columns) {
  const Numeral& multiplicand = columns.equation.numerals[0];
  const std::string& multiplier = columns.equation.numerals[1].shape;
  for (std::size_t place = 0; place < columns.partial_products.size(); ++place) {
    const std::string& row = columns.partial_products[place];
    const char digit = multiplier[multiplier.size() - 1 - place];
    const Value product = multiplicand.constant * (digit - '0');
    const Value with_zeros = product * Value::parse('1' + std::string(place, '0'));
    if (is_digits(row) && (Value::parse(row) == product || Value::parse(row) == with_zeros)) continue;
    return fmt::format("has the partial product {}, but {} * {} is {}", shortened(row),
                       shortened(multiplicand.shape), digit, shortened(product.text()));
  }
  return std::nullopt;
}

}  // namespace

std::optional<AnswerInColumns> read_answer_in_columns(std::string_view answer) {
  if (!is_in_columns(answer)) return std::nullopt;
  try {
    std::string room;
    const FilledColumns columns = read_filled_columns(with_plain_characters(answer, room));
    const Template& equation = columns.equation;
    if (!equation.blanks.empty()) return AnswerInColumns{"its columns still have a blank, or lack the total"};
    const auto tree_of_side = [&](const TemplateSide& side) {
      return SideGrammar(equation).plainest_tree(
          side, [&](std::size_t numeral, Expression& onto) { onto.push(equation.numerals[numeral].shape); });
    };
    return AnswerInColumns{std::nullopt, tree_of_side(equation.sides[0]), tree_of_side(equation.sides[1]),
                           check_partial_products(columns)};
  } catch (const InputError& error) {
    return AnswerInColumns{error.what()};
  }
}

}  // namespace getting100::templates
