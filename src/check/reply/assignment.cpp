#include "check/reply/assignment.hpp"

#include <algorithm>

#include "check/reply/phrases.hpp"
#include "check/reply/wrappers.hpp"
#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "core/template/symbols.hpp"

namespace getting100 {
namespace {

/// Passes over white space, quotes, Markdown's and LaTeX's marks, and any of `separators`.
void skip_padding(std::string_view& text, std::string_view separators = {}) {
  constexpr std::string_view marks = "\"'`*$\\";
  const auto is_padding = [&](char c) {
    return is_ascii_space(c) || marks.find(c) != std::string_view::npos ||
           separators.find(c) != std::string_view::npos;
  };
  do {
    text = {std::ranges::find_if_not(text, is_padding), text.end()};
  } while (!separators.empty() && (take_phrase(text, "and") || take_phrase(text, "quad") ||
                                   take_phrase(text, "- ") || take_phrase(text, "• ")));
}

std::optional<std::string_view> take_value(std::string_view& text) {
  const auto end_of_digits = [&](std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size());
  };
  const std::size_t start = text.starts_with('-') ? 1 : 0;
  std::size_t end = end_of_digits(start);
  if (end == start) return std::nullopt;
  // The whole part of a mixed number.
  if (text.substr(end).starts_with(' ') && text.substr(end_of_digits(end + 1)).starts_with('/'))
    end = end_of_digits(end + 1);
  if (end + 1 < text.size() && (text[end] == '.' || text[end] == '/') && is_digit(text[end + 1]))
    end = end_of_digits(end + 1);
  const std::string_view value = text.substr(0, end);
  text.remove_prefix(end);
  return value;
}

}  // namespace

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
    const std::optional<std::string_view> value = take_value(text);
    if (!value || (!text.empty() && is_ascii_letter(text[0]))) return std::nullopt;
    assignments.push_back({symbol->text, *value});
  }
  if (assignments.empty()) return std::nullopt;
  return assignments;
}

}  // namespace getting100
