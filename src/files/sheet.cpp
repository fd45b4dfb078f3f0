#include "files/sheet.hpp"

#include <algorithm>

#include "core/runtime/text.hpp"
#include "files/plain.hpp"

namespace getting100::files {
namespace {

bool is_spaced_comment(std::string_view line) {
  return !is_digit(line[0]) && trimmed(line).starts_with("# ");
}

/// `="007"` is how a spreadsheet is made to keep text as it is.
std::string_view text_in(std::string_view cell) {
  const bool is_formula = cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"');
  return is_formula ? cell.substr(2, cell.size() - 3) : cell;
}

/// Whether a space stands at the edge of a cell, or seems to.
bool has_padding(std::string_view record, char delimiter) {
  const auto is_edge = [&](char c) { return c == delimiter || c == '\n'; };
  const auto pads = [&](char a, char b) { return (a == ' ' && is_edge(b)) || (b == ' ' && is_edge(a)); };
  return record.starts_with(' ') || std::ranges::adjacent_find(record, pads) != record.end();
}

/// Whether a word has only the signs of its kind of argument. A template may have any, but needs a blank.
bool could_be_argument(std::string_view word, std::size_t position, bool is_target, const Layout& layout) {
  const auto has_only = [&](std::string_view signs) {
    return word.find_first_not_of(signs) == npos && std::ranges::any_of(word, is_digit);
  };
  if (layout.kind == Layout::Kind::fill) {
    return word.find_first_of("_?") != npos ||
           (word.find('=') != npos && std::ranges::any_of(word, [](char c) { return c != lower_case(c); }));
  }
  if (is_target) return has_only("0123456789-+./e") || word == "all";
  if (!layout.is_combine())
    return position == 0 ? has_only("0123456789., ") : !std::ranges::any_of(word, is_digit);
  return has_only("0123456789.") || (layout.has_cards && !number_of_card(word).empty());
}

}  // namespace

Sheet::Sheet(std::vector<std::string> header, char delimiter, const Layout& layout)
    : layout_(&layout), header_(std::move(header)), delimiter_(delimiter), fields_(header_, layout) {
  for (const std::string& name : layout.keeps_all() ? header_ : layout.keep) {
    if (layout.keeps_all()) {
      kept_.push_back(kept_.size());
      if (!is_utf8(name)) fault_ = not_utf8("the header", name);
      continue;
    }
    auto column = std::ranges::find(header_, name);
    if (column == header_.end())
      column = std::ranges::find_if(header_, [&](const std::string& own) { return is_same_name(own, name); });
    if (column == header_.end()) fault_ = "there is no field " + quote(name) + ", which --keep names";
    kept_.push_back(static_cast<std::size_t>(column - header_.begin()));
  }
}

void Sheet::note_padding(std::string_view header_line) {
  is_padded_ = has_padding(header_line, delimiter_);
}

/// A quote that opens a cell may be a slip. What follows it decides: the lines of a long cell must not
/// become rows, and rows must not vanish in a cell.
Cut Sheet::cut(std::string_view lines, bool is_all, Cells& cells) const {
  const std::string_view line = lines.substr(0, lines.find('\n') + 1);
  if (line.find('"') == npos || is_spaced_comment(line)) return {line.size(), Record::Kind::cells};

  const auto [size, end] = cells.read(whole_lines(lines), delimiter_);
  if (end == Cells::End::in_quotes && !is_all) return {};
  const std::string_view later = lines.substr(line.size(), size - line.size());
  if (end == Cells::End::complete) {
    if (later.empty()) return {size, Record::Kind::cells};
    cells.read(line, delimiter_, '\0');
    if (!is_row(cells) || !are_mostly_rows(later, cells, true)) return {size, Record::Kind::cells};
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
           if (source.role == Role::answer || source.role == Role::operators) return true;
           if (source.role == Role::blanks) return could_be_argument(cell, 0, false, *layout_);
           if (source.role == Role::target && trimmed(cell) == "all") return true;
           const auto is_number = [&](char c) {
             return is_digit(c) || (layout_->has_cards && !number_of_card({&c, 1}).empty());
           };
           const auto is_prose = [&](char c) { return is_letter(c) && !is_number(c); };
           return std::ranges::count_if(cell, is_prose) < 2 &&
                  (source.role == Role::number || std::ranges::any_of(cell, is_number));
         });
}

