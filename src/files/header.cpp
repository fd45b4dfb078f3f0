#include "files/header.hpp"

#include <algorithm>
#include <array>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "core/runtime/unicode.hpp"
#include "files/list_marker.hpp"
#include "files/number_forms.hpp"
#include "files/plain.hpp"
#include "getting100/error.hpp"
#include "getting100/template_shape.hpp"

namespace getting100::files {
namespace {

using Names = std::vector<std::string>;
using Fit = Header::Fit;

constexpr auto result_names = std::to_array<std::string_view>({"result", "sum", "total", "answer", "value"});
constexpr auto column_names = std::to_array<std::string_view>(
    {"id", "index", "target", "goal", "numbers", "nums", "digits", "operators", "ops"});
constexpr auto vague_names = std::to_array<std::string_view>({"puzzle", "puzzles"});
constexpr auto list_names =
    std::to_array<std::string_view>({"numbers", "nums", "puzzle", "puzzles", "input"});
constexpr auto target_words = std::to_array<std::string_view>({"all", "max", "min"});

std::ptrdiff_t count_filled(const Names& names) {
  return std::ssize(names) - std::ranges::count(names, "");
}

std::string_view without_number(std::string_view name) {
  return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

/// Whether the names form a series, such as `a, b, c`, `card 1, card 2` or `first, second`. The columns of a
/// series are all of one kind, so none of them is an id or an index.
bool is_series(std::span<const std::string> names) {
  constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string_view name = names[i];
    const std::string_view other = names[i == 0 ? names.size() - 1 : i - 1];
    const bool is_ordinal =
        i < ordinals.size() && is_same_name(name.substr(0, name.find_first_of(" _")), ordinals[i]);
    const bool is_letter = name.size() == 1 && other.size() == 1 && (i == 0 || name[0] == other[0] + 1);
    const bool is_numbered = without_number(name) != name && without_number(name) == without_number(other);
    if (!is_ordinal && !is_letter && !is_numbered) return false;
  }
  return true;
}

/// Translates a header into the names that FieldMap knows: `a,b,result` becomes `n1,n2,target`, and
/// `tiles,sum` becomes `numbers,target`. Any other header stays as it is.
Names with_our_names(Names names, const Layout& layout) {
  if (!layout.is_combine() || !layout.has_target || layout.naming_option()) return names;
  const auto numbers = static_cast<std::size_t>(std::max<std::ptrdiff_t>(count_filled(names) - 1, 0));
  if (numbers == 0 || !is_any_of(names[numbers], result_names)) return names;
  if (numbers == 1 ? is_any_of(names[0], column_names) : !is_series(std::span(names).first(numbers)))
    return names;
  for (std::size_t i = 0; i < numbers; ++i) names[i] = numbers == 1 ? "numbers" : 'n' + std::to_string(i + 1);
  names[numbers] = "target";
  return names;
}

bool starts_with_letter(std::string_view word) {
  const CharacterKind kind = kind_of_character(word);
  return kind == CharacterKind::lower_case_letter || kind == CharacterKind::other_letter;
}

/// Whether the line is a template even without the signs that titles have too: the hyphen of `Warm-up`,
/// the colon of `Topic: sums`, and marks at the end. `SEND + MORE - MONEY` is one.
bool is_template_beyond_doubt(std::string_view line) {
  if (line.find_first_of("=<>\\") != npos || line.find(" _ ") != npos) return true;
  std::string joined(trimmed(line, " \t\n,;\"'*!?:."));
  for (std::size_t at = 0; (at = joined.find(": ", at)) != npos; ++at) {
    if (joined[at - 1] != ' ') joined[at] = '-';
  }
  joined = separated(pieces(joined, "-"), "", [](std::string_view piece) { return trimmed(piece); });
  if (std::ranges::all_of(joined, [](char c) { return is_digit(c) || is_ascii_letter(c); })) return false;
  try {
    return !shape_of({joined}).lines.empty();
  } catch (const RuleError&) {
    return true;  // it can be read, and only lacks an option
  } catch (const InputError&) {
    return false;
  }
}

/// Whether the words are `0 1 2 ...`, as pandas names columns that were given no names.
bool counts_from_zero(const std::vector<std::string_view>& names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] != std::to_string(i)) return false;
  }
  return names.size() > 1;
}

}  // namespace

