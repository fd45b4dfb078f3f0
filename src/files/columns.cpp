#include "files/columns.hpp"

#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

/// More than a template can have, so that longer columns are refused and not cut.
constexpr std::size_t most_lines = 600;

/// `SEND`, `+ M O R E` or `× 4?`, but not `WEEK 3`.
bool is_one_number(std::string_view line) {
  line = trimmed(line, " \t\n");
  if (is_blank(line) || line.find_first_of("+-*/^=<>;_#", 1) != npos || line.find('"') != npos) return false;
  const std::vector<std::string_view> words = pieces(line.substr(first_character(line).size()), " \t");
  const auto is_word = [](std::string_view word) { return std::ranges::count_if(word, is_ascii_letter) > 1; };
  return words.size() <= 1 || std::ranges::none_of(words, is_word);
}

/// A title of one word, such as `Sums`, differs in its letter case from the numbers below it.
bool opens_with_title(std::string_view columns) {
  const auto cases_in = [](std::string_view text) {
    return std::pair(std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z' && c != 'x'; }),
                     std::ranges::any_of(text, [](char c) { return c >= 'A' && c <= 'Z'; }));
  };
  const std::string_view first = columns.substr(0, columns.find('\n'));
  return cases_in(first).first && cases_in(first) != cases_in(columns.substr(first.size()));
}

}  // namespace

std::size_t size_of_columns(Input& input, std::size_t at) {
  std::size_t size = 0;
  std::size_t lines_above_rule = 0;
  bool ends_in_rule = false;
  for (std::size_t lines = 0; lines < most_lines; ++lines) {
    const std::string_view line = input.line_at(at + size);
    if (is_rule(line) ? lines < 2 : !is_one_number(line)) break;
    ends_in_rule = is_rule(line);
    if (ends_in_rule && lines_above_rule == 0) lines_above_rule = lines;
    size += line.size();
  }
  if (lines_above_rule == 0 || ends_in_rule) return 0;
  return lines_above_rule > 2 && opens_with_title(input.text().substr(at, size)) ? 0 : size;
}

}  // namespace getting100::files
