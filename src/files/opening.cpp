#include "files/opening.hpp"

#include <algorithm>
#include <array>

#include "core/runtime/text.hpp"
#include "files/columns.hpp"
#include "files/header.hpp"
#include "files/json_cutter.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

/// A header begins within this many bytes.
constexpr std::size_t longest_opening = 64 << 10;

/// Files that hold puzzles, but not as text: how each begins, and the way out.
constexpr std::array<std::pair<std::string_view, const char*>, 6> other_kinds{{
    {"\x1F\x8B", "the file is compressed with gzip: use gzip -dc FILE | getting100 ... --batch -"},
    {"\x28\xB5\x2F\xFD", "the file is compressed with zstd: use zstd -dc FILE | getting100 ... --batch -"},
    {"\xFD\x37zXZ", "the file is compressed with xz: use xz -dc FILE | getting100 ... --batch -"},
    {"PK\x03\x04",
     "the file is an Excel workbook or another ZIP archive: save the sheet as CSV, or unzip it"},
    {"\xD0\xCF\x11\xE0", "the file is an Excel workbook: save the sheet as CSV"},
    {"PAR1\x15",
     "the file is Parquet: export it as JSON Lines, in pandas by read_parquet(FILE).to_json(OUT, "
     "orient='records', lines=True)"},
}};

/// The line at that byte, and as many more lines as it takes to close its quotes.
std::string_view lines_at(Input& input, std::size_t at) {
  std::size_t end = at;
  std::ptrdiff_t quotes = 0;
  for (std::string_view line; (end == at || quotes % 2 != 0) && !(line = input.line_at(end)).empty();
       end += line.size())
    quotes += std::ranges::count(line, '"');
  return input.text().substr(at, end - at);
}

/// Where the first line from `at` on begins that is not blank.
std::size_t past_blank_lines(Input& input, std::size_t at) {
  for (std::string_view line;
       !starts_json(input, at) && !(line = input.line_at(at)).empty() && is_blank(line);)
    at += line.size();
  return at;
}

Opening as_sheet(std::size_t at, std::size_t size, const Sheet& sheet) {
  if (sheet.fault()) return {.titles = at, .fault = sheet.fault()};
  return {at, size, sheet};
}

/// Settles a doubtful header: it is the header if the row below it has as many cells.
bool heads_next_row(Input& input, std::size_t end, const Sheet& sheet) {
  const std::string_view row = lines_at(input, past_blank_lines(input, end));
  Cells cells;
  if (!row.empty()) cells.read(row, sheet.delimiter());
  return cells.size() == sheet.header().size();
}

/// Refuses the file if the line at `at` heads a table whose row at `first_row` opens with an unnamed index.
std::optional<Opening> refusal_of_index(Input& input, std::size_t at, std::size_t first_row,
                                        const Layout& layout) {
  const std::string row(input.line_at(first_row));
  const std::string_view line = input.line_at(at);
  if (!leaves_index_unnamed(line, row, layout)) return std::nullopt;
  return Opening{.titles = at,
                 .fault = quote(trimmed(line, " \n")) + " has no name for the " + quote(pieces(row, " ")[0]) +
                          " below it, which may be a row index: save the table as CSV, or without its index "
                          "(row.names=FALSE in R, index=False in pandas)"};
}

/// As `as_sheet`. In a sheet of one column, an index would pass for a part of the cell.
Opening as_headed_sheet(Input& input, std::size_t at, std::size_t size, const Sheet& sheet,
                        const Layout& layout) {
  if (sheet.delimiter() == Sheet::no_delimiter && input.line_at(at).starts_with(' ')) {
    if (const auto refusal = refusal_of_index(input, at, at + size, layout)) return *refusal;
  }
  return as_sheet(at, size, sheet);
}

/// The file as plain lines from `first_row` on. It is refused if a line above them may be a header for other
/// columns.
Opening as_plain_lines(Input& input, std::size_t first_row, const Layout& layout) {
  const std::string row(input.line_at(first_row));
  if (const std::optional<std::string> option = layout.naming_option()) {
    const std::size_t at = past_blank_lines(input, 0);
    if (input.line_at(at).empty()) return {at};
    return {.titles = at,
            .fault = "there is no header with the fields that " + *option + " names: found " +
                     quote(trimmed(input.line_at(at), "\n")) +
                     "; give its line with --header, or --header 0 to name columns by number"};
  }
  for (std::size_t at = 0; at < first_row && !row.empty(); at += input.line_at(at).size()) {
    if (const auto refusal = refusal_of_index(input, at, first_row, layout)) return *refusal;
    const std::string_view line = input.line_at(at);
    if (!may_name_columns(line, row, layout)) continue;
    return {
        .titles = at,
        .fault = quote(trimmed(line, "\n")) +
                 (is_blank(line) ? " may be a comment or the header: give its line with --header"
                                 : " may be a header, but does not say which columns are the puzzle: name "
                                   "them numbers (or n1, n2, ...) and target, or use --fields or --header") +
                 "; --header 0 says that there is no header"};
  }
  if (may_be_numbered_with_spaces(row)) {
    if (const auto refusal = refusal_of_index(input, first_row, first_row + row.size(), layout))
      return *refusal;
  }
  return {first_row};
}

