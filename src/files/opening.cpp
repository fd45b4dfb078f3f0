#include "files/opening.hpp"

#include <algorithm>
#include <array>

#include "core/runtime/text.hpp"
#include "files/header.hpp"
#include "files/json_cutter.hpp"
#include "files/looks.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

/// A header begins within this many bytes.
constexpr std::size_t longest_opening = 64 << 10;

/// Files that hold puzzles, but not as text: how each begins, and the way out.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> other_kinds{{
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

struct Line {
  std::size_t at;
  std::string_view text;
};

std::string shown(const Line& line) {
  return quote(trimmed(line.text, "\n"));
}

/// The line, past a `#` and the spaces after it. A lone `#` is the name of a column.
std::string_view past_hash(std::string_view lines) {
  const std::size_t first = lines.find_first_not_of("# ");
  const bool is_name = first != npos && std::string_view(",;|\t").find(lines[first]) != npos;
  return is_name || first == npos ? lines : lines.substr(first);
}

Opening as_sheet(std::size_t at, Header header) {
  std::string fault = header.sheet ? header.sheet->fault() : "";
  return {at, header.size, std::move(header.sheet), false, std::move(fault)};
}

/// The lines at the top of a file, each as soon as it is whole.
class TopLines {
 public:
  enum class Next : std::uint8_t { line, json, undecided, none };

  TopLines(std::string_view text, bool is_all) : text_(text), is_all_(is_all) {}

  Next advance() {
    line_ = {end(), {}};
    const std::string_view rest = text_.substr(line_.at);
    if (line_.at >= longest_opening || (rest.empty() && is_all_)) return Next::none;
    const std::optional<bool> is_json = JsonCutter::begins(rest, is_all_);
    if (is_json == true) return Next::json;
    if (!is_json || (ahead().empty() && rest.size() <= max_row_bytes)) return Next::undecided;
    line_.text = ahead().substr(0, ahead().find('\n') + 1);
    return line_.text.empty() ? Next::none : Next::line;
  }

  [[nodiscard]] const Line& line() const { return line_; }
  [[nodiscard]] std::size_t end() const { return line_.at + line_.text.size(); }
  /// This line and those after it, and whether no more of them will come.
  [[nodiscard]] std::string_view ahead() const { return whole_lines(text_.substr(line_.at)); }
  [[nodiscard]] bool is_all_ahead() const { return is_all_ || text_.size() - line_.at > max_row_bytes; }

 private:
  std::string_view text_;
  bool is_all_;
  Line line_{};
};

/// `lines` are those that are not blank, and the last is a row if `ends_in_row`.
Opening without_header(const std::vector<Line>& lines, bool ends_in_row, std::size_t end,
                       const Layout& layout) {
  if (lines.empty()) return {end};
  if (const std::string option(layout.naming_option()); !option.empty()) {
    return {.titles = lines[0].at,
            .fault = "there is no header with the fields that " + option + " names: found " +
                     shown(lines[0]) +
                     "; give its line with --header, or --header 0 to name columns by number"};
  }
  // Titles stand above something. Without that, `Ann,4,6,24` is a bad row.
  const auto first_row = std::ranges::find_if(lines, [&](const Line& line) {
    return (ends_in_row && &line == &lines.back()) || !opens_with_word(line.text) ||
           (!ends_in_row && std::ranges::any_of(line.text, is_digit));
  });
  if (ends_in_row && lines.size() > 1) {
    const Line& above = lines[lines.size() - 2];
    if (misleads_as_title(above.text, layout))
      return {.titles = above.at,
              .fault = shown(above) +
                       " may be a title or the header: give its line with --header, or put commas between "
                       "the columns"};
    const std::optional<bool> is_harmless = heads_plain_lines(above.text, lines.back().text, layout);
    if (is_harmless == true) return {lines.back().at};
    if (is_harmless == false) {
      return {.titles = above.at,
              .fault = "the header " + shown(above) +
                       " does not say which columns are the puzzle: name them numbers (or n1, n2, ...) and "
                       "target, or use --fields; --header 0 says that there is no header"};
    }
  }
  return {first_row == lines.end() ? end : first_row->at};
}

/// What the lines down to the first row hold.
struct Survey {
  std::vector<Line> lines;
  std::vector<Line> comments;
  bool ends_in_row = false;
  Header best;
  std::size_t best_at = 0;

  /// False until more has arrived.
  bool add(const TopLines& top, const Layout& layout) {
    const Line& line = top.line();
    const bool is_comment = is_blank(line.text);
    (is_comment ? comments : lines).push_back(line);
    if (trimmed(line.text).starts_with("# ")) return true;
    ends_in_row = !is_comment && is_plainly_row(line.text, layout);
    if (ends_in_row && layout.kind == Layout::Kind::fill && line.text.find('=') != npos) return true;
    Header header =
        header_of(ends_in_row ? line.text : top.ahead(), ends_in_row || top.is_all_ahead(), layout);
    if (header.fit == Header::Fit::undecided) return false;
    if (header.fit > best.fit && (!is_comment || header.fit == Header::Fit::certain)) {
      best = std::move(header);
      best_at = line.at;
    }
    return true;
  }

