#include "batch/read/opening.hpp"

#include <algorithm>
#include <array>

#include "batch/read/json_cutter.hpp"
#include "batch/read/plain.hpp"
#include "support/text.hpp"

namespace getting100::batch {
namespace {

using Names = std::vector<std::string>;

/// A header begins within this many bytes.
constexpr std::size_t longest_opening = 64 << 10;
constexpr std::array delimiters{',', '\t', ';', '|', Sheet::no_delimiter};

bool starts_with_letter(std::string_view text) {
  // Past ASCII, all but the blocks of spaces, signs and full-width digits pass for letters.
  const auto first = static_cast<unsigned char>(text.empty() ? ' ' : lower_case(text[0]));
  return (first >= 'a' && first <= 'z') || (first >= 0xC3 && first != 0xE2 && first != 0xEF);
}

bool opens_with_word(std::string_view line) {
  line = trimmed(line, " \t,;\"'");
  return starts_with_letter(line) && starts_with_letter(line.substr(first_character(line).size()));
}

/// `,0,1,2` or `id,0,1,2`: pandas numbers its columns, after that of the index.
bool numbers_its_columns(std::string_view line) {
  const std::vector<std::string_view> names =
      pieces(line.substr(std::min(line.find_first_of(",;\t"), line.size())), ",;\t\n\"");
  std::size_t numbered = 0;
  while (numbered < names.size() && names[numbered] == std::to_string(numbered)) ++numbered;
  const std::string_view index = trimmed(line.substr(0, line.find_first_of(",;\t")), "\"");
  return (index.empty() || opens_with_word(index)) && numbered > 1 && numbered == names.size();
}

/// More numbers than words and dates: so has `1 two 3`, a bad row, but not `24 game`, which may be a title.
bool is_mostly_numbers(std::string_view line) {
  if (numbers_its_columns(line)) return false;
  int lead = 0;
  for (const std::string_view word : pieces(without_comment(line), " \t\n,;|[]()\"")) {
    const bool is_date = pieces(word, "-/").size() == 3 && word.find("..") == npos;
    const std::string_view past_signs =
        word.substr(std::min(word.find_first_not_of("+-*/^xX×÷"), word.size()));
    if (is_date || starts_with_letter(past_signs) || std::ranges::count_if(past_signs, is_letter) > 1) {
      --lead;
    } else if (!starts_with_letter(word) && std::ranges::any_of(word, is_digit)) {
      ++lead;
    }
  }
  return lead > 0;
}

std::size_t filled(const Names& cells) {
  return static_cast<std::size_t>(
      std::ranges::count_if(cells, [](const std::string& cell) { return !cell.empty(); }));
}

/// A lone name like `Puzzles` may be a title, and so may a line with only some of the names.
enum class Fit : std::uint8_t { none, some_names, one_name, certain, undecided };

struct Header {
  Fit fit = Fit::none;
  std::size_t size = 0;
  std::optional<Sheet> sheet{};
};

/// The first row of `lines` as a header, under the delimiter that suits it best.
Header header_of(std::string_view lines, bool is_all, const Layout& layout) {
  Header best;
  Cells cells;
  for (const char delimiter : delimiters) {
    const auto [size, end] = cells.read(lines, delimiter);
    if (end == Cells::End::in_quotes && !is_all) return {Fit::undecided};
    if (end != Cells::End::complete || cells.size() < (delimiter == Sheet::no_delimiter ? 1 : 2)) continue;
    Sheet sheet(cells.all(), delimiter, layout);
    const bool has_several = filled(sheet.header()) > 1;
    const Fit fit = !sheet.fields().lacks_any() ? (has_several ? Fit::certain : Fit::one_name)
                    : has_several && !sheet.fields().sources().empty() ? Fit::some_names
                                                                       : Fit::none;
    if (fit > best.fit) best = {fit, size, std::move(sheet)};
    if (fit == Fit::certain) break;
  }
  return best;
}

/// `a, b, c`, `card 1, card 2` or `first, second`: the names of numbers alike, and of no id or index.
bool is_series(const Names& names) {
  constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"};
  const auto stem = [](std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
  };
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string_view name = names[i];
    const std::string_view other = names[i == 0 ? names.size() - 1 : i - 1];
    const bool is_ordinal =
        i < ordinals.size() && is_same_name(name.substr(0, name.find_first_of(" _")), ordinals[i]);
    const bool is_letter = name.size() == 1 && other.size() == 1 && (i == 0 || name[0] == other[0] + 1);
    const bool is_numbered = stem(name) != name && stem(name) == stem(other);
    if (!is_ordinal && !is_letter && !is_numbered) return false;
  }
  return true;
}

/// Unknown names over the columns of `row` are harmless only if they say that it is a plain line.
/// Nothing if `line` is no such header.
std::optional<bool> heads_plain_lines(std::string_view line, std::string_view row, const Layout& layout) {
  constexpr std::array results{"result", "sum", "total", "answer", "value"};
  if (is_mostly_numbers(line)) return std::nullopt;
  Cells cells;
  for (const char delimiter : delimiters) {
    cells.read(line, delimiter);
    Names names = cells.all();
    cells.read(row, delimiter);
    // R leaves out the name of the index.
    const bool lacks_index = names.size() + 1 == cells.size() && is_series(names);
    if (filled(names) < 2 || (names.size() != cells.size() && !lacks_index)) continue;
    if (!layout.is_combine) return true;
    while (names.back().empty()) names.pop_back();
    if (lacks_index || is_series(names))
      return !lacks_index && pieces(cells[names.size() - 1], " ,").size() < 2;
    const bool ends_in_result =
        std::ranges::any_of(results, [&](auto name) { return is_same_name(names.back(), name); });
    names.pop_back();
    return layout.has_target && ends_in_result && (names.size() == 1 || is_series(names));
  }
  const std::string_view first = line.substr(0, line.find_first_of(" ,;\t"));
  if (layout.is_combine && (is_same_name(first, "id") || is_same_name(first, "index"))) return false;
  return std::nullopt;
}

struct Line {
  std::size_t at;
  std::string_view text;
};

/// `lines` are those that are not blank, and the last is a row if `ends_in_row`.
Opening without_header(const std::vector<Line>& lines, bool ends_in_row, std::size_t end,
                       const Layout& layout) {
  if (lines.empty()) return {end};
  if (!layout.fields.empty() || layout.answer) {
    const std::string named =
        layout.answer ? "the field that --check names" : "the fields that --fields names";
    return {.titles = lines[0].at,
            .fault = "there is no header with " + named + ": found " + quote(trimmed(lines[0].text, "\n"))};
  }
  // Titles stand above something. Without that, `Ann,4,6,24` is a bad row.
  const auto first_row = std::ranges::find_if(lines, [&](const Line& line) {
    return !opens_with_word(line.text) || (!ends_in_row && std::ranges::any_of(line.text, is_digit));
  });
  if (ends_in_row && lines.size() > 1) {
    const Line& above = lines[lines.size() - 2];
    const std::optional<bool> is_harmless = heads_plain_lines(above.text, lines.back().text, layout);
    if (is_harmless == true) return {lines.back().at};
    if (is_harmless == false) {
      return {.titles = above.at,
              .fault = "the header " + quote(trimmed(above.text, "\n")) +
                       " does not say which columns are the puzzle: name them numbers (or n1, n2, ...) and "
                       "target, or use --fields"};
    }
  }
  return {first_row == lines.end() ? end : first_row->at};
}

}  // namespace

