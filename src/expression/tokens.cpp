#include "expression/tokens.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace getting100 {
namespace {

using Kind = Token::Kind;

constexpr auto wide_spaces = std::to_array<std::string_view>({"\u00A0", "\u2009", "\u202F"});

/// LaTeX that only spaces or sizes what follows.
constexpr auto layout_commands = std::to_array<std::string_view>({"\\left", "\\right", "\\,", "\\;", "\\ "});

constexpr auto words = std::to_array<Token>({
    {Kind::sign, "\\times", Operator::times},
    {Kind::sign, "\\cdot", Operator::times},
    {Kind::sign, "\\div", Operator::divide},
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

bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

bool is_ascii(char c) {
  return static_cast<unsigned char>(c) < 0x80;
}

bool drop_any(std::string_view& text, std::span<const std::string_view> prefixes) {
  const auto found =
      std::ranges::find_if(prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
  if (found != prefixes.end()) text.remove_prefix(found->size());
  return found != prefixes.end();
}

void drop_leading_space(std::string_view& text) {
  do {
    while (!text.empty() && is_space(text[0])) text.remove_prefix(1);
  } while (!text.empty() && !is_ascii(text[0]) && drop_any(text, wide_spaces));
}

/// The length of `44`, `4.4`, `.4` or `4.(4)` at the start of the text, or 0.
std::size_t numeral_length(std::string_view text) {
  const auto is_at = [&](std::size_t at, char c) { return at < text.size() && text[at] == c; };
  const auto end_of_digits = [&](std::size_t at) {
    while (at < text.size() && is_digit(text[at])) ++at;
    return at;
  };
  const std::size_t point = end_of_digits(0);
  if (!is_at(point, '.')) return point;
  const bool repeats = is_at(point + 1, '(');
  const std::size_t start = point + (repeats ? 2 : 1);
  const std::size_t end = end_of_digits(start);
  if (end == start || (repeats && !is_at(end, ')'))) return point;
  return repeats ? end + 1 : end;
}

Token first_token(std::string_view text) {
  if (text.empty()) return {Kind::end, text};
  if (const std::size_t length = numeral_length(text); length > 0)
    return {Kind::number, text.substr(0, length)};
  const char first = text[0];
  if (first == '(' || first == '[' || first == '{') return {Kind::open, text.substr(0, 1)};
  if (first == ')' || first == ']' || first == '}') return {Kind::close, text.substr(0, 1)};
  if (text.starts_with("**")) return {Kind::sign, text.substr(0, 2), Operator::power};
  const std::string_view character = is_ascii(first) ? text.substr(0, 1) : first_character(text);
  if (const std::optional<Operator> op = operator_spelled(character)) return {Kind::sign, character, *op};
  for (const Token& word : words) {
    if (text.starts_with(word.text)) return {word.kind, text.substr(0, word.text.size()), word.op};
  }
  const auto is_letter = [](char c) { return lower_case(c) >= 'a' && lower_case(c) <= 'z'; };
  const bool is_word = first == '\\' || is_letter(first);
  return {Kind::unknown,
          is_word ? std::string_view(text.begin(), std::find_if_not(text.begin() + 1, text.end(), is_letter))
                  : character};
}

}  // namespace

Token take_token(std::string_view& rest) {
  do {
    drop_leading_space(rest);
  } while (rest.starts_with('\\') && drop_any(rest, layout_commands));
  const Token token = first_token(rest);
  rest.remove_prefix(token.text.size());
  return token;
}

std::string_view without_space(std::string_view text) {
  drop_leading_space(text);
  for (std::size_t before = 0; before != text.size();) {
    while (is_space(text.back())) text.remove_suffix(1);
    before = text.size();
    for (const std::string_view space : wide_spaces) {
      if (!is_ascii(text.back()) && text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

}  // namespace getting100
