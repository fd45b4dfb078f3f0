#include "files/sheet.hpp"

#include <algorithm>

#include "core/runtime/text.hpp"
#include "files/number_forms.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

/// The cell without a guard that keeps a spreadsheet from changing it: `="007"` is 007, and `'-7/2` is -7/2.
std::string_view text_in(std::string_view cell) {
  if (cell.starts_with('\'') && looks_like_formula(cell)) return cell.substr(1);
  const bool is_formula = cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"');
  return is_formula ? cell.substr(2, cell.size() - 3) : cell;
}

/// A rough test of whether the cell looks like what its column should hold.
bool could_hold(std::string_view cell, Role role) {
  if (role == Role::answer || role == Role::operators) return true;
  if (role == Role::blanks) return cell.find_first_of("=?") != npos;
  if (role == Role::line) return std::ranges::any_of(cell, is_digit);
  if (trimmed(cell).empty() || is_missing_value(trimmed(cell))) return role == Role::number;
  return cell == "all" || cell.find_first_not_of("0123456789 \t,.-/[]()\"AJQKc") == npos;
}

}  // namespace

Sheet::Sheet(std::vector<std::string> header, char delimiter, const Layout& layout, bool is_padded)
    : layout_(&layout),
      header_(std::move(header)),
      delimiter_(delimiter),
      is_padded_(is_padded),
      fields_(header_, layout) {
  for (const std::string& name : layout.keeps_all() ? header_ : layout.keep) {
    auto column =
        layout.keeps_all() ? header_.begin() + std::ssize(kept_columns_) : std::ranges::find(header_, name);
    if (column == header_.end())
      column = std::ranges::find_if(header_, [&](const std::string& own) { return is_same_name(own, name); });
    if (column == header_.end()) fault_ = "there is no field " + quote(name) + ", which --keep names";
    if (!is_utf8(name)) fault_ = not_utf8("the header", name);
    kept_columns_.push_back(static_cast<std::size_t>(column - header_.begin()));
  }
  if (fields_.fault()) fault_ = fields_.fault();
}

/// A quote that opens a cell may start a long reply, or be a slip that would swallow the rows below. The
/// lines within the quotes decide: if they look like rows of this sheet, the first line is a bad row by
/// itself.
std::optional<RawRow> Sheet::take_row(Input& input, Cells& cells) const {
  const std::string_view first = input.line_at(0);
  if (first.find('"') == npos || is_comment(first)) return input.take(first.size(), RawRow::Kind::cells);

  Cells::Extent row = cells.read(input.lines(), delimiter_);
  while (row.end == Cells::End::in_quotes && input.read_more()) row = cells.read(input.lines(), delimiter_);
  const std::string_view line = input.line_at(0);
  const std::string_view later = input.text().substr(line.size(), row.size - line.size());
  const bool is_complete = row.end == Cells::End::complete;
  // Quotes that close as they should get the benefit of the doubt.
  const Census below = later.empty() ? Census{} : census_of(later, cells);
  const bool hides_rows =
      is_complete ? below.puzzles > below.others && is_puzzle(line, cells) : below.puzzles > 0;
  if (is_complete && !hides_rows) return input.take(row.size, RawRow::Kind::cells);
  if (!hides_rows && row.end == Cells::End::in_quotes && input.is_full()) return std::nullopt;

  const std::string cause =
      quote(trimmed(line, "\n")) + " has a quote that does not close at the end of a cell";
  if (hides_rows || later.empty()) return input.take(line.size(), RawRow::Kind::bad, cause);
  return input.take(row.size, RawRow::Kind::bad, cause + lines_taken_along(input.text().substr(0, row.size)));
}

/// Where the quotes make no sense, they are only text.
void Sheet::read_cells(std::string_view text, Cells& cells) const {
  if (cells.read(text, delimiter_).end != Cells::End::complete) cells.read(text, delimiter_, false);
}

bool Sheet::is_puzzle(std::string_view line, Cells& cells) const {
  read_cells(line, cells);
  return cells.size() == header_.size() &&
         std::ranges::all_of(fields_.sources(), [&](FieldMap::Source source) {
           return could_hold(cells[source.position], source.role);
         });
}

Sheet::Census Sheet::census_of(std::string_view lines, Cells& cells) const {
  Census census;
  for (std::size_t size = 0; !lines.empty(); lines.remove_prefix(size)) {
    size = lines.find('\n') + 1;
    const std::string_view line = lines.substr(0, size);
    if (is_puzzle(line, cells)) {
      ++census.puzzles;
    } else if (!is_comment(line) && !is_skipped(cells)) {
      ++census.others;
    }
  }
  return census;
}

/// A line with the delimiter is a row even if it opens with `#`, as the id `#1` or a reply under a Markdown
/// heading does. Where spaces divide the cells, every comment has the delimiter, so `# ` marks one.
bool Sheet::is_comment(std::string_view line) const {
  if (is_digit(line[0])) return false;
  if (is_markdown_layout(line) || (delimiter_ == ' ' && is_plainly_comment(line))) return true;
  const std::string_view text = trimmed(line, " \t\n");
  const bool is_quoted = text.starts_with("\"#") && text.find('"', 1) == text.size() - 1;
  return (text.starts_with('#') || is_quoted) && without_comment(text.substr(is_quoted ? 1 : 0)).empty() &&
         (delimiter_ == no_delimiter || line.find(delimiter_) == npos);
}

/// An empty row, or the header again where files were joined.
bool Sheet::is_skipped(const Cells& cells) const {
  std::size_t filled = cells.size();
  while (filled > 0 && trimmed(cells[filled - 1], " \t\n,;|\x1A\f").empty()) --filled;
  if (filled == 0) return true;
  if (cells.size() != header_.size() || is_digits(header_[0])) return false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!is_same_name(cells[i], header_[i])) return false;
  }
  return true;
}

void Sheet::read(std::string_view text, Cells& cells, Row& row) const {
  read_cells(text, cells);
  if (is_comment(text) || is_skipped(cells)) {
    row.kind = Row::Kind::skipped;
    return;
  }
  for (std::size_t i = 0; const std::size_t column : kept_columns_) {
    Kept& kept = row.kept.emplace_back(Kept{(layout_->keeps_all() ? header_ : layout_->keep)[i++]});
    if (column < cells.size())
      kept = {kept.name, text_in(is_padded_ ? trimmed(cells[column]) : cells[column]), Kept::Kind::string};
  }
  for (std::size_t i = header_.size(); i < cells.size(); ++i) {
    if (trimmed(cells[i]).empty()) continue;
    throw BadRow(std::string("the row has more cells than the ") +
                 (layout_->header == 0U ? "first" : "header") + ", such as " + quote(cells[i]) +
                 ": quote a cell that holds the delimiter");
  }
  const auto text_of = [&](FieldMap::Source source) {
    if (source.position >= cells.size())
      throw BadRow("the row ends before its field " + quote(header_[source.position]));
    const std::string_view cell = text_in(cells[source.position]);
    if (source.role == Role::target && delimiter_ != ',') refuse_point_in_thousands(trimmed(cell));
    return cell;
  };
  fields_.read(header_, text_of, row);
}

}  // namespace getting100::files