bool Sheet::is_puzzle(const Cells& cells) const {
  if (!is_row(cells)) return false;
  Row row;
  try {
    read_fields(cells, row);
  } catch (const BadRow&) {
    return false;
  }
  const std::size_t targets = layout_->expects_target() ? 1 : 0;
  for (std::size_t i = 0; i < row.arguments.size(); ++i) {
    if (!could_be_argument(row.arguments[i], i, i + targets == row.arguments.size(), *layout_)) return false;
  }
  return row.arguments.size() > targets;
}

bool Sheet::are_mostly_rows(std::string_view lines, Cells& cells, bool with_a_puzzle) const {
  std::ptrdiff_t lead = 0;
  bool lacks_puzzle = with_a_puzzle;
  for (std::size_t size = 0; !lines.empty(); lines.remove_prefix(size)) {
    size = lines.find('\n') + 1;
    if (cells.read(lines.substr(0, size), delimiter_).end != Cells::End::complete)
      cells.read(lines.substr(0, size), delimiter_, '\0');
    if (is_skipped(cells)) continue;
    lead += is_row(cells) ? 1 : -1;
    lacks_puzzle = lacks_puzzle && !is_puzzle(cells);
  }
  return lead > 0 && !lacks_puzzle;
}

/// Empty rows, comments, and the header again where files were joined. But `#1` may be an id.
bool Sheet::is_skipped(const Cells& cells) const {
  std::size_t filled = cells.size();
  while (filled > 0 && trimmed(cells[filled - 1], " \t\n,;|\x1A\f").empty()) --filled;
  if (filled == 0 || (cells[0] == header_[0] && cells.all() == header_ && !is_digits(header_[0])))
    return true;
  if (!cells[0].starts_with('#') || !without_comment(cells[0]).empty()) return false;
  return filled == 1 || std::ranges::any_of(fields_.sources(), [&](Fields::Source source) {
           const bool hides_numbers =
               source.position == 0 && source.role != Role::answer && std::ranges::any_of(cells[0], is_digit);
           return source.position >= cells.size() || hides_numbers;
         });
}

void Sheet::read(std::string_view record, Cells& cells, Row& row) const {
  if (cells.read(record, delimiter_).end != Cells::End::complete) cells.read(record, delimiter_, '\0');
  if (is_spaced_comment(record) || is_skipped(cells)) {
    row.kind = Row::Kind::skipped;
    if (cells.size() < std::max<std::size_t>(header_.size(), 2) || !cells[0].starts_with('#')) return;
    if (is_blank(record.substr(record.find(delimiter_))) || cells.all() == header_) return;
    row.kind = Row::Kind::remark;
    row.message = "skipped the comment " + quote(trimmed(record, "\n")) + ": if it is a row, take the # away";
    return;
  }
  if (!kept_.empty()) keep(record, cells, row);
  read_fields(cells, row);
}

void Sheet::keep(std::string_view record, const Cells& cells, Row& row) const {
  std::optional<Cells> padded;
  if (!is_padded_ && has_padding(record, delimiter_)) {
    padded.emplace().keep_padding();
    if (padded->read(record, delimiter_).end != Cells::End::complete || padded->size() != cells.size())
      padded.reset();
  }
  for (std::size_t i = 0; i < kept_.size(); ++i) {
    Kept& kept = row.kept.emplace_back(Kept{layout_->keeps_all() ? header_[i] : layout_->keep[i]});
    const std::size_t column = kept_[i];
    if (column >= cells.size()) continue;
    kept = {kept.name, text_in(cells[column]), Kept::Kind::string};
    if (padded && (*padded)[column] != kept.text && trimmed((*padded)[column]) == kept.text)
      kept.text = row.rewritten.emplace_front((*padded)[column]);
  }
}

void Sheet::read_fields(const Cells& cells, Row& row) const {
  for (std::size_t i = header_.size(); i < cells.size(); ++i) {
    if (trimmed(cells[i]).empty()) continue;
    throw BadRow(std::string("the row has more cells than the ") +
                 (layout_->header == 0U ? "first" : "header") + ", such as " + quote(cells[i]) +
                 ": quote a cell that holds the delimiter");
  }
  const auto text_of = [&](Fields::Source source) {
    if (source.position >= cells.size())
      throw BadRow("the row ends before its field " + quote(header_[source.position]));
    const std::string_view cell = text_in(cells[source.position]);
    if (source.role == Role::target && delimiter_ != ',') refuse_point_in_thousands(cell);
    return cell;
  };
  fields_.read(header_, text_of, row);
}

}  // namespace getting100::files
