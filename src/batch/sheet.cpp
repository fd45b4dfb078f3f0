#include "batch/sheet.hpp"

#include <algorithm>

#include "batch/plain.hpp"
#include "support/text.hpp"

namespace getting100::batch {
namespace {

constexpr char no_delimiter = '\n';

/// A quote that stays open for longer is taken for a mistake, and the lines after it for rows.
constexpr std::size_t most_lines_in_a_row = 200;

struct Cells {
  enum class State : std::uint8_t { complete, in_quotes, malformed };

  std::vector<std::string> texts{1};
  State state = State::complete;

  /// Reads one more line of the row.
  void read(std::string_view line, char delimiter) {
    if (state == State::in_quotes) texts.back() += ' ';
    bool was_quoted = false;
    bool has_text = false;
    for (std::size_t i = 0; i < line.size() && state != State::malformed; ++i) {
      const char c = line[i];
      if (state == State::in_quotes) {
        if (c != '"' || line.substr(i).starts_with("\"\"")) {
          texts.back() += line[c == '"' ? ++i : i];
        } else {
          state = State::complete;
          was_quoted = true;
        }
      } else if (c == delimiter) {
        texts.emplace_back();
        was_quoted = has_text = false;
      } else if (was_quoted) {
        if (c != ' ' && c != '\t') state = State::malformed;
      } else if (c == '"' && !has_text) {
        state = State::in_quotes;
      } else {
        texts.back() += c;
        has_text = has_text || c != ' ';
      }
    }
  }
};

}  // namespace

bool is_blank(std::string_view line) {
  const std::string_view content = trimmed(line, " \t,;|\"\x1A\f");
  const std::string_view start = trimmed(line);
  return content.empty() || start.starts_with('#') || start.starts_with("\"#");
}

std::optional<Sheet> Sheet::with_header(std::string_view line, const Layout& layout) {
  std::optional<Sheet> incomplete;
  for (const char delimiter : {',', '\t', ';', '|', no_delimiter}) {
    Cells cells;
    cells.read(line, delimiter);
    if (cells.state != Cells::State::complete || (cells.texts.size() == 1 && delimiter != no_delimiter))
      continue;
    // A first column may be headed `#`; any other line that starts so is a comment.
    if (is_blank(line) && cells.texts[0] != "#") continue;
    Sheet sheet(std::move(cells.texts), delimiter, layout);
    if (!sheet.fields_.lacks_any()) return sheet;
    if (sheet.fields_.knows_any() && !incomplete) incomplete = std::move(sheet);
  }
  return incomplete;
}

bool Sheet::has_width_of(std::string_view line) const {
  Cells cells;
  cells.read(line, delimiter_);
  return cells.texts.size() == header_.size();
}

void Sheet::take(Line line, Rows& rows) {
  const bool may_close = pending_.empty() || line.text.find('"') != std::string::npos;
  pending_.push_back(std::move(line));
  std::size_t bytes = 0;
  for (const Line& part : pending_) bytes += part.text.size();
  if (may_close || bytes > max_row_bytes || pending_.size() >= most_lines_in_a_row) read_pending(false, rows);
}

void Sheet::finish(Rows& rows) {
  read_pending(true, rows);
}

void Sheet::read_pending(bool is_final, Rows& rows) {
  while (!pending_.empty()) {
    const Line& first = pending_.front();
    if (is_blank(first.text)) {
      pending_.pop_front();
      continue;
    }
    Cells cells;
    std::size_t lines = 0;
    std::size_t bytes = 0;
    const auto may_go_on = [&] {
      return cells.state == Cells::State::in_quotes && lines < most_lines_in_a_row && bytes <= max_row_bytes;
    };
    do {
      bytes += pending_[lines].text.size();
      cells.read(pending_[lines++].text, delimiter_);
    } while (may_go_on() && lines < pending_.size());
    if (may_go_on() && !is_final) return;

    if (cells.state != Cells::State::complete || bytes > max_row_bytes) {
      rows.push_back({Row::Kind::bad,
                      first.number,
                      {},
                      quote(first.text) + " has a quote that does not close at the end of a cell"});
      lines = 1;
    } else if (cells.texts != header_) {  // files that were joined repeat their header
      rows.push_back(row_from(first.number, [&] { return arguments_of(cells.texts); }));
    }
    pending_.erase(pending_.begin(), pending_.begin() + static_cast<std::ptrdiff_t>(lines));
  }
}

Arguments Sheet::arguments_of(const std::vector<std::string>& cells) const {
  for (std::size_t i = header_.size(); i < cells.size(); ++i) {
    if (trimmed(cells[i]).empty()) continue;
    throw BadRow("the row has more cells than the header, such as " + quote(cells[i]) +
                 ": quote a cell that holds the delimiter");
  }
  return fields_.arguments([&](std::size_t position) -> std::string_view {
    if (position >= cells.size()) throw BadRow("the row ends before its field " + quote(header_[position]));
    // Where cells are divided by semicolons, a point may well set off thousands.
    if (delimiter_ == ';' && has_thousands(trimmed(cells[position]), '.')) {
      throw BadRow(quote(cells[position]) +
                   " is ambiguous: write it without a thousands separator, or as a fraction");
    }
    return cells[position];
  });
}

}  // namespace getting100::batch
