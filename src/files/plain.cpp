#include "files/plain.hpp"

#include <algorithm>
#include <compare>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "files/list_marker.hpp"

namespace getting100::files {
namespace {

using Arguments = std::vector<std::string_view>;

constexpr std::string_view openers = "[({\"'";
constexpr std::string_view closers = "])}\"'";

bool is_gap(char c) {
  return c == ' ' || c == ',' || c == ';' || c == '|' || c == '\t' || c == '\n';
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

/// The fast path. Nearly all rows are digits with the same gap throughout, and no rule below could object to
/// those. For any other text it adds nothing, and returns false.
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

/// What stands between two words. A gap that compares greater divides more strongly: a tab more than a comma,
/// and any gap outside brackets more than one inside.
struct Gap {
  enum class Sign : std::uint8_t { space, comma, semicolon, bar, tab };

  int height = 0;  // 0 outside all brackets and quotes, -1 within one pair, and so on
  Sign sign = Sign::space;

  auto operator<=>(const Gap&) const = default;
};

struct Word {
  std::string_view text;
  Gap gap;         // before it
  bool is_joined;  // to the word before it, by nothing but a comma
};

/// The separator in the text before a word. Beside another separator, a tab is only padding. Throws BadRow if
/// a separator is doubled or opens the line, since a cell is then empty.
Gap::Sign sign_in(std::string_view gap, bool is_first, std::string_view line) {
  constexpr std::string_view signs = " ,;|\t";
  std::size_t at = gap.find_first_of(",;|");
  if (at == npos) at = gap.find('\t');
  if (at == npos) return Gap::Sign::space;
  const bool is_layout = gap[at] == '|' || (gap[at] == '\t' && trimmed(line).find('\t') == npos);
  if (is_first ? !is_layout : gap.find(gap[at], at + 1) != npos)
    throw BadRow(quote(line) + " has an empty cell before a number: fill it in, or close the gap");
  return static_cast<Gap::Sign>(signs.find(gap[at]));
}

std::vector<Word> words_of(std::string_view text) {
  std::vector<Word> words;
  std::string awaited;  // the closers of the open brackets and quotes
  std::size_t least_open = 0;
  std::size_t gap_start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (awaited.ends_with(text[at])) {
      awaited.pop_back();
      least_open = std::min(least_open, awaited.size());
    } else if (const std::size_t kind = openers.find(text[at]); kind != npos) {
      awaited += closers[kind];
    } else if (!is_gap(text[at]) && !text.substr(at).starts_with("c(")) {  // R writes a list so
      const std::size_t start = at;
      while (at + 1 < text.size() && !is_gap(text[at + 1]) && !awaited.ends_with(text[at + 1])) ++at;
      const std::string_view gap = text.substr(gap_start, start - gap_start);
      words.push_back({text.substr(start, at + 1 - start),
                       {-static_cast<int>(least_open), sign_in(gap, words.empty(), text)},
                       gap == ","});
      gap_start = at + 1;
      least_open = awaited.size();
    }
  }
  if (!awaited.empty()) throw BadRow(quote(text) + " lacks a closing " + awaited.back());
  return words;
}

/// Refuses a run of words, joined by commas, that as a whole is a number in groups of three: `1,500` or
/// `-12,000.5`, but not `25,50,100`.
void refuse_commas_in_thousands(const std::vector<Word>& words) {
  for (auto first = words.begin(), end = first; first != words.end(); first = end) {
    end = std::find_if_not(first + 1, words.end(), [](const Word& word) { return word.is_joined; });
    const std::string_view run(first->text.begin(), end[-1].text.end());
    if (has_thousands(trimmed(run.substr(0, run.find('.')), "+-"), ',')) refuse_ambiguous(run);
  }
}

/// Adds the words to the arguments. NUMBERs must be divided alike, since `7,4 6,24` may open with an id, and
/// `1,5;2;3` may have a decimal comma. Only a target may be set apart by a stronger gap. Returns whether the
/// last word is set apart so.
bool read_words(std::string_view text, bool may_end_in_target, Arguments& arguments) {
  const std::vector<Word> words = words_of(text);
  const auto is_unlike = [&](const Word& word) {
    return word.gap.height == words[1].gap.height && !word.is_joined;
  };
  if (words.size() > 2 && std::any_of(words.begin() + 1, words.end(), is_unlike))
    refuse_commas_in_thousands(words);
  bool is_set_apart = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    arguments.push_back(words[i].text);
    if (i == 0 || words[i].gap == words[1].gap) continue;
    // `50,2,8 17` is how the command line takes a list.
    const bool ends_list = words[1].gap == Gap{0, Gap::Sign::comma} && words[i].gap == Gap{};
    is_set_apart = may_end_in_target && i + 1 == words.size() && (words[i].gap > words[1].gap || ends_list);
    if (!is_set_apart)
      throw BadRow(quote(trimmed(text)) +
                   " is ambiguous: expected numbers that are all separated alike, with no id before them and "
                   "no decimal comma");
  }
  return is_set_apart;
}

/// Returns whether the line says which word is its target.
bool read_combine_line(std::string_view line, bool has_target, Arguments& arguments) {
  const std::size_t sign = std::min(line.find_first_of("=:"), line.find("->"));
  if (sign == npos) return read_words(line, has_target, arguments);
  if (!has_target) throw BadRow(quote(line) + " holds a target: expected none, because --target gives it");
  Arguments right;
  read_words(trimmed(line.substr(0, sign)), false, arguments);
  read_words(trimmed(line.substr(sign + (line.substr(sign + 1).starts_with('>') ? 2 : 1)), " \t,;"), false,
             right);
  if (arguments.size() == 1 && right.size() > 1) std::swap(arguments, right);
  if (right.size() != 1)
    throw BadRow(quote(line) + " is ambiguous: expected a single target on one side of the sign");
  arguments.push_back(right[0]);
  return true;
}

/// Cuts the line into words at `separators`, and obeys quotes as a shell does.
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

/// The target `024` is 24. But at the end of `25 40 1 024`, it may be the last group of a number.
void refuse_last_group(std::string_view line, const Row& row) {
  const std::string_view last = row.arguments.back();
  if (last[0] != '0' || last.size() != 3 || !is_digits(last) || row.arguments.size() <= 3) return;
  if (row.target != Row::Target::unmarked || line.find_first_of(";|\t") != npos) return;
  throw BadRow(quote(last) + " may be the target, or follow a thousands separator: put = before the target");
}

/// Columns keep their spaces, which set the digits in their places. Comments go, and so do the empty cells
/// that a spreadsheet adds to each line. A list marker gives way to spaces.
std::string_view tidied_columns(std::string_view lines, Row& row) {
  std::string& tidied = row.rewritten.emplace_front();
  for (std::string_view line : pieces(lines, "\n")) {
    line = without_comment(line);
    if (line.find('=') == npos) line = line.substr(0, line.find_last_not_of(" \t,;") + 1);
    if (!tidied.empty()) {
      tidied.append("\n").append(line);
      continue;
    }
    // Above `+ 2. 5`, the `1.` of `1. 5` is part of a decimal.
    const std::string_view number = without_list_marker(line);
    const std::string_view marker(line.begin(), number.begin());
    const bool is_decimal = marker.find('.') != npos && number.find('.') == npos &&
                            std::ranges::count(lines, '.') > 1 && is_digit(trimmed(marker)[0]);
    tidied = is_decimal ? std::string(line) : std::string(count_characters(marker), ' ').append(number);
  }
  return tidied;
}

}  // namespace

