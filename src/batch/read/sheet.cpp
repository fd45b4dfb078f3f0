#include "batch/read/sheet.hpp"

#include <algorithm>

#include "batch/read/plain.hpp"
#include "support/text.hpp"

namespace getting100::batch {

/// A quote that opens a cell may be a slip. What follows it decides: the lines of a long cell must not
/// become rows, and rows must not vanish in a cell.
Cut Sheet::cut(std::string_view lines, bool is_all, Cells& cells) const {
  const std::string_view line = lines.substr(0, lines.find('\n') + 1);
  if (!is_digit(line[0]) && trimmed(line).starts_with("# ")) return {line.size()};
  if (line.find('"') == npos) return {line.size(), Record::Kind::cells};

  const auto [size, end] = cells.read(whole_lines(lines), delimiter_);
  if (end == Cells::End::in_quotes && !is_all) return {};
  const std::string_view later = lines.substr(line.size(), size - line.size());
  if (end == Cells::End::complete) {
    if (later.empty()) return {size, Record::Kind::cells};
    cells.read(line, delimiter_, '\0');
    if (!is_row(cells) || !are_mostly_rows(later, cells)) return {size, Record::Kind::cells};
  } else if (!later.empty() && !are_mostly_rows(later, cells)) {
    if (end == Cells::End::in_quotes) return {};
    return {size, Record::Kind::bad,
            quote(trimmed(line, "\n")) + " has a quote that does not close at the end of a cell, " +
                std::to_string(std::ranges::count(later, '\n')) + " lines down"};
  }
  return {line.size(), Record::Kind::bad,
          quote(trimmed(line, "\n")) + " has a quote that does not close at the end of a cell"};
}

/// Whether the cells have a row's width, and digits but no words where the numbers go.
bool Sheet::is_row(const Cells& cells) const {
  return cells.size() == header_.size() && std::ranges::all_of(fields_.sources(), [&](Fields::Source source) {
           const std::string_view cell = cells[source.position];
           const auto letters = std::ranges::count_if(cell, is_letter);
           return source.role == Role::answer || source.role == Role::operators ||
                  (letters < 2 && (source.role == Role::number || std::ranges::any_of(cell, is_digit)));
         });
}

bool Sheet::are_mostly_rows(std::string_view lines, Cells& cells) const {
  std::ptrdiff_t lead = 0;
  for (std::size_t size = 0; !lines.empty(); lines.remove_prefix(size)) {
    size = lines.find('\n') + 1;
    if (cells.read(lines.substr(0, size), delimiter_).end != Cells::End::complete)
      cells.read(lines.substr(0, size), delimiter_, '\0');
    if (!is_skipped(cells)) lead += is_row(cells) ? 1 : -1;
  }
  return lead > 0;
}

/// Empty rows, comments, and the header again where files were joined. But `#1` may be an id.
bool Sheet::is_skipped(const Cells& cells) const {
  std::size_t filled = cells.size();
  while (filled > 0 && trimmed(cells[filled - 1], " \t\n,;|\x1A\f").empty()) --filled;
  if (filled == 0 || (cells[0] == header_[0] && cells.all() == header_)) return true;
  if (!cells[0].starts_with('#') || !without_comment(cells[0]).empty()) return false;
  return filled == 1 || std::ranges::any_of(fields_.sources(), [&](Fields::Source source) {
           const bool hides_numbers =
               source.position == 0 && source.role != Role::answer && std::ranges::any_of(cells[0], is_digit);
           return source.position >= cells.size() || hides_numbers;
         });
}

bool Sheet::read(std::string_view record, Cells& cells, Row& row) const {
  cells.read(record, delimiter_);
  if (is_skipped(cells)) return false;
  for (std::size_t i = header_.size(); i < cells.size(); ++i) {
    if (trimmed(cells[i]).empty()) continue;
    throw BadRow("the row has more cells than the header, such as " + quote(cells[i]) +
                 ": quote a cell that holds the delimiter");
  }
  const auto text_of = [&](Fields::Source source) {
    if (source.position >= cells.size())
      throw BadRow("the row ends before its field " + quote(header_[source.position]));
    std::string_view cell = cells[source.position];
    // `="007"` is how a spreadsheet is made to keep text as it is.
    if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"'))
      cell = cell.substr(2, cell.size() - 3);
    if (source.role == Role::target && delimiter_ != ',') refuse_point_in_thousands(cell);
    return cell;
  };
  fields_.read(text_of, row);
  return true;
}

}  // namespace getting100::batch