Header header_of(std::string_view lines, const Layout& layout, bool is_given) {
  Header best;
  Cells cells;
  for (const char delimiter : {',', '\t', ';', '|', ' ', Sheet::no_delimiter}) {
    const auto [size, end] = cells.read(lines, delimiter);
    if (end != Cells::End::complete || (cells.size() < 2 && delimiter != Sheet::no_delimiter)) continue;
    const Names names = cells.names();
    const bool has_several = count_filled(names) > 1;
    if (delimiter == ' ' && (!is_given || count_filled(names) < std::ssize(names))) continue;
    const bool is_padded = names.front() != cells[0] || names.back() != cells[cells.size() - 1];
    Sheet sheet(names, delimiter, layout, is_padded);
    Fit fit = has_several ? Fit::all_names : Fit::lone_name;
    if (sheet.fields().lacks_any()) {
      sheet = Sheet(with_our_names(names, layout), delimiter, layout, is_padded);
      fit = has_several && !sheet.fields().sources().empty() ? Fit::some_names : Fit::none;
    }
    // Under a game, `puzzles` alone would do as a header. But `Puzzles, week 3` may be a title, above plain
    // lines that hold their targets.
    if (fit > Fit::some_names && layout.has_default_target && !is_given && !layout.naming_option() &&
        sheet.fields().sources().size() == 1 &&
        is_any_of(names[sheet.fields().sources()[0].position], vague_names))
      fit = has_several ? Fit::some_names : Fit::none;
    if (fit > best.fit) best = {fit, size, std::move(sheet)};
  }
  return best;
}

Sheet numbered_sheet(std::string_view lines, const Layout& layout) {
  Cells cells;
  const auto sheet_with = [&](char delimiter) {
    cells.read(lines, delimiter);
    Names names;
    while (names.size() < cells.size()) names.push_back(std::to_string(names.size() + 1));
    return Sheet(std::move(names), delimiter, layout);
  };
  // Commas come last, because a cell may hold them.
  for (const bool needs_puzzle : {true, false}) {
    for (const char delimiter : {'\t', ';', '|', ','}) {
      Sheet sheet = sheet_with(delimiter);
      if (cells.size() > 1 && !sheet.fault() && (!needs_puzzle || sheet.is_puzzle(lines, cells)))
        return sheet;
    }
  }
  return sheet_with(Sheet::no_delimiter);
}

bool is_numbered_by_pandas(std::string_view line) {
  if (line.starts_with('|')) line.remove_prefix(1);
  const std::size_t index = std::min(line.find_first_of(",;|\t"), line.size());
  return std::ranges::none_of(line.substr(0, index), is_digit) &&
         counts_from_zero(pieces(line.substr(index), ",;|\t\n\" "));
}

bool may_be_numbered_with_spaces(std::string_view line) {
  return line.starts_with("  ") && counts_from_zero(pieces(line, " \n"));
}

bool leaves_index_unnamed(std::string_view line, std::string_view row, const Layout& layout) {
  if (is_blank(line) || line.find_first_of(",;|\t") != npos) return false;
  const std::vector<std::string_view> names = pieces(line, " \n");
  const std::vector<std::string_view> words = pieces(row, " \n");
  if (words.size() <= names.size()) return false;
  const std::string_view index = words[0];

  // Printed, the columns are aligned on the right, and the index stands left of the first name. So does the
  // first number of a wide cell, but pandas puts two spaces between columns, and R only one between names.
  const auto index_end = static_cast<std::size_t>(index.data() - row.data()) + index.size();
  if (count_characters(line) == count_characters(row) && index_end <= line.find_first_not_of(' ')) {
    const bool is_as_in_r = names.size() > 1 && trimmed(line).find("  ") == npos;
    if (words.size() == names.size() + 1 || row.substr(index_end).starts_with("  ") || is_as_in_r ||
        index == "0" || index == "1")
      return true;
  }
  // Written to a file, each row has one word more than the header, whose names are each for one number.
  if (words.size() != names.size() + 1) return false;
  const auto is_quoted = [](std::string_view word) { return word.starts_with('"') && word.ends_with('"'); };
  if (is_quoted(index) && std::ranges::all_of(names, is_quoted)) return true;
  if (names.size() > 2 && is_series(Names(names.begin(), names.end() - 1))) return true;
  const auto holds_list = [](std::string_view name) { return is_any_of(trimmed(name, "\""), list_names); };
  const bool is_list_and_result = names.size() == 2 && is_any_of(trimmed(names[1], "\""), result_names);
  return layout.is_combine() && std::ranges::none_of(names, holds_list) && !is_list_and_result &&
         names_plain_line(line, layout);
}

