#include "check/bare_values.hpp"

#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100::templates {
namespace {

constexpr std::string_view between_values = " \t\r\n,;";

/// Takes a number off the front, if one stands there with no space before it.
bool take_plain_number(std::string_view& rest) {
  std::string_view after = rest;
  if (rest.empty() || is_ascii_space(rest[0]) || take_token(after).kind != Token::Kind::number) return false;
  rest = after;
  return true;
}

/// Likewise for `2/3` or `½`.
bool take_fraction(std::string_view& rest) {
  std::string_view after = rest;
  if (take_token(after, {.mixed_numbers = true}).kind != Token::Kind::vulgar_fraction) {
    after = rest;
    if (!take_plain_number(after) || !after.starts_with('/') || !take_plain_number(after = after.substr(1)))
      return false;
  }
  rest = after;
  return true;
}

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
    if (rest.starts_with('-') && is_apart) rest.remove_prefix(1);
    const bool may_be_fraction = places.size() == 1 || source.is_unknown(source.numerals[place.numeral]);
    if (!may_be_fraction || !take_fraction(rest)) {
      if (!take_plain_number(rest)) return std::nullopt;
      // With several places, `1 1/2` is two values.
      if (std::string_view fraction = trimmed(rest); places.size() == 1 && take_fraction(fraction))
        rest = fraction;
    }
    values.push_back({Token::Kind::number, next.substr(0, next.size() - rest.size())});
  }
  if (values.empty() || !trimmed(rest, between_values).empty()) return std::nullopt;
  return values;
}

}  // namespace getting100::templates
