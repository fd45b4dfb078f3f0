// From a file's bytes to its rows. Bytes are pushed in as they arrive, so reading never waits.
// The opening lines are held back until they show the kind of file, and which of them are titles.
#pragma once

#include <optional>

#include "batch/decoder.hpp"
#include "batch/json_stream.hpp"
#include "batch/sheet.hpp"

namespace getting100::batch {

class Reader {
 public:
  explicit Reader(Layout layout) : layout_(std::move(layout)) {}
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  void feed(std::string_view bytes) { take_text(decoder_.feed(bytes)); }
  void finish();

  /// No more bytes are coming for now, and someone may be waiting for an answer.
  void pause() { settle_opening(false); }

  /// The rows so far, in order. The caller takes them from the front.
  Rows& rows() { return rows_; }

 private:
  enum class Shape : std::uint8_t { unknown, plain, sheet, json, unreadable };

  void take_text(std::string_view text);
  void take_line(Line line);
  void settle_opening(bool is_final);
  bool find_header();
  void take_headless(const Line& line);
  void skip_title(const Line& line);

  Layout layout_;
  Decoder decoder_;
  Shape shape_ = Shape::unknown;
  Line line_{1, {}};
  bool skips_line_ = false;
  std::vector<Line> held_;
  bool is_past_titles_ = false;
  std::optional<Sheet> sheet_;
  std::optional<JsonStream> json_;
  Rows rows_;
};

}  // namespace getting100::batch