std::string_view with_plain_signs(std::string_view line, Row& row) {
  if (std::ranges::all_of(line, is_ascii)) return line;
  // In a line with ordinary separators too, a no-break or thin space before three digits probably sets off
  // thousands.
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

void read_numbers(std::string_view text, Row& row) {
  if (!read_evenly_spaced(text, row.arguments)) read_words(with_plain_signs(text, row), false, row.arguments);
}

void read_plain_line(std::string_view line, const Layout& layout, Row& row) {
  if (layout.is_fill() && line.find('\n') != npos) return row.arguments.push_back(tidied_columns(line, row));
  if (!layout.is_fill()) row.target = layout.has_target ? Row::Target::unmarked : Row::Target::absent;
  if (layout.is_combine() && read_evenly_spaced(line, row.arguments)) return refuse_last_group(line, row);
  line = without_list_marker(without_comment(line));
  refuse_doubtful_marker(line);
  line = with_plain_signs(line, row);
  if (layout.is_fill()) return row.arguments.push_back(trimmed(line, " \t,;\"'"));
  if (!layout.is_combine()) {
    row.arguments = read_digit_line(line, layout.has_target, row);
  } else if (read_combine_line(line, layout.has_target, row.arguments)) {
    row.target = Row::Target::marked;
  }
  if (!layout.has_target || row.arguments.empty()) return;
  if (layout.is_combine()) refuse_last_group(line, row);
  const std::string_view target = row.arguments.back();
  if (line.find_first_of(";\t") != npos || (target.ends_with('0') && line.find(',') == npos))
    refuse_point_in_thousands(target);
}

std::string not_utf8(const std::string& what, std::string_view text) {
  return what + " is not UTF-8, in " + quote(trimmed(text, " \n")) +
         ": save the file as UTF-8 (in Excel, as \"CSV UTF-8\")";
}

std::string lines_taken_along(std::string_view row) {
  const std::ptrdiff_t below = std::ranges::count(trimmed(row, " \t\n"), '\n');
  return below == 0 ? "" : ", and takes the " + count_and_noun(below, "line") + " below with it";
}

void refuse_ambiguous(std::string_view word) {
  throw BadRow(quote(word) +
               " is ambiguous: write one number without separators, or separate all numbers alike");
}

void refuse_point_in_thousands(std::string_view word) {
  if (word.size() < 5 || word[word.size() - 4] != '.') return;
  const std::size_t dots = word.rfind("..");
  if (has_thousands(trimmed(word.substr(dots == npos ? 0 : dots + 2), " -+"), '.'))
    throw BadRow(quote(word) + " is ambiguous: write it without a thousands separator, or as a fraction");
}

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = line.find('#'); at != npos; at = line.find('#', at + 1)) {
    const std::size_t end = line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", at + 1);
    if (end == at + 1 || end == npos || std::string_view("/!?").find(line[end]) == npos)
      return line.substr(0, at);
  }
  return line;
}

bool is_markdown_layout(std::string_view line) {
  if (line.starts_with("```")) return std::ranges::all_of(trimmed(line, "` \n"), is_ascii_letter);
  return line.find_first_not_of("|-:+ \t\n") == npos && line.find('|') != npos &&
         (line.find("--") != npos || line.find(":-") != npos || line.find("-:") != npos ||
          line.find("|-|") != npos);
}

bool is_plainly_comment(std::string_view line) {
  return !is_digit(line[0]) && (trimmed(line).starts_with("# ") || is_markdown_layout(line));
}

bool is_blank(std::string_view line) {
  if (!line.empty() && is_digit(line[0])) return false;
  const std::string_view text = trimmed(line, " \t\n,;|\"\x1A\f");
  return text.empty() || text == "sep=" || is_plainly_comment(line) ||
         trimmed(without_comment(line), " \t\"").empty();
}

}  // namespace getting100::files
