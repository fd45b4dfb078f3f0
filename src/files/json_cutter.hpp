// Finds where the records of JSON Lines, or of a JSON array of any length, begin and end. It parses
// nothing: no parser goes on after an error, and cut apart, a broken record costs only itself.
#pragma once

#include <string_view>

#include "files/row.hpp"

namespace getting100::files {

class JsonCutter {
 public:
  /// Whether the line that `text` begins with is JSON, and no plain line like `[1, 2] -> 3`.
  /// Nothing until enough has arrived.
  static std::optional<bool> begins(std::string_view text, bool is_all);

  /// `text` begins where the last cut ended.
  Cut cut(std::string_view text, bool is_all);

 private:
  /// Follows quotes and brackets to the end of one record, however its text arrives.
  struct Scan {
    /// The record's size, once known. Each call's `text` goes on from the last one's.
    std::optional<std::size_t> end_in(std::string_view text);
    void pass_text(std::string_view text);
    bool ends_at_line_end();
    std::optional<std::size_t> end_before_opener();

    char opener;
    bool in_array;
    std::size_t column;
    std::size_t at = 0;
    std::size_t indent = 0;       // on the present line, if that is not the first
    std::size_t next_record = 0;  // where one seems to begin, should this one prove to be cut short
    int depth = 0;
    char last_sign = ',';
    bool in_string = false;
    bool spans_lines = false;
    bool is_broken = false;
    bool is_too_long = false;  // the rest is followed, but not kept
  };

  static std::optional<bool> opens_list(std::string_view text, bool is_all);
  Cut cut_record(Scan& scan, std::string_view text, bool is_all);

  std::optional<Scan> scan_;
  std::size_t column_ = 0;
  bool in_array_ = false;
  bool in_comment_ = false;
};

}  // namespace getting100::files
