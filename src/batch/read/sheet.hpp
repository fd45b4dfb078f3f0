// CSV and TSV under a header, as spreadsheets save them.
#pragma once

#include "batch/read/cells.hpp"
#include "batch/read/fields.hpp"

namespace getting100::batch {

class Sheet {
 public:
  /// Stands for the delimiter of a single column.
  static constexpr char no_delimiter = '\0';

  Sheet(std::vector<std::string> header, char delimiter, const Layout& layout)
      : header_(std::move(header)), delimiter_(delimiter), fields_(header_, layout) {}

  [[nodiscard]] const std::vector<std::string>& header() const { return header_; }
  [[nodiscard]] char delimiter() const { return delimiter_; }
  [[nodiscard]] const Fields& fields() const { return fields_; }

  /// The first row of `lines`, whose first is whole. The cut is undecided while a cell is open, unless
  /// `is_all` and rows follow.
  Cut cut(std::string_view lines, bool is_all, Cells& cells) const;

  /// False for a row that is skipped. Throws BadRow.
  bool read(std::string_view record, Cells& cells, Row& row) const;

 private:
  [[nodiscard]] bool is_skipped(const Cells& cells) const;
  [[nodiscard]] bool is_row(const Cells& cells) const;
  bool are_mostly_rows(std::string_view lines, Cells& cells) const;

  std::vector<std::string> header_;
  char delimiter_;
  Fields fields_;
};

}  // namespace getting100::batch
