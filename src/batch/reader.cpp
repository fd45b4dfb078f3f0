#include "batch/reader.hpp"

#include <algorithm>
#include <utility>

#include "batch/plain.hpp"
#include "support/text.hpp"

namespace getting100::batch {
namespace {

/// A header is looked for among this many lines.
constexpr std::size_t opening_lines = 32;

bool is_ascii_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool opens_with_word(std::string_view line) {
  line = trimmed(line, " \t,;\"'");
  for (int letters = 0; letters < 2; ++letters) {
    const std::string_view character = first_character(line);
    // Past ASCII, all but the blocks of spaces, signs and full-width digits pass for letters.
    const bool is_letter = !character.empty() &&
                           (is_ascii_letter(character[0]) || character.substr(0, 1) >= "\xC3") &&
                           !character.starts_with("\xE2") && !character.starts_with("\xEF");
    if (!is_letter) return false;
    line.remove_prefix(character.size());
  }
  return true;
}

bool looks_like_puzzle(const Line& line) {
  const std::string_view text = std::string_view(line.text).substr(0, line.text.find('#'));
  return std::ranges::any_of(text, is_digit) &&
         std::ranges::none_of(text, [](char c) { return is_ascii_letter(c) && c != 'x' && c != 'X'; });
}

}  // namespace

void Reader::finish() {
  take_text(decoder_.finish());
  if (!line_.text.empty()) take_text("\n");
  settle_opening(true);
  if (sheet_) sheet_->finish(rows_);
  if (json_) json_->finish(rows_);
}

void Reader::take_text(std::string_view text) {
  while (!text.empty() && !json_) {
    const std::size_t end = text.find('\n');
    const bool is_complete = end != std::string_view::npos;
    if (!skips_line_) line_.text += text.substr(0, end);
    text.remove_prefix(std::min(end, text.size()));

    if (shape_ == Shape::unknown && JsonStream::begins(line_.text, is_complete) &&
        std::ranges::none_of(held_, looks_like_puzzle)) {
      shape_ = Shape::json;
      for (const Line& held : std::exchange(held_, {})) take_headless(held);
      json_.emplace(layout_, line_.number, trimmed(line_.text).starts_with('['))
          .feed(std::exchange(line_.text, {}), rows_);
      break;
    }
    if (line_.text.size() > max_row_bytes) {
      settle_opening(false);
      if (sheet_) sheet_->finish(rows_);
      rows_.push_back({Row::Kind::bad, line_.number, {}, row_too_long});
      line_.text.clear();
      skips_line_ = true;
    }
    if (is_complete) {
      text.remove_prefix(1);
      skips_line_ = false;
      take_line(std::exchange(line_, {line_.number + 1, {}}));
    }
  }
  if (json_) json_->feed(text, rows_);
}

void Reader::take_line(Line line) {
  if (sheet_) return sheet_->take(std::move(line), rows_);
  if (shape_ == Shape::plain) return take_headless(line);
  if (shape_ == Shape::unreadable) return;
  // Later blank lines are held too, because they may lie within a quoted cell.
  if (held_.empty() && is_blank(line.text) && !Sheet::with_header(line.text, layout_)) return;
  held_.push_back(std::move(line));
  if (held_.size() == opening_lines) settle_opening(false);
}

void Reader::settle_opening(bool is_final) {
  if (held_.empty() || find_header()) return;
  // Until a puzzle has come, a header still may.
  if (is_final || std::ranges::any_of(held_, looks_like_puzzle)) {
    shape_ = Shape::plain;
    if (!layout_.fields.empty()) {
      shape_ = Shape::unreadable;
      rows_.push_back(
          {Row::Kind::bad,
           held_[0].number,
           {},
           "there is no header with the fields that --fields names: found " + quote(held_[0].text)});
      held_.clear();
    }
  }
  for (const Line& line : std::exchange(held_, {})) take_headless(line);
}

/// If one of the held lines is a header, reads them all accordingly.
bool Reader::find_header() {
  // A lone word like `Puzzles` may be a title, and so may a line that names only some of the fields.
  enum Certainty : std::uint8_t { none, incomplete, one_column, certain };
  Certainty best = none;
  std::size_t header = 0;
  std::optional<Sheet> sheet;
  for (std::size_t i = 0; i < held_.size(); ++i) {
    std::optional<Sheet> candidate = Sheet::with_header(held_[i].text, layout_);
    if (!candidate) continue;
    Certainty certainty = candidate->width() > 1 ? certain : one_column;
    if (candidate->fields().lacks_any()) {
      const auto below = std::ranges::find_if_not(held_.begin() + static_cast<std::ptrdiff_t>(i) + 1,
                                                  held_.end(), is_blank, &Line::text);
      const bool heads_columns =
          candidate->width() > 1 && below != held_.end() && candidate->has_width_of(below->text);
      certainty = heads_columns ? incomplete : none;
    }
    if (certainty <= best) continue;
    best = certainty;
    header = i;
    sheet = std::move(candidate);
  }
  if (!sheet) return false;

  std::vector<Line> opening = std::exchange(held_, {});
  for (std::size_t i = 0; i < header; ++i) {
    if (!is_blank(opening[i].text)) skip_title(opening[i]);
  }
  if (!sheet->fields().fault().empty()) {
    shape_ = Shape::unreadable;
    rows_.push_back({Row::Kind::bad, opening[header].number, {}, sheet->fields().fault()});
    return true;
  }
  shape_ = Shape::sheet;
  sheet_ = std::move(sheet);
  for (std::size_t i = header + 1; i < opening.size(); ++i) take_line(std::move(opening[i]));
  return true;
}

void Reader::take_headless(const Line& line) {
  if (is_blank(line.text)) return;
  if (!is_past_titles_ && opens_with_word(line.text)) return skip_title(line);
  is_past_titles_ = true;
  rows_.push_back(row_from(line.number, [&] { return read_plain_line(line.text, layout_); }));
}

void Reader::skip_title(const Line& line) {
  rows_.push_back({Row::Kind::title, line.number, {}, "skipped the title " + quote(line.text)});
}

}  // namespace getting100::batch