bool could_be_title(std::string_view line, const Layout& layout) {
  if (is_numbered_by_pandas(line)) return true;
  std::string room;
  line = with_plain_characters(without_list_marker(without_comment(line)), room);
  if (layout.is_fill() && is_template_beyond_doubt(line)) return false;
  int numbers = 0;
  int words = 0;
  for (const std::string_view word : pieces(line, " \t\n,;|[]()\"'=<>*")) {
    const bool is_date = pieces(word, "-/.").size() == 3 && is_digit(word[0]) && word.find("..") == npos &&
                         word.find("e-") == npos;
    if (card_number(word) || is_missing_value(word) || trimmed(word, "+-*/^:xX").empty() ||
        is_any_of(trimmed(word, ":-"), target_words))
      continue;
    if (starts_with_letter(word) || is_date) {
      ++words;
    } else if (std::ranges::any_of(word, is_digit)) {
      ++numbers;
    }
  }
  // A rule of dashes may stand under a title.
  return words > 0 ? numbers <= words : !layout.is_fill() && trimmed(line, "-=_* \t\n").empty();
}

bool names_plain_line(std::string_view line, const Layout& layout) {
  Names names;
  for (const std::string_view name : pieces(line, line.find_first_of(",;\t|") == npos ? " \n" : ",;\t|\n")) {
    if (!trimmed(name, " \"#").empty()) names.emplace_back(trimmed(name, " \"#"));
  }
  // An empty first name is that of an index. A bar before the first cell is only the edge of a table.
  if (line.starts_with('|')) line.remove_prefix(1);
  if (names.size() < 2 || trimmed(line, " \"#").find_first_of(",;\t|") == 0) return false;
  const FieldMap fields(with_our_names(names, layout), layout);
  const std::vector<FieldMap::Source>& sources = fields.sources();
  if (sources.size() == names.size()) return std::ranges::is_sorted(sources, {}, &FieldMap::Source::position);
  if (sources.size() == 1 && sources[0].role == Role::target && sources[0].position + 1 == names.size())
    names.pop_back();
  return is_series(names);
}

bool may_name_columns(std::string_view line, std::string_view row, const Layout& layout) {
  const std::vector<std::string_view> words = pieces(line, " \t\n,;|\"#");
  const auto is_known = [](std::string_view word) {
    return is_any_of(word, column_names) || is_numbered_column(word);
  };
  // A comment, or a title above templates, is suspect only if it has a word such as `id` or `target`.
  if (std::ranges::none_of(words, is_known) && (is_blank(line) || layout.is_fill())) return false;

  Cells cells;
  for (const char delimiter : {',', '\t', ';', '|'}) {
    cells.read(line.substr(line.find_first_not_of("# ")), delimiter, !is_blank(line));
    const Names names = cells.names();
    cells.read(row, delimiter);
    // R writes no name for the column of row names, so its header is one cell short.
    if (names.size() > 1 && names.size() + 1 == cells.size() && is_series(names)) return true;
    if (cells.size() < 2 || count_filled(names) < (names.size() == cells.size() ? 2 : 3)) continue;
    return !names_plain_line(line, layout);
  }
  // With only spaces between them, most words must look like names: `id a b target`.
  const auto names = std::ranges::count_if(words, [&](std::string_view word) {
    return is_known(word) || (without_number(word).size() == 1 && is_ascii_letter(word[0]));
  });
  return names > 1 && 2 * names > std::ssize(words) && !names_plain_line(line, layout);
}

}  // namespace getting100::files
