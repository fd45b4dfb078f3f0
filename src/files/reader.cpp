#include "files/reader.hpp"

#include <algorithm>
#include <utility>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "files/columns.hpp"
#include "files/header.hpp"
#include "files/json_cutter.hpp"
#include "files/plain.hpp"

namespace getting100::files {

using Kind = RawRow::Kind;

const Opening& Reader::opening() {
  if (opening_) return *opening_;
  input_.skip_byte_order_mark();
  const Opening& opening = opening_.emplace(read_opening(input_, layout_));
  titles_left_ = opening.titles;
  header_left_ = opening.header;
  if (opening.sheet) sheet_ = std::make_unique<Sheet>(*opening.sheet);
  return opening;
}

std::optional<RawRow> Reader::next() {
  const Opening& start = opening();
  while (!is_refused_) {
    RawRow row;
    if (titles_left_ > 0) {
      row = take_title();
    } else if (start.fault) {
      row = refuse_rest(*start.fault);
    } else if (header_left_ > 0) {
      input_.take(std::exchange(header_left_, 0));
    } else if (!input_.text().empty()) {
      // Files that were joined have byte-order marks in the middle.
      if (!input_.skip_byte_order_mark())
        row = in_long_row_ ? skip_long_row() : start.is_json ? take_json() : take_line();
    } else if (!input_.read_more()) {
      if (in_json_array_) return refuse_rest("the JSON array is cut short: expected ]");
      if (in_long_cell_) return refuse_rest("the file ends within the quotes of the row that is too long");
      break;
    }
    if (row.kind == Kind::skipped) continue;
    if (input_.has_broken_units() && !is_utf8(row.text)) {
      row.kind = Kind::bad;
      row.text = "the row is not valid UTF-16 or UTF-32: save the file again, as UTF-8";
    }
    return row;
  }
  return std::nullopt;
}

RawRow Reader::take_title() {
  const std::string_view line = input_.line_at(0);
  titles_left_ -= line.size();
  if (is_blank(line)) return input_.take(line.size());
  return input_.take(line.size(), Kind::title, "skipped the title " + quote(trimmed(line, "\n")));
}

RawRow Reader::take_json() {
  const char first = input_.text()[0];
  if (is_ascii_space(first) || first == ',') return input_.take(1);
  if (first == '#' || (first == '`' && is_blank(input_.line_at(0))))
    return input_.line_at(0).empty() ? refuse_long_row() : input_.take(input_.line_at(0).size());
  if (in_json_array_ ? first == ']' : first == '[' && opens_array_of_rows(input_, 0)) {
    in_json_array_ = !in_json_array_;
    return input_.take(1);
  }
  if (const std::size_t size = size_of_json_row(input_, in_json_array_); size != npos)
    return input_.take(size, Kind::json);
  if (in_json_array_)
    return refuse_rest("this row of the JSON array does not end, or not within 1 MiB: the rest is not read");
  if (!input_.is_full()) return input_.take(npos, Kind::json);
  const std::string advice = "; if it holds the rows, take them out with jq -c '.NAME[]'";
  if (input_.line_at(0).empty()) return refuse_long_row(advice);
  return refuse_rest("this row of JSON does not end within 1 MiB: the rest is not read" + advice);
}

RawRow Reader::take_line() {
  const bool may_have_columns = layout_.is_fill() && (!sheet_ || sheet_->header().size() == 1);
  if (may_have_columns && input_.line_number() >= next_look_for_columns_) {
    const ColumnLines columns = find_columns(input_, 0, layout_);
    if (columns.size > 0) return input_.take(columns.size, Kind::plain);
    next_look_for_columns_ = input_.line_number() + columns.lone_lines;
  }
  const std::string_view line = input_.line_at(0);
  if (line.empty()) return refuse_long_row();
  if (sheet_) {
    const std::optional<RawRow> row = sheet_->take_row(input_, cells_);
    return row ? *row : refuse_long_row();
  }
  if (is_blank(line)) return input_.take(line.size());
  // A header may come late, after a title that looked like a puzzle. The lines above it are answered already,
  // but the rows below it must be read as a sheet.
  const auto are_letters = [](char a, char b) { return is_ascii_letter(a) && is_ascii_letter(b); };
  if (!layout_.header && std::ranges::adjacent_find(line, are_letters) != line.end() &&
      line.find('=') == npos) {
    if (Header header = header_of(line, layout_); header.sheet && header.fit == Header::Fit::all_names) {
      sheet_ = std::make_unique<Sheet>(std::move(*header.sheet));
      if (!has_plain_rows_) return input_.take(line.size());
      return input_.take(line.size(), Kind::bad,
                         "this header comes after lines that were read as puzzles: put # before a title");
    }
  }
  has_plain_rows_ = true;
  return input_.take(line.size(), Kind::plain);
}

/// The rest of a row that is too long is followed to its end, but not kept.
RawRow Reader::skip_long_row() {
  const std::string_view text = input_.text();
  std::size_t size = 0;
  for (; size < text.size() && in_long_row_; ++size) {
    if (text[size] == '"' && sheet_) in_long_cell_ = !in_long_cell_;
    in_long_row_ = text[size] != '\n' || in_long_cell_;
  }
  return input_.take(size);
}

RawRow Reader::refuse_long_row(std::string_view advice) {
  in_long_row_ = true;
  return input_.take(0, Kind::bad,
                     std::string("the row is too long: the limit is 1 MiB (1048576 bytes)").append(advice));
}

RawRow Reader::refuse_rest(std::string cause) {
  is_refused_ = true;
  return input_.take(0, Kind::bad, std::move(cause));
}

}  // namespace getting100::files
