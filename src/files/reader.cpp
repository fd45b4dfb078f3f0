#include "files/reader.hpp"

#include <algorithm>
#include <utility>

#include "core/runtime/text.hpp"
#include "files/plain.hpp"

namespace getting100::files {

using Kind = Record::Kind;

namespace {

std::uint64_t line_ends_in(std::string_view text) {
  std::uint64_t count = 0;
  for (std::size_t at = text.find('\n'); at != npos; at = text.find('\n', at + 1)) ++count;
  return count;
}

}  // namespace

void Reader::feed(std::string_view bytes, bool is_last) {
  text_.erase(0, std::exchange(at_, 0));
  decoder_.decode(bytes, is_last, text_);
  is_all_ = is_last;
  if (is_all_ && !text_.empty() && !text_.ends_with('\n')) text_ += '\n';
}

std::optional<Record> Reader::next() {
  while (!is_refused_ && find_opening() && opening_) {
    const std::string_view rest = std::string_view(text_).substr(at_);
    Cut taken = cut(*opening_, rest);
    if (taken.size == Cut::undecided) break;
    Record record{taken.kind, rest.substr(0, taken.size), line_};
    at_ += taken.size;
    line_ += record.kind == Kind::plain ? 1 : line_ends_in(record.text);
    if (!taken.message.empty()) record.text = message_ = std::move(taken.message);
    if (record.kind != Kind::skipped) return record;
  }
  return std::nullopt;
}

std::string_view Reader::fault_of_kept_names() const {
  if (!opening_ || layout_.keep.empty()) return "";
  if (!opening_->is_json || !layout_.keeps_all()) return opening_->fault;
  return "--keep all needs a sheet for --format csv, as rows of JSON may differ in their fields: name those "
         "to keep";
}

std::span<const std::string> Reader::kept_names() const {
  if (!layout_.keeps_all()) return layout_.keep;
  return sheet_ ? std::span(sheet_->header()) : std::span<const std::string>();
}

bool Reader::find_opening() {
  if (opening_) return true;
  if (const std::string_view fault = line_ == 1 ? fault_of_kind(text_) : ""; !fault.empty()) {
    opening_ = Opening{.fault = std::string(fault)};
    return true;
  }
  for (; line_ < layout_.header.value_or(0) && (at_ < text_.size() || !is_all_); ++line_) {
    const std::size_t end = text_.find('\n', at_);
    if (end == npos && text_.size() - at_ > max_row_bytes) at_ = text_.size();
    if (end == npos) return false;
    at_ = end + 1;
  }
  opening_ = read_opening(std::string_view(text_).substr(at_), is_all_, layout_);
  if (opening_ && opening_->sheet && opening_->fault.empty())
    sheet_ = std::make_unique<Sheet>(*opening_->sheet);
  return opening_.has_value();
}

Cut Reader::cut(Opening& opening, std::string_view text) {
  if (opening.titles + opening.header > 0 || !opening.fault.empty()) return cut_opening(opening, text);
  if (opening.is_json) return json_.cut(text, is_all_);
  if (skips_row_) return skip_long_row(text);

  const bool is_past_limit = text.size() > max_row_bytes;
  if (const std::size_t end = text.find('\n'); end <= max_row_bytes) {
    if (!sheet_) return cut_plain(text.substr(0, end + 1));
    Cut row = sheet_->cut(text, is_all_ || is_past_limit, cells_);
    if (row.size != Cut::undecided) return row;
    if (is_all_ && !is_past_limit)
      return {text.size(), Kind::bad,
              quote(text.substr(0, end)) + " has a quote that is open to the end of the file"};
  }
  skips_row_ = is_past_limit;
  return is_past_limit ? Cut{0, Kind::bad, row_too_long} : Cut{};
}

Cut Reader::cut_opening(Opening& opening, std::string_view text) {
  if (opening.titles > 0) {
    const std::string_view line = text.substr(0, text.find('\n'));
    opening.titles -= line.size() + 1;
    if (is_blank(line)) return {line.size() + 1};
    return {line.size() + 1, Kind::title, "skipped the title " + quote(line)};
  }
  is_refused_ = !opening.fault.empty();
  if (is_refused_) return {0, Kind::bad, opening.fault};
  return {std::exchange(opening.header, 0)};
}

Cut Reader::cut_plain(std::string_view line) {
  if (is_blank(line)) return {line.size()};
  // The rows above have been answered by now, but those below must not be misread too.
  if (!layout_.header && std::ranges::any_of(line, [](char c) { return is_letter(c) && c != 'x'; }) &&
      line.find('=') == npos) {
    if (std::optional<Sheet> sheet = sheet_headed_by(line, layout_)) {
      sheet_ = std::make_unique<Sheet>(std::move(*sheet));
      if (!has_plain_rows_) return {line.size()};
      return {line.size(), Kind::bad,
              "this header comes after lines that were read as puzzles: put # before a title"};
    }
  }
  has_plain_rows_ = true;
  return {line.size(), Kind::plain};
}

/// The rest of a row that is too long is followed to its end, but not kept.
Cut Reader::skip_long_row(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"' && sheet_) skips_quotes_ = !skips_quotes_;
    skips_row_ = text[i] != '\n' || skips_quotes_;
    if (!skips_row_) return {i + 1};
  }
  if (text.empty() && is_all_ && std::exchange(skips_quotes_, false))
    return {0, Kind::bad, "the file ends within the quotes of the row that is too long"};
  return text.empty() ? Cut{} : Cut{text.size()};
}

}  // namespace getting100::files
