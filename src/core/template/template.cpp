#include "core/template/template.hpp"

#include <algorithm>

#include "core/math/numeral.hpp"
#include "core/math/saturating.hpp"
#include "core/puzzle/operator_counts.hpp"
#include "core/puzzle/rules.hpp"
#include "core/runtime/text.hpp"

namespace getting100::templates {

Numeral Numeral::of(std::string shape, std::string places) {
  Numeral numeral{std::move(shape), std::move(places)};
  // A blank weighs what the number would be with 1 in its places, and 0 in all others.
  const auto weight_of = [&](char place) {
    std::string digits = numeral.shape;
    for (std::size_t i = 0; i < digits.size(); ++i) {
      const char own = numeral.places[i];
      if (own != 0 || (place != 0 && is_digit(digits[i]))) digits[i] = own == place ? '1' : '0';
    }
    return numeral_value(digits);
  };
  numeral.constant = weight_of(0);
  for (const char place : numeral.places) {
    const auto blank = static_cast<std::size_t>(place - 1);
    if (place == 0 || (numeral.blanks & only(blank)) != 0) continue;
    numeral.terms.push_back({blank, weight_of(place)});
    numeral.blanks |= only(blank);
  }
  return numeral;
}

Value Numeral::value(const Choices& choices) const {
  Value sum = constant;
  for (const Term& term : terms) sum = sum + term.weight * choices.value_of(term.blank);
  return sum;
}

std::string Numeral::text(const Choices& choices) const {
  if (prefers_decimal) return numeral_for(decimal_if_exact(value(choices)));
  if (shape.size() == 1) return numeral_for(value(choices));
  std::string text = shape;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (places[i] != 0)
      text[i] =
          static_cast<char>('0' + choices.value_of(static_cast<std::size_t>(places[i] - 1)).numerator());
  }
  return text;
}

std::uint64_t Template::forms(const TemplateSide& side) const {
  constexpr std::uint64_t groupings_per_gap = 3;
  std::uint64_t forms = 1;
  for (std::size_t i = side.first; i + 1 < side.last; ++i) {
    const bool regroups = side.grouping == Grouping::any && i > side.first;
    forms = saturating_product(forms, gaps[i].operators.size() * (regroups ? groupings_per_gap : 1));
  }
  return forms;
}

std::uint64_t Template::forms() const {
  std::uint64_t product = 1;
  for (const TemplateSide& side : sides) product = saturating_product(product, forms(side));
  return product;
}

std::uint64_t Template::choices(BlankSet open) const {
  std::uint64_t product = 1;
  for (std::size_t used = 0; open != 0; open &= open - 1) {
    const Blank& blank = blanks[first_of(open)];
    const std::size_t items = blank.last - blank.first;
    const std::size_t lost = blank.uses_up ? used++ : 0;
    product = saturating_product(product, items > lost ? items - lost : 1);
  }
  return product;
}

BlankSet Template::all_blanks() const {
  return blanks.empty() ? 0 : ~BlankSet{0} >> (most_blanks - blanks.size());
}

bool Template::has_choices() const {
  return std::ranges::all_of(blanks, [](const Blank& blank) { return blank.first < blank.last; });
}

bool Template::has_unknown_letters() const {
  return std::ranges::any_of(blanks, [](const Blank& blank) { return blank.is_letter && blank.is_unknown; });
}

std::size_t Template::shown_sides() const {
  return static_cast<std::size_t>(std::ranges::count(sides, false, &TemplateSide::is_hidden));
}

std::size_t Template::end_of_statement(std::size_t side) const {
  do {
    ++side;
  } while (side < sides.size() && sides[side].relation != Relation::none);
  return side;
}

std::string Template::text_of(const Value& value) const {
  return has_decimals ? decimal_if_exact(value) : value.text();
}

Template Template::with_goal_value(const Value& value) const {
  Template longer = *this;
  const std::size_t numeral = numerals.size();
  const std::size_t operand = operands.size();
  longer.goal = Goal::none;
  longer.goal_value = value;
  longer.numerals.push_back({.shape = text_of(value), .constant = value});
  longer.gaps.emplace_back();
  longer.operands.push_back({.numeral = numeral});
  longer.operands.push_back({.numeral = numeral, .first = operand, .last = operand + 1});
  const Relation relation =
      has_goal_first ? std::exchange(longer.sides[goal_side].relation, Relation::equal) : Relation::equal;
  longer.sides.insert(longer.sides.begin() + static_cast<std::ptrdiff_t>(goal_place()),
                      {relation, operand + 1, numeral, numeral + 1, Grouping::usual, 0, false});
  return longer;
}

Rules::Rules(const FillRules& rules)
    : given(rules),
      places_equals(!rules.nerdle && std::ranges::count(rules.operators, '=') == 1),
      operators(
          read_operator_set(places_equals ? separated(pieces(rules.operators, "="), " ") : rules.operators)),
      pool(std::make_shared<Pool>(rules)),
      grouping(rules.parens          ? Grouping::any
               : rules.left_to_right ? Grouping::left_to_right
                                     : Grouping::usual) {
  check_rules(DigitRules{.max_power_digits = rules.max_power_digits});
  if (rules.parens && rules.left_to_right) refuse_both("parens", "left_to_right");
  if (rules.nerdle && grouping != Grouping::usual)
    refuse_both(rules.parens ? "parens" : "left_to_right", "nerdle");
  if (!rules.from.empty() && !rules.digits.empty()) refuse_both("from", "digits");
  if (!rules.from.empty() && rules.nerdle) refuse_both("from", "nerdle");
  if (!rules.clues.empty() && !rules.nerdle) throw RuleError{"", "clues", " needs ", "nerdle"};
  given.reuse = rules.reuse || rules.nerdle;
}

}  // namespace getting100::templates