std::optional<Opening> read_opening(std::string_view text, bool is_all, const Layout& layout) {
  std::vector<Line> lines;
  Opening best;
  Fit best_fit = Fit::none;
  bool ends_in_row = false;
  std::size_t at = 0;
  while (!ends_in_row && at < longest_opening && (at < text.size() || !is_all)) {
    const std::string_view rest = text.substr(at);
    const std::optional<bool> is_json = JsonCutter::begins(rest, is_all);
    if (is_json == true) return Opening{.titles = at, .is_json = true};
    const std::string_view ahead = whole_lines(rest);
    const bool is_past_limit = rest.size() > max_row_bytes;
    if (!is_json || (ahead.empty() && !is_past_limit)) return std::nullopt;
    if (ahead.empty()) break;

    const Line line{at, ahead.substr(0, ahead.find('\n') + 1)};
    at += line.text.size();
    if (trimmed(line.text).starts_with("# ")) continue;
    const bool is_comment = is_blank(line.text);
    ends_in_row = !is_comment && !opens_with_word(line.text) && is_mostly_numbers(line.text);
    Header header =
        header_of(ends_in_row ? line.text : ahead, ends_in_row || is_all || is_past_limit, layout);
    if (header.fit == Fit::undecided) return std::nullopt;
    if (header.fit > best_fit && (!is_comment || header.fit == Fit::certain)) {
      best_fit = header.fit;
      best = {line.at, header.size, std::move(header.sheet)};
      if (best_fit == Fit::certain) break;
    }
    if (!is_comment) lines.push_back(line);
  }
  if (!best.sheet) return without_header(lines, ends_in_row, at, layout);
  // A header with only some of the names is one if a row below it is as wide.
  if (Cells cells; best_fit == Fit::some_names && !layout.answer) {
    cells.read(lines.back().text, best.sheet->delimiter());
    if (lines.back().at == best.titles || cells.size() != best.sheet->header().size())
      return without_header(lines, ends_in_row, at, layout);
  }
  best.fault = best.sheet->fields().fault();
  return best;
}

std::optional<Sheet> sheet_headed_by(std::string_view line, const Layout& layout) {
  Header header = header_of(line, true, layout);
  return header.fit == Fit::certain ? std::move(header.sheet) : std::nullopt;
}

}  // namespace getting100::batch
