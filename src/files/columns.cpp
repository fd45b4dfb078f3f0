#include "files/columns.hpp"

#include <algorithm>
#include <utility>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "core/runtime/unicode.hpp"
#include "core/template/statements.hpp"
#include "files/header.hpp"
#include "files/list_marker.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

/// How far to look for a rule. Half of this is more than a template can have, so that columns that are too
/// long are refused whole.
constexpr std::size_t most_lines = 1200;

/// Also a rule with something beside it, such as `+----`, which the reader of columns will refuse.
bool holds_rule(std::string_view line) {
  line = trimmed(without_comment(line), " \t\n,;");
  return is_rule(trimmed(line, "+")) || (line.find("---") != npos && line.find('"') == npos);
}

/// Whether the line is a row by itself: it has a relation between two sides or a condition, or it is in
/// quotes.
bool is_whole_row(std::string_view line, const Layout& layout) {
  if (holds_rule(line)) return false;
  std::string room;
  line = with_plain_characters(without_comment(line), room);
  if (line.find('"') != npos || templates::has_condition(line)) return true;
  if (trimmed(line, " \t\n=").find_first_of("=<>\\") != npos) return true;
  // A co-process is run under `--header 0`, and must not wait after a template such as `1 _ 2 _ 3`.
  return layout.header == 0U && trimmed(line, " \t\n+-*/^_").find_first_of("+-*/^ ") != npos &&
         trimmed(line, " \t\n+-*/^_").find_first_of("+-*/^_") != npos;
}

/// Whether the text has letters in lower case, and whether it has others. An `x` may be a sign.
std::pair<bool, bool> cases_in(std::string_view text) {
  std::pair cases(false, false);
  for (; !text.empty(); text.remove_prefix(first_character(text).size())) {
    const CharacterKind kind = kind_of_character(text);
    cases.first = cases.first || (kind == CharacterKind::lower_case_letter && text[0] != 'x');
    cases.second = cases.second || kind == CharacterKind::other_letter;
  }
  return cases;
}

/// Whether the first line is a title or a header, and no number. A title of one word, such as `Sums`,
/// differs in its letter case from the numbers below it.
bool opens_with_title(std::string_view columns, const Layout& layout) {
  const std::string_view line = columns.substr(0, columns.find('\n') + 1);
  const std::string_view first = without_list_marker(trimmed(without_comment(line), " \t\n,;"));
  if (!could_be_title(line, layout)) return false;
  if (header_of(line, layout).fit > Header::Fit::some_names) return true;
  const std::vector<std::string_view> words = pieces(first, " \t");
  const auto is_word = [](std::string_view word) {
    return count_characters(word) > 1 && !std::ranges::any_of(word, is_digit);
  };
  if (words.size() > 1 && count_characters(words[0]) > 1 && std::ranges::any_of(words, is_word) &&
      first.find_first_of("+*×") == npos)
    return true;
  return cases_in(first).first && cases_in(first) != cases_in(columns.substr(line.size()));
}

}  // namespace

ColumnLines find_columns(Input& input, std::size_t at, const Layout& layout) {
  std::size_t size = 0;
  std::size_t lines = 0;
  std::size_t above_rule = npos;
  for (; above_rule != npos || lines < most_lines; ++lines) {
    const std::string_view line = input.line_at(at + size);
    // Straight under the first rule stands the total, whatever it looks like.
    const bool is_total = above_rule != npos && above_rule > 1 && lines == above_rule + 1;
    if (line.empty() || is_blank(line) || (!is_total && is_whole_row(line, layout))) break;
    if (above_rule == npos && holds_rule(line)) above_rule = lines;
    size += line.size();
  }
  if (above_rule == npos) return {0, lines == most_lines ? lines / 2 : std::max<std::size_t>(lines, 1)};
  if (above_rule > 2 && opens_with_title(input.text().substr(at, size), layout)) return {};
  return {size};
}

}  // namespace getting100::files
