// From a file's bytes to its records. Bytes are pushed in as they arrive, so reading never waits, and
// how they were cut into pieces changes nothing.
#pragma once

#include <span>

#include "files/decoder.hpp"
#include "files/json_cutter.hpp"
#include "files/opening.hpp"

namespace getting100::files {

class Reader {
 public:
  explicit Reader(Layout layout) : layout_(std::move(layout)) {}

  void feed(std::string_view bytes, bool is_last);

  /// Whether enough has been fed to tell the file's kind and its header.
  bool find_opening();
  /// Nothing until more is fed. The record is valid until the next call of either.
  std::optional<Record> next();
  /// Whether `next` will give nothing more, at the end of the file or because it is refused as a whole.
  [[nodiscard]] bool is_over() const { return is_all_ || is_refused_; }

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// For records of cells. It never changes after the first of them.
  [[nodiscard]] const Sheet& sheet() const { return *sheet_; }
  /// Why the rows have no kept fields in common, or nothing.
  [[nodiscard]] std::string_view fault_of_kept_names() const;
  /// The fields that every row keeps, once the opening is found.
  [[nodiscard]] std::span<const std::string> kept_names() const;

 private:
  Cut cut(Opening& opening, std::string_view text);
  Cut cut_opening(Opening& opening, std::string_view text);
  Cut cut_plain(std::string_view line);
  Cut skip_long_row(std::string_view text);

  Layout layout_;
  Decoder decoder_;
  std::string text_;
  std::size_t at_ = 0;
  std::uint64_t line_ = 1;
  std::string message_;
  bool is_all_ = false;
  bool is_refused_ = false;

  std::optional<Opening> opening_;  // what is left of it
  std::unique_ptr<Sheet> sheet_;
  Cells cells_;
  JsonCutter json_;
  bool has_plain_rows_ = false;
  bool skips_row_ = false;
  bool skips_quotes_ = false;
};

}  // namespace getting100::files
