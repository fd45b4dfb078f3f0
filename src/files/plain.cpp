#include "files/plain.hpp"

#include <algorithm>
#include <span>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"

namespace getting100::files {
namespace {

using Arguments = std::vector<std::string_view>;

constexpr std::string_view openers = "[({\"'";
constexpr std::string_view closers = "])}\"'";

[[noreturn]] void refuse_ambiguous(std::string_view word) {
  throw BadRow(quote(word) +
               " is ambiguous: write one number without separators, or separate all numbers alike");
}

/// Whether the word is digits in groups of three, like `1,500`.
bool has_thousands(std::string_view word, char separator) {
  std::size_t at = word.find(separator);
  if (at > 3 || !is_digits(word.substr(0, at)) || word[0] == '0') return false;
  for (; at < word.size(); at += 4) {
    if (word[at] != separator || word.size() < at + 4 || !is_digits(word.substr(at + 1, 3))) return false;
  }
  return true;
}

/// Nearly all rows are digits with the same gap throughout, which no rule below can object to.
bool read_evenly_spaced(std::string_view text, Arguments& numbers) {
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  const std::size_t before = numbers.size();
  std::string_view gap;
  for (const char *at = text.data(), *end = at + text.size(); at != end && is_digit(*at);) {
    const char* const start = at;
    while (at != end && is_digit(*at)) ++at;
    numbers.emplace_back(start, at);
    if (at == end) return true;
    const std::string_view rest(at, end);
    if (gap.empty()) gap = rest.substr(0, rest.starts_with(", ") ? 2 : 1);
    const bool separates = *at == ' ' || *at == ',' || *at == '\t' || *at == ';';
    if (!separates || *at != gap[0] || (gap.size() == 2 && !rest.starts_with(", "))) break;
    at += gap.size();
  }
  numbers.resize(before);
  return false;
}

/// Word processors and web pages put in their own spaces, quotes and arrows.
std::string_view with_plain_signs(std::string_view line, Row& row) {
  if (std::ranges::all_of(line, is_ascii)) return line;
  // Beside ordinary separators, such a space before three digits more likely sets off thousands.
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (!is_digit(line[at - 1]) || is_ascii(line[at])) continue;
    const std::string_view space = first_character(line.substr(at));
    const std::string_view rest = line.substr(at + space.size());
    if (plain_twin(space) == " " && std::min(rest.find_first_not_of("0123456789"), rest.size()) == 3 &&
        line.find_first_of(" \t,;") != npos)
      refuse_ambiguous(line);
  }
  return with_plain_characters(line, row.rewritten.emplace_front());
}

/// What stands between spaces, semicolons, brackets and quotes. It may hold commas.
struct Word {
  std::string_view text;
  int list;  // which pair of brackets or quotes it stands in directly, or 0
};

std::vector<Word> words_of(std::string_view text) {
  std::vector<Word> words;
  std::vector<std::pair<char, int>> open{{'\n', 0}};  // the awaited closer, and its list
  int lists = 0;
  std::size_t start = 0;
  const auto end_word = [&](std::size_t end) {
    const std::string_view word = trimmed(text.substr(start, end - start), ",");
    if (!word.empty()) words.push_back({word, open.back().second});
    start = end + 1;
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == ' ' || c == '\t' || c == '\n' || c == ';' || c == '|') {
      end_word(i);
    } else if (c == open.back().first) {
      end_word(i);
      open.pop_back();
    } else if (const std::size_t kind = openers.find(c);
               kind != npos && (i == start || !is_digit(text[i - 1]))) {
      if (text.substr(start, i + 1 - start) == "c(") start = i;  // as R writes a list
      end_word(i);
      open.emplace_back(closers[kind], ++lists);
    }
  }
  if (open.size() > 1) throw BadRow(quote(text) + " lacks a closing " + open.back().first);
  end_word(text.size());
  return words;
}

/// The last word holds the target, or is it, if `ends_in_target`.
void read_words(std::string_view text, bool ends_in_target, Arguments& arguments) {
  const std::vector<Word> words = words_of(text);
  const std::size_t numbers = words.size() - (ends_in_target && !words.empty() ? 1 : 0);
  const bool has_cells = text.find_first_of(";\t") != npos;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const auto [word, list] = words[i];
    const auto commas = std::ranges::count(word, ',');
    // `7 [4, 6] 24` may open with an id, and `[4, 6] [3, 8]` may be two puzzles.
    if (list != 0 && list != words[0].list && (commas > 0 || list == words[i - 1].list))
      throw BadRow(quote(text) + " has a list after other numbers: expected one list, and any target last");
    const bool is_whole_list = i == 0 && list != 0 && words.size() == 2 && words[1].list != list;
    if (words.size() > 1 && !(is_whole_list && ends_in_target) && has_thousands(word, ','))
      refuse_ambiguous(word);
    // In `1,5;2;3`, the comma may be a decimal point.
    if (commas == 1 && numbers > 1 && i < numbers && !is_whole_list && has_cells) refuse_ambiguous(word);
    for (const std::string_view number : pieces(word, ",")) arguments.push_back(number);
  }
}