  /// A header with only some of the names is one if a row below it is as wide.
  [[nodiscard]] bool trusts_header(const Layout& layout) const {
    if (!best.sheet || best.fit != Header::Fit::some_names || layout.answer) return best.sheet.has_value();
    Cells cells;
    cells.read(lines.back().text, best.sheet->delimiter());
    return lines.back().at != best_at && cells.size() == best.sheet->header().size();
  }
};

std::optional<Opening> guess_opening(TopLines top, const Layout& layout) {
  Survey survey;
  while (!survey.ends_in_row && survey.best.fit != Header::Fit::certain) {
    const TopLines::Next next = top.advance();
    if (next == TopLines::Next::json) return Opening{.titles = top.line().at, .is_json = true};
    if (next == TopLines::Next::none) break;
    if (next == TopLines::Next::undecided || !survey.add(top, layout)) return std::nullopt;
  }
  if (survey.best.sheet && survey.trusts_header(layout)) {
    if (!has_names_like_columns(*survey.best.sheet)) return as_sheet(survey.best_at, std::move(survey.best));
    return Opening{.titles = survey.best_at,
                   .fault =
                       "this may be the header or a row: give its line with --header, or --header 0 to "
                       "name columns by number"};
  }
  for (const Line& comment : survey.comments) {
    const auto row =
        std::ranges::find_if(survey.lines, [&](const Line& line) { return line.at > comment.at; });
    if (row == survey.lines.end() || !hides_header(past_hash(comment.text), row->text, layout)) continue;
    return Opening{
        .titles = comment.at,
        .fault =
            shown(comment) +
            " may be a comment or the header: give its line with --header, or --header 0 if there is none"};
  }
  return without_header(survey.lines, survey.ends_in_row, top.end(), layout);
}

/// Under `--header 0`.
std::optional<Opening> headless_opening(TopLines top, const Layout& layout) {
  TopLines::Next next = top.advance();
  while (next == TopLines::Next::line && is_blank(top.line().text)) next = top.advance();
  if (next == TopLines::Next::undecided) return std::nullopt;
  if (next != TopLines::Next::line || layout.naming_option().empty())
    return Opening{.titles = top.line().at, .is_json = next == TopLines::Next::json};
  Header header = numbered_header(top.ahead(), top.is_all_ahead(), layout);
  if (header.fit == Header::Fit::undecided) return std::nullopt;
  if (header.sheet) return as_sheet(top.line().at, std::move(header));
  return Opening{.titles = top.line().at, .fault = shown(top.line()) + " has a quote that does not close"};
}

/// Under `--header LINE`, where `text` begins.
std::optional<Opening> given_opening(std::string_view text, bool is_all, const Layout& layout) {
  if (text.empty() && is_all) return Opening{.fault = "the file ends before the line that --header gives"};
  const std::string_view names = past_hash(whole_lines(text));
  is_all = is_all || text.size() > max_row_bytes;
  if (names.empty() && !is_all) return std::nullopt;
  Header header = given_header(names, is_all, layout);
  if (header.fit == Header::Fit::undecided) return std::nullopt;
  if (header.fit < Header::Fit::one_name && layout.naming_option().empty() && !names.empty()) {
    const std::string_view line = names.substr(0, names.find('\n') + 1);
    const std::string_view below = names.substr(line.size());
    if (below.empty() && !is_all) return std::nullopt;
    if (heads_plain_lines(line, below.substr(0, below.find('\n') + 1), layout) == true)
      return Opening{.header = text.find('\n') + 1};
  }
  if (!header.sheet) {
    return Opening{.fault = quote(text.substr(0, text.find('\n'))) +
                            " is not the header: " + Fields({}, layout).fault()};
  }
  header.size += whole_lines(text).size() - names.size();
  return as_sheet(0, std::move(header));
}

}  // namespace

std::string_view fault_of_kind(std::string_view text) {
  for (const auto& [start, fault] : other_kinds) {
    if (text.starts_with(start)) return fault;
  }
  return "";
}

std::optional<Opening> read_opening(std::string_view text, bool is_all, const Layout& layout) {
  if (layout.header > 0U) return given_opening(text, is_all, layout);
  return (layout.header ? headless_opening : guess_opening)({text, is_all}, layout);
}

std::optional<Sheet> sheet_headed_by(std::string_view line, const Layout& layout) {
  Header header = header_of(line, true, layout);
  return header.fit == Header::Fit::certain ? std::move(header.sheet) : std::nullopt;
}

}  // namespace getting100::files
