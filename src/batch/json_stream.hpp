// Cuts JSON Lines, or a JSON array of any length, into its objects as the text arrives. Each is
// parsed on its own, so a broken one costs only itself.
#pragma once

#include <string_view>

#include "batch/row.hpp"

namespace getting100::batch {

class JsonStream {
 public:
  /// Whether a line that starts so is JSON, and not a puzzle like `[1, 2] -> 3`.
  static bool begins(std::string_view line, bool is_complete);

  JsonStream(const Layout& layout, std::uint64_t line, bool is_array)
      : layout_(&layout), line_(line), holds_arrays_(is_array) {}

  void feed(std::string_view text, Rows& rows);
  void finish(Rows& rows);

 private:
  struct Record {
    std::string text{};
    std::uint64_t line = 0;  // 0 between records
    int depth = 0;
    char last_sign = '\0';
    bool in_string = false;
    bool after_backslash = false;
    bool spans_lines = false;
    bool is_broken = false;
    bool is_refused = false;
  };

  void between_records(char c, Rows& rows);
  void in_record(char c, Rows& rows);
  void end_of_line(Rows& rows);
  void refuse(std::string cause, Rows& rows);
  void end_record(Rows& rows);

  const Layout* layout_;
  std::uint64_t line_;
  bool holds_arrays_;
  bool in_array_ = false;
  bool in_comment_ = false;
  Record record_;
};

}  // namespace getting100::batch