/// Between semicolons or tabs, numbers may be written as in Europe.
void refuse_european(std::string_view line, bool has_target) {
  const std::vector<std::string_view> cells = pieces(trimmed(line, " \t;,"), ";\t");
  if (cells.size() < 2) return;
  for (const std::string_view cell : std::span(cells).subspan(has_target && cells.size() == 2 ? 1 : 0)) {
    if (has_thousands(trimmed(cell), ' ')) refuse_ambiguous(trimmed(cell));
  }
  if (has_target && cells.back().find(',') != npos) refuse_ambiguous(trimmed(cells.back()));
}

void read_combine_line(std::string_view line, bool has_target, Arguments& arguments) {
  const std::size_t sign = std::min(line.find_first_of("=:"), line.find("->"));
  if (sign == npos) {
    refuse_european(line, has_target);
    return read_words(line, has_target, arguments);
  }
  if (!has_target) throw BadRow(quote(line) + " holds a target: expected none, because --target gives it");
  Arguments right;
  read_words(line.substr(0, sign), false, arguments);
  read_words(line.substr(sign + (line.substr(sign + 1).starts_with('>') ? 2 : 1)), false, right);
  if (arguments.size() == 1 && right.size() > 1) std::swap(arguments, right);
  if (right.size() != 1)
    throw BadRow(quote(line) + " is ambiguous: expected a single target on one side of the sign");
  arguments.push_back(right[0]);
}

/// As a shell would, with `separators` between words.
Arguments quoted_words(std::string_view line, std::string_view separators, Row& row) {
  Arguments words;
  std::string* word = nullptr;
  char open_quote = '\0';
  for (const char c : line) {
    if (open_quote == '\0' && separators.find(c) != npos) {
      word = nullptr;
      continue;
    }
    if (word == nullptr) words.emplace_back(*(word = &row.rewritten.emplace_front()));
    if (open_quote == '\0' ? c == '"' || c == '\'' : c == open_quote) {
      open_quote = open_quote == '\0' ? c : '\0';
    } else {
      words.back() = *word += c;
    }
  }
  if (open_quote != '\0') throw BadRow(quote(line) + " lacks a closing " + open_quote);
  return words;
}

Arguments read_digit_line(std::string_view line, bool has_target, Row& row) {
  // Commas come last, because DIGITS and OPERATORS may hold them.
  for (const std::string_view separators : {" \t;", " \t;,"}) {
    Arguments words = quoted_words(line, separators, row);
    const bool has_stray_comma = std::ranges::any_of(words, [](auto word) { return word.ends_with(','); });
    if (words.size() == (has_target ? 3 : 2) && !has_stray_comma) return words;
  }
  return quoted_words(line, " \t;", row);
}

}  // namespace

void read_numbers(std::string_view text, Row& row) {
  if (!read_evenly_spaced(text, row.arguments)) read_words(with_plain_signs(text, row), false, row.arguments);
}

void read_plain_line(std::string_view line, const Layout& layout, Row& row) {
  if (layout.is_fill())
    return row.arguments.push_back(trimmed(with_plain_signs(without_comment(line), row), " \t,;\"'"));
  if (layout.is_combine() && read_evenly_spaced(line, row.arguments)) return;
  line = with_plain_signs(without_comment(line), row);
  if (layout.is_combine()) {
    read_combine_line(line, layout.has_target, row.arguments);
  } else {
    row.arguments = read_digit_line(line, layout.has_target, row);
  }
  if (!layout.has_target || row.arguments.empty()) return;
  const std::string_view target = row.arguments.back();
  if (line.find_first_of(";\t") != npos || (target.ends_with(".000") && line.find(',') == npos))
    refuse_point_in_thousands(target);
}

std::string not_utf8(const std::string& what, std::string_view text) {
  return what + " is not UTF-8, in " + quote(trimmed(text, " \n")) +
         ": save the file as UTF-8 (in Excel, as \"CSV UTF-8\")";
}

void refuse_point_in_thousands(std::string_view target) {
  const std::size_t dots = target.rfind("..");
  if (has_thousands(trimmed(target.substr(dots == npos ? 0 : dots + 2), " -"), '.'))
    throw BadRow(quote(target) + " is ambiguous: write it without a thousands separator, or as a fraction");
}

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = line.find('#'); at != npos; at = line.find('#', at + 1)) {
    const std::size_t end = line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", at + 1);
    if (end == at + 1 || end == npos || std::string_view("/!?").find(line[end]) == npos)
      return line.substr(0, at);
  }
  return line;
}

bool is_spaced_comment(std::string_view line) {
  return !is_digit(line[0]) && trimmed(line).starts_with("# ");
}

bool is_blank(std::string_view line) {
  if (!line.empty() && is_digit(line[0])) return false;
  const std::string_view text = trimmed(line, " \t\n,;|\"\x1A\f");
  return text.empty() || text == "sep=" || trimmed(without_comment(line), " \t\"").empty();
}

}  // namespace getting100::files
