#include "core/expression/tokens.hpp"

#include <algorithm>
#include <span>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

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

/// Besides the spellings in the table of operators.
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

/// What may stand around the digits after a point.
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

constexpr auto superscripts =
    std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});

/// The row that the text starts with, which is taken off; or the number of rows.
std::size_t take_any(std::string_view& text, std::span<const std::string_view> rows) {
  std::size_t row = 0;
  while (row < rows.size() && !text.starts_with(rows[row])) ++row;
  if (row < rows.size()) text.remove_prefix(rows[row].size());
  return row;
}

/// Of the layout command at the start of the text, or 0.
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

/// Whether `text[at]` is an `x` that multiplies, given that an operand is before it, which it touches
/// unless `at` is 0.
bool is_times(std::string_view text, std::size_t at, Dialect dialect) {
  if (lower_case(text[at]) != 'x') return false;
  const std::string_view after = without_space(text.substr(at + 1));
  if (after.empty()) return false;
  const bool touches = at > 0 || is_digit_or_blank(text[1]);
  if (touches && (text[at] != 'x' || !dialect.x_may_touch)) return false;
  // `3x - 2` and `3x _ 2` have a letter, and `3 x -2` cannot.
  if (after[0] == '-' || after[0] == '_') return at == 0 || after.find_first_not_of('_') == std::string::npos;
  return is_digit_or_blank(after[0]) || after.starts_with("√") || after.starts_with("\\frac") ||
         after.starts_with("\\sqrt") || std::string_view("([{.").find(after[0]) != std::string_view::npos;
}

std::size_t end_of_digits(std::string_view text, std::size_t at, Dialect dialect) {
  const auto is_blank = [&] {
    if (!dialect.blanks || !is_digit_or_blank(text[at])) return false;
    const bool multiplies = (at > 0 || dialect.follows_operand) && is_times(text, at, dialect);
    return !multiplies && !text.substr(at).starts_with("sqrt");
  };
  while (at < text.size() && (is_digit(text[at]) || is_blank())) ++at;
  return at;
}

/// The `44`, `4.4`, `.4` or `4.(4)` at the start of the text. It is empty if there is none.
Token first_number(std::string_view text, Dialect dialect) {
  const std::size_t point = end_of_digits(text, 0, dialect);
  for (const Decimals& row :
       std::span(decimals).first(text.substr(point).starts_with('.') ? decimals.size() : 0)) {
    if (!text.substr(point).starts_with(row.before)) continue;
    const std::size_t end = end_of_digits(text, point + row.before.size(), dialect);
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
  if (is_digit(first) || first == '.' || dialect.blanks) {
    if (const Token number = first_number(text, dialect); !number.text.empty()) return number;
  }
  if (first == '_' && dialect.blanks) return {Kind::gap, text.substr(0, text.find_first_not_of('_'))};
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
  std::string_view rest = text;
  while (!is_ascii(first) && take_any(rest, superscripts) < superscripts.size()) continue;
  if (rest.size() < text.size())
    return {Kind::exponent, text.substr(0, text.size() - rest.size()), {}, false};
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
  std::string numeral;
  if (token.kind == Kind::exponent) {
    while (!text.empty()) numeral += static_cast<char>('0' + take_any(text, superscripts));
    return numeral;
  }
  const std::size_t point = text.find('.');
  numeral.append(text.substr(0, point)).append(".(");
  const std::string_view period = text.substr(text.ends_with('}') ? text.find('{') : point);
  std::ranges::copy_if(period, std::back_inserter(numeral), is_digit_or_blank);
  return numeral += ')';
}

}  // namespace getting100
