// The first stage of reading a file: cuts its text into raw rows, in order. It finds only where each row
// ends. RowParser reads what is in a row, on another thread.
//
// opening.hpp says what kind of file it is. A row is then one line, or several for a sum in columns
// (columns.hpp), a quoted cell (sheet.hpp) or JSON (json_cutter.hpp).
#pragma once

#include "files/opening.hpp"

namespace getting100::files {

class Reader {
 public:
  Reader(Input::ReadBytes read_bytes, Layout layout)
      : layout_(std::move(layout)), input_(std::move(read_bytes)) {}

  /// The next row, or nothing at the end of the file. The row is valid until the next call.
  std::optional<RawRow> next();
  /// Reads the file's first lines, if that is still to do.
  const Opening& opening();

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Input& input() const { return input_; }
  /// The sheet that reads rows of the kind `cells`. It never changes after the first such row, so other
  /// threads may use it.
  [[nodiscard]] const Sheet& sheet() const { return *sheet_; }

 private:
  RawRow take_title();
  RawRow take_json();
  RawRow take_line();
  RawRow skip_long_row();
  RawRow refuse_long_row(std::string_view advice = "");
  RawRow refuse_rest(std::string cause);

  Layout layout_;
  Input input_;
  std::optional<Opening> opening_;
  std::size_t titles_left_ = 0;  // in bytes
  std::size_t header_left_ = 0;
  std::uint64_t next_look_for_columns_ = 0;  // no columns begin above this line
  std::unique_ptr<Sheet> sheet_;
  Cells cells_;
  bool is_refused_ = false;
  bool has_plain_rows_ = false;
  bool in_json_array_ = false;
  bool in_long_row_ = false;
  bool in_long_cell_ = false;
};

}  // namespace getting100::files
