#include "core/expression/tokens.hpp"

#include <algorithm>
#include <span>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "core/runtime/unicode.hpp"

namespace getting100 {
namespace {

using Kind = Token::Kind;

// In each table, a spelling stands before any shorter one that it starts with.

/// LaTeX that only spaces or sizes what follows.
constexpr auto layout_commands =
    std::to_array<std::string_view>({"\\left", "\\right", "\\,", "\\;", "\\:", "\\!", "\\ ", "\\quad",
                                     "\\qquad", "\\displaystyle", "\\textstyle", "\\thinspace", "\\enspace"});
/// These may be followed by `l`, `r` or `m`.
constexpr auto size_commands = std::to_array<std::string_view>({"\\bigg", "\\Bigg", "\\big", "\\Big"});

/// Signs and brackets other than the single characters in the table of operators.
constexpr auto words = std::to_array<Token>({
    {Kind::sign, "\\times", Operator::times},
    {Kind::sign, "\\cdot", Operator::times},
    {Kind::sign, "\\ast", Operator::times},
    {Kind::sign, "\\div", Operator::divide},
    {Kind::sign, ":", Operator::divide},
    {Kind::unknown, "\\sqrt["},  // another root, not the root of a bracket
    {Kind::sign, "\\sqrt", Operator::sqrt},
    {Kind::sign, "sqrt", Operator::sqrt},
    {Kind::sign, "√", Operator::sqrt},
    {Kind::fraction, "\\frac"},
    {Kind::fraction, "\\dfrac"},
    {Kind::fraction, "\\tfrac"},
    {Kind::open, "\\{"},
    {Kind::close, "\\}"},
    {Kind::sign, "!!", Operator::double_factorial},
    {Kind::sign, "!", Operator::factorial},
});

/// The ways to write the digits after a point. All but the last mean that those digits repeat.
struct Decimals {
  std::string_view before;
  std::string_view after;
  bool is_plain;
};
constexpr auto decimals = std::to_array<Decimals>({{".(", ")", true},
                                                   {".\\overline{", "}", false},
                                                   {".\\bar{", "}", false},
                                                   {".\\dot{", "}", false},
                                                   {".", "~", false},
                                                   {".", "", true}});

/// Takes off the first of `rows` that the text starts with, and returns its index. With none, returns their
/// number.
std::size_t take_any(std::string_view& text, std::span<const std::string_view> rows) {
  std::size_t row = 0;
  while (row < rows.size() && !text.starts_with(rows[row])) ++row;
  if (row < rows.size()) text.remove_prefix(rows[row].size());
  return row;
}

/// The size of the layout command at the start of the text, or 0.
[[gnu::noinline]] std::size_t size_of_layout(std::string_view text) {
  std::string_view rest = text;
  if (take_any(rest, size_commands) == size_commands.size()) {
    take_any(rest, layout_commands);
  } else if (rest.starts_with('l') || rest.starts_with('r') || rest.starts_with('m')) {
    rest.remove_prefix(1);
  }
  return text.size() - rest.size();
}

std::size_t end_of_space(std::string_view text) {
  std::size_t at = 0;
  for (std::size_t size = 1; size != 0 && at < text.size(); at += size)
    size = is_ascii_space(text[at]) ? 1 : text[at] == '\\' ? size_of_layout(text.substr(at)) : 0;
  return at;
}

std::size_t end_of_digits(std::string_view text, std::size_t at) {
  while (at < text.size() && is_digit(text[at])) ++at;
  return at;
}

/// The raised digits that the text starts with, which are taken off: `10` for `¹⁰`.
[[gnu::noinline]] std::string take_raised_digits(std::string_view& text) {
  std::string digits;
  for (std::string plain; is_digits(plain = plain_form(text, Variant::superscript)); digits += plain)
    text.remove_prefix(first_character(text).size());
  return digits;
}

/// Raised digits, a fraction such as `½`, or else an unknown character.
[[gnu::noinline]] Token first_variant(std::string_view text) {
  if (std::string_view rest = text; !take_raised_digits(rest).empty())
    return {Kind::exponent, text.substr(0, text.size() - rest.size()), {}, false};
  const std::string fraction = plain_form(text, Variant::fraction);
  const bool is_fraction = !fraction.empty() && is_digit(fraction.back());
  return {is_fraction ? Kind::vulgar_fraction : Kind::unknown, first_character(text)};
}

/// The `44`, `4.4`, `.4` or `4.(4)` at the start of the text. It is empty if there is none.
Token first_number(std::string_view text) {
  const std::size_t point = end_of_digits(text, 0);
  for (const Decimals& row :
       std::span(decimals).first(text.substr(point).starts_with('.') ? decimals.size() : 0)) {
    if (!text.substr(point).starts_with(row.before)) continue;
    const std::size_t end = end_of_digits(text, point + row.before.size());
    if (end > point + row.before.size() && text.substr(end).starts_with(row.after))
      return {Kind::number, text.substr(0, end + row.after.size()), {}, row.is_plain};
  }
  return {Kind::number, text.substr(0, point)};
}

/// A card's letter is no part of a word, though an `x` may follow it: `KxQ`.
bool starts_with_card(std::string_view text) {
  const auto is_card = [](char c) { return card_number({&c, 1}).has_value(); };
  const auto is_free = [&](std::size_t at) { return at >= text.size() || !is_ascii_letter(text[at]); };
  return is_card(text[0]) && (is_free(1) || (lower_case(text[1]) == 'x' && (is_free(2) || is_card(text[2]))));
}

Token first_token(std::string_view text, bool follows_space, Dialect dialect) {
  if (text.empty()) return {Kind::end, text};
  const char first = text[0];
  if (is_digit(first) || first == '.') {
    if (const Token number = first_number(text); !number.text.empty()) return number;
  }
  if (first == '(' || first == '[' || first == '{') return {Kind::open, text.substr(0, 1)};
  if (first == ')' || first == ']' || first == '}') return {Kind::close, text.substr(0, 1)};
  if (text.starts_with("**")) return {Kind::sign, text.substr(0, 2), Operator::power};
  if (first == '!' && dialect.repeated_factorial) return {Kind::sign, text.substr(0, 1), Operator::factorial};
  if (dialect.cards && is_ascii_letter(first) && starts_with_card(text))
    return {Kind::number, text.substr(0, 1), {}, false};
  const std::string_view character = is_ascii(first) ? text.substr(0, 1) : first_character(text);
  if (const std::optional<Operator> op = operator_spelled(character)) return {Kind::sign, character, *op};
  // The colon of `Step 1: 4` is punctuation.
  if (first == ':' && !follows_space && (text.size() == 1 || is_ascii_space(text[1])))
    return {Kind::unknown, character};
  for (const Token& word : words) {
    if (word.text[0] == first && text.starts_with(word.text))
      return {word.kind, text.substr(0, word.text.size()), word.op};
  }
  if (!is_ascii(first)) {
    const Token variant = first_variant(text);
    return variant.kind == Kind::exponent || dialect.mixed_numbers ? variant
                                                                   : Token{Kind::unknown, character};
  }
  if (first != '\\' && !is_ascii_letter(first)) return {Kind::unknown, character};
  return {Kind::unknown, {text.begin(), std::find_if_not(text.begin() + 1, text.end(), is_ascii_letter)}};
}

}  // namespace

[[gnu::flatten]] Token take_token(std::string_view& rest, Dialect dialect) {
  const std::size_t start = end_of_space(rest);
  const Token token = first_token(rest.substr(start), start > 0, dialect);
  rest.remove_prefix(start + token.text.size());
  return token;
}

std::string numeral_of(const Token& token) {
  std::string_view text = token.text;
  if (token.is_plain) return std::string(text);
  if (const std::optional<std::string_view> card = card_number(text)) return std::string(*card);
  if (token.kind == Kind::exponent) return take_raised_digits(text);
  if (token.kind == Kind::vulgar_fraction) {
    const std::string fraction = plain_form(text, Variant::fraction);
    return std::string(pieces(fraction, "⁄")[token.role == Token::Role::numerator ? 0 : 1]);
  }
  // The period is in braces, or between the point and a `~`.
  const std::size_t point = text.find('.');
  const std::size_t period = 1 + (text.ends_with('}') ? text.rfind('{') : point);
  return std::string(text.substr(0, point))
             .append(".(")
             .append(text.substr(period, text.size() - 1 - period)) += ')';
}

std::vector<std::string_view> thousands_separators_in(std::string_view text) {
  const auto digits_from = [&](std::size_t at, int stride) {
    std::size_t digits = 0;
    for (; at < text.size() && is_digit(text[at]) && digits <= 3; at += static_cast<std::size_t>(stride))
      ++digits;
    return digits;
  };
  std::vector<std::string_view> separators;
  for (std::size_t comma = text.find(',', 1); comma < text.size(); comma = text.find(',', comma + 1)) {
    const std::size_t braces = text.substr(comma - 1).starts_with("{,}") ? 1 : 0;  // as LaTeX has it
    const std::size_t before = digits_from(comma - braces - 1, -1);
    if (before == 0 || before > 3 || digits_from(comma + braces + 1, 1) != 3) continue;
    // No first group starts with a zero, and none follows a point.
    const std::size_t group = comma - braces - before;
    const bool is_first = separators.empty() || separators.back().end() != &text[group];
    if (is_first && (text[group] == '0' || text.substr(0, group).ends_with('.'))) continue;
    separators.push_back(text.substr(comma - braces, 1 + 2 * braces));
  }
  return separators;
}

}  // namespace getting100
