// From a file's bytes to its raw rows.
#pragma once

#include "files/opening.hpp"

namespace getting100::files {

class Reader {
 public:
  Reader(Input::ReadBytes read_bytes, Layout layout)
      : layout_(std::move(layout)), input_(std::move(read_bytes)) {}

  /// Nothing at the end. The row is valid until the next call.
  std::optional<RawRow> next();
  /// Reads the file's first lines, if that is still to do.
  const Opening& opening();

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Input& input() const { return input_; }
  /// For rows of cells. It never changes after the first of them.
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