/// Without `--header`. The header is the first line with all the names that the command needs, and the lines
/// above it are titles. If no line is the header, the rows begin at the first line that cannot be a title.
Opening guess_opening(Input& input, const Layout& layout) {
  // Under `--fields 2,3`, the row `Ann,2,3` is no header.
  const bool names_are_numbers = !layout.fields.empty() && std::ranges::all_of(layout.fields, is_digits);
  Header best;
  std::size_t best_at = 0;
  std::size_t first_row = npos;
  std::size_t at = 0;
  for (std::string line; at < longest_opening && best.fit != Header::Fit::all_names; at += line.size()) {
    if (starts_json(input, at)) return {.titles = std::min(at, first_row), .is_json = true};
    line = input.line_at(at);
    if (line.empty() || (layout.is_fill() && find_columns(input, at, layout).size > 0)) break;
    if (!is_blank(line) && !could_be_title(line, layout)) {
      first_row = std::min(first_row, at);
      // `Class,4b,2026,12,31` may still stand above a header.
      if (layout.is_fill() || !could_be_title(pieces(line, " \t,;|\"")[0], layout)) break;
    }
    if (is_plainly_comment(line) ||
        (names_are_numbers && !is_numbered_by_pandas(line) && !line.starts_with("0,1")))
      continue;
    Header header = header_of(lines_at(input, at), layout);
    if (header.fit > best.fit && (!is_blank(line) || header.fit == Header::Fit::all_names)) {
      best = std::move(header);
      best_at = at;
    }
  }
  if (best.sheet && (best.fit > Header::Fit::some_names || layout.naming_option() ||
                     heads_next_row(input, best_at + best.size, *best.sheet)))
    return as_headed_sheet(input, best_at, best.size, *best.sheet, layout);
  return as_plain_lines(input, std::min(first_row, at), layout);
}

/// Under `--header 0`.
Opening headless_opening(Input& input, const Layout& layout) {
  const std::size_t at = past_blank_lines(input, 0);
  if (starts_json(input, at)) return {.titles = at, .is_json = true};
  if (!layout.naming_option()) return {at};
  // A first row may open with `#`, as a reply under a Markdown heading does.
  Cells cells;
  for (std::size_t above = 0; above < at; above += input.line_at(above).size()) {
    const std::string_view line = input.line_at(above);
    const Sheet sheet = numbered_sheet(line, layout);
    if (sheet.header().size() > 1 && !sheet.fault() && sheet.is_puzzle(line, cells))
      return as_sheet(above, 0, sheet);
  }
  if (input.line_at(at).empty()) return {at};
  return as_sheet(at, 0, numbered_sheet(lines_at(input, at), layout));
}

/// Under `--header LINE`. NumPy puts `# ` before its header.
Opening given_opening(Input& input, const Layout& layout) {
  while (input.line_number() < layout.header && (!input.text().empty() || input.read_more()))
    input.take(std::min(input.text().find('\n'), max_row_bytes) + 1);
  const std::string line(input.line_at(0));
  if (line.empty()) return {.fault = "the file ends before the line that --header gives"};
  const std::size_t hash = line.starts_with("# ") ? 2 : 0;
  const Header header = header_of(lines_at(input, hash), layout, true);
  if (header.sheet) return as_headed_sheet(input, 0, hash + header.size, *header.sheet, layout);
  if (const auto refusal = refusal_of_index(input, 0, line.size(), layout)) return *refusal;
  if (!layout.naming_option() && names_plain_line(line, layout)) return {.header = line.size()};
  return {.fault = quote(trimmed(line, "\n")) +
                   " is not the header: " + FieldMap({}, layout).fault().value_or("")};
}

}  // namespace

Opening read_opening(Input& input, const Layout& layout) {
  // No such start has a line break, so this never waits for more than the first line.
  input.find([](std::string_view text) { return text.size() > 4 ? 0 : text.find('\n'); });
  for (const auto& [start, fault] : other_kinds) {
    if (input.text().starts_with(start)) return {.fault = fault};
  }
  if (!layout.header) return guess_opening(input, layout);
  return *layout.header == 0 ? headless_opening(input, layout) : given_opening(input, layout);
}

}  // namespace getting100::files
