// CSV and TSV under a header, as spreadsheets save them.
#pragma once

#include <optional>
#include <string_view>

#include "batch/fields.hpp"

namespace getting100::batch {

struct Line {
  std::uint64_t number;
  std::string text;
};

/// Nothing but separators, or a comment.
bool is_blank(std::string_view line);

class Sheet {
 public:
  /// The sheet that `line` is the header of, if it names any argument; a complete one if possible.
  static std::optional<Sheet> with_header(std::string_view line, const Layout& layout);

  [[nodiscard]] const Fields& fields() const { return fields_; }
  [[nodiscard]] std::size_t width() const { return header_.size(); }
  [[nodiscard]] bool has_width_of(std::string_view line) const;

  void take(Line line, Rows& rows);
  void finish(Rows& rows);

 private:
  Sheet(std::vector<std::string> header, char delimiter, const Layout& layout)
      : header_(std::move(header)), delimiter_(delimiter), fields_(header_, layout) {}

  void read_pending(bool is_final, Rows& rows);
  [[nodiscard]] Arguments arguments_of(const std::vector<std::string>& cells) const;

  std::vector<std::string> header_;
  char delimiter_;
  Fields fields_;
  std::deque<Line> pending_;  // more than one while a quoted cell runs over several lines
};

}  // namespace getting100::batch
