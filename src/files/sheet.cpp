#include "files/sheet.hpp"

#include <algorithm>

#include "core/runtime/text.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

/// Spreadsheets are made to keep text as it is by `="007"`, or as in our own CSV by `'-7/2`.
std::string_view text_in(std::string_view cell) {
  if (cell.starts_with('\'') && looks_like_formula(cell)) return cell.substr(1);
  const bool is_formula = cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"');
  return is_formula ? cell.substr(2, cell.size() - 3) : cell;
}

bool could_hold(std::string_view cell, Role role) {
  if (role == Role::answer || role == Role::operators) return true;
  if (role == Role::blanks) return cell.find_first_of("=?") != npos;
  if (role == Role::line) return std::ranges::any_of(cell, is_digit);
  if (trimmed(cell).empty()) return role == Role::number;
  return cell == "all" || cell.find_first_not_of("0123456789 ,.-/[]()\"AJQKc") == npos;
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

/// A quote that opens a cell may be a slip. The lines after it decide: those of a long cell must not
/// become rows, and rows must not vanish in a cell.
std::optional<RawRow> Sheet::take_row(Input& input, Cells& cells) const {
  const std::string_view first = input.line_at(0);
  if (first.find('"') == npos || is_plainly_comment(first))
    return input.take(first.size(), RawRow::Kind::cells);

  Cells::Extent row = cells.read(input.lines(), delimiter_);
  while (row.end == Cells::End::in_quotes && input.read_more()) row = cells.read(input.lines(), delimiter_);
  const std::string_view line = input.line_at(0);
  const std::string_view later = input.text().substr(line.size(), row.size - line.size());
  const bool is_complete = row.end == Cells::End::complete;
  const bool hides_rows =
      !later.empty() && (!is_complete || is_puzzle(line, cells)) && are_mostly_puzzles(later, cells);
  if (is_complete && !hides_rows) return input.take(row.size, RawRow::Kind::cells);
  if (!hides_rows && row.end == Cells::End::in_quotes && input.is_full()) return std::nullopt;

  std::string cause = quote(trimmed(line, "\n")) + " has a quote that does not close at the end of a cell";
  if (hides_rows || later.empty()) return input.take(line.size(), RawRow::Kind::bad, cause);
  cause += ", and takes the " + std::to_string(std::ranges::count(later, '\n')) + " lines below with it";
  return input.take(row.size, RawRow::Kind::bad, cause);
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

bool Sheet::are_mostly_puzzles(std::string_view lines, Cells& cells) const {
  std::ptrdiff_t lead = 0;
  for (std::size_t size = 0; !lines.empty(); lines.remove_prefix(size)) {
    size = lines.find('\n') + 1;
    lead += is_puzzle(lines.substr(0, size), cells) ? 1 : is_skipped(cells) ? 0 : -1;
  }
  return lead > 0;
}

/// Empty rows, comments, and the header again where files were joined. But `#1` may be an id.
bool Sheet::is_skipped(const Cells& cells) const {
  std::size_t filled = cells.size();
  while (filled > 0 && trimmed(cells[filled - 1], " \t\n,;|\x1A\f").empty()) --filled;
  if (filled == 0 || (cells[0] == header_[0] && cells.names() == header_ && !is_digits(header_[0])))
    return true;
  if (!cells[0].starts_with('#') || !without_comment(cells[0]).empty()) return false;
  return filled == 1 || std::ranges::any_of(fields_.sources(), [&](FieldMap::Source source) {
           const bool hides_numbers =
               source.position == 0 && source.role != Role::answer && std::ranges::any_of(cells[0], is_digit);
           return source.position >= cells.size() || hides_numbers;
         });
}

void Sheet::read(std::string_view text, Cells& cells, Row& row) const {
  read_cells(text, cells);
  if (is_plainly_comment(text) || is_skipped(cells)) {
    row.kind = Row::Kind::skipped;
    if (cells.size() < std::max<std::size_t>(header_.size(), 2) || !cells[0].starts_with('#')) return;
    if (is_blank(text.substr(text.find(delimiter_))) || cells.names() == header_) return;
    row.kind = Row::Kind::remark;
    row.message = "skipped the comment " + quote(trimmed(text, "\n")) + ": if it is a row, take the # away";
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
