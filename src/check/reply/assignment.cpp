#include "check/reply/assignment.hpp"

#include <algorithm>

#include "check/reply/phrases.hpp"
#include "check/reply/wrappers.hpp"
#include "core/expression/characters.hpp"
#include "core/expression/tokens.hpp"
#include "core/runtime/text.hpp"
#include "core/template/symbols.hpp"

namespace getting100 {
namespace {

/// Passes over white space, quotes, Markdown's and LaTeX's marks, and any of `separators`.
void skip_padding(std::string_view& text, std::string_view separators = {}) {
  constexpr std::string_view marks = "\"'`*$\\";
  const auto starts_with_padding = [&] {
    std::string_view rest = text;
    if (text.empty() || (text[0] == '\\' && take_token(rest).kind == Token::Kind::fraction)) return false;
    return is_ascii_space(text[0]) || marks.find(text[0]) != std::string_view::npos ||
           separators.find(text[0]) != std::string_view::npos;
  };
  do {
    while (starts_with_padding()) text.remove_prefix(1);
  } while (!separators.empty() && (take_phrase(text, "and") || take_phrase(text, "quad") ||
                                   take_phrase(text, "- ") || take_phrase(text, "• ")));
}

/// Takes tokens of these kinds off the front, if the text starts with just those.
bool take_tokens(std::string_view& text, std::initializer_list<Token::Kind> kinds) {
  std::string_view rest = text;
  const auto is_next = [&](Token::Kind kind) {
    return take_token(rest, {.mixed_numbers = true}).kind == kind;
  };
  if (!std::ranges::all_of(kinds, is_next)) return false;
  text = rest;
  return true;
}

/// `2/3`, `½` or `\frac{2}{3}`.
bool take_fraction(std::string_view& text) {
  using enum Token::Kind;
  if (take_tokens(text, {vulgar_fraction}) ||
      take_tokens(text, {fraction, open, number, close, open, number, close}))
    return true;
  std::string_view rest = text;
  if (!take_tokens(rest, {number}) || !drop_prefix(rest, "/") || rest.starts_with(' ') ||
      !take_tokens(rest, {number}))
    return false;
  text = rest;
  return true;
}

}  // namespace

std::optional<std::string_view> take_value(std::string_view& text, ValueForms forms) {
  std::string_view rest = text;
  drop_prefix(rest, "-");
  if (rest.empty() || is_ascii_space(rest[0])) return std::nullopt;
  if (forms == ValueForms::decimal || !take_fraction(rest)) {
    if (!take_tokens(rest, {Token::Kind::number})) return std::nullopt;
    if (forms == ValueForms::mixed_number && !trimmed(rest).starts_with('\n')) take_fraction(rest);
  }
  const std::string_view value = text.substr(0, text.size() - rest.size());
  text = rest;
  return value;
}

std::optional<std::vector<Assignment>> read_assignments(std::string_view text) {
  using templates::first_symbol, templates::Symbol;
  constexpr std::string_view separators = ",;.{}[]()";
  std::vector<Assignment> assignments;
  for (skip_padding(text, separators); !text.empty(); skip_padding(text, separators)) {
    const std::optional<Symbol> symbol = first_symbol(text);
    if (!symbol || !(symbol->is_letter() || symbol->text == "?")) return std::nullopt;
    text.remove_prefix(symbol->text.size());
    skip_padding(text);
    if (!(drop_prefix(text, "=") || drop_prefix(text, ":"))) return std::nullopt;
    skip_padding(text);
    const std::optional<std::string_view> value = take_value(text, ValueForms::mixed_number);
    if (!value || (!text.empty() && is_ascii_letter(text[0]))) return std::nullopt;
    assignments.push_back({symbol->text, *value});
  }
  if (assignments.empty()) return std::nullopt;
  return assignments;
}

}  // namespace getting100
