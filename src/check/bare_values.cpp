#include "check/bare_values.hpp"

#include "check/reply/assignment.hpp"
#include "core/runtime/text.hpp"

namespace getting100::templates {
namespace {

constexpr std::string_view between_values = " \t\r\n,;";

}  // namespace

std::vector<BlankPlace> blank_places(const Template& source, Filled filled) {
  std::vector<BlankPlace> places;
  BlankSet left_out = 0;
  for (std::size_t blank = 0; blank < source.blanks.size(); ++blank) {
    const bool is_algebra = source.blanks[blank].is_letter && source.blanks[blank].is_unknown;
    if (filled == Filled::all_but_letters && is_algebra) left_out |= only(blank);
  }
  for (const TemplateSide& side : source.sides) {
    if (side.is_hidden && (filled != Filled::with_hidden || side.relation == Relation::none)) continue;
    if (side.is_in_condition() && filled == Filled::without_conditions) continue;
    for (std::size_t i = side.first; i < side.last; ++i) {
      const Numeral& numeral = source.numerals[i];
      const auto at = places.end() - (side.is_hidden && source.sides[1].blanks != 0 ? 1 : 0);
      if ((numeral.blanks & ~left_out) != 0) places.insert(at, {i, false});
      if (filled == Filled::each_letter_once && numeral.shape.size() == 1) left_out |= numeral.blanks;
      if (source.gaps[i].is_blank || source.placed_equals == i) places.push_back({i, true});
    }
  }
  return places;
}

std::optional<std::vector<Token>> read_bare_values(std::string_view answer, const Template& source,
                                                   std::span<const BlankPlace> places) {
  std::vector<Token> values;
  std::string_view rest = answer;
  for (const BlankPlace& place : places) {
    const std::string_view next = trimmed(rest, between_values);
    const bool is_apart = next.data() != rest.data() || values.empty();
    rest = next;
    if (place.is_gap && source.placed_equals == place.numeral) {
      if (!rest.starts_with('=')) return std::nullopt;
      values.push_back({Token::Kind::end, rest.substr(0, 1)});
      rest.remove_prefix(1);
      continue;
    }
    if (place.is_gap) {
      const Token sign =
          rest.starts_with(':') ? Token{Token::Kind::sign, ":", Operator::divide} : take_token(rest);
      if (sign.kind != Token::Kind::sign || is_unary(sign.op)) return std::nullopt;
      if (rest.data() == next.data()) rest.remove_prefix(1);
      values.push_back(sign);
      continue;
    }
    // With several places, `1 1/2` is two values, and `5-3` is a calculation.
    const ValueForms forms = places.size() == 1                                  ? ValueForms::mixed_number
                             : source.is_unknown(source.numerals[place.numeral]) ? ValueForms::fraction
                                                                                 : ValueForms::decimal;
    const std::optional<std::string_view> value = take_value(rest, forms);
    if (!value || (value->starts_with('-') && !is_apart)) return std::nullopt;
    values.push_back({Token::Kind::number, *value});
  }
  if (values.empty() || !trimmed(rest, between_values).empty()) return std::nullopt;
  return values;
}

}  // namespace getting100::templates
