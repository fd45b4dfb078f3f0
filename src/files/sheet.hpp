// CSV and TSV under a header, as spreadsheets save them.
#pragma once

#include "files/cells.hpp"
#include "files/fields.hpp"

namespace getting100::files {

class Sheet {
 public:
  /// Stands for the delimiter of a single column.
  static constexpr char no_delimiter = '\0';

  Sheet(std::vector<std::string> header, char delimiter, const Layout& layout);

  [[nodiscard]] const std::vector<std::string>& header() const { return header_; }
  [[nodiscard]] char delimiter() const { return delimiter_; }
  [[nodiscard]] const Fields& fields() const { return fields_; }
  /// Why no row can be read under this header, or nothing.
  [[nodiscard]] const std::string& fault() const {
    return fields_.fault().empty() ? fault_ : fields_.fault();
  }

  /// Where the header has spaces around its names, as in `id, name`, those around cells are layout too.
  void note_padding(std::string_view header_line);

  /// The first row of `lines`, whose first is whole. The cut is undecided while a cell is open, unless
  /// `is_all` and rows follow.
  Cut cut(std::string_view lines, bool is_all, Cells& cells) const;

  /// Throws BadRow.
  void read(std::string_view record, Cells& cells, Row& row) const;

  /// Whether the cells are a row in form and content, with nothing but numbers where those go.
  [[nodiscard]] bool is_puzzle(const Cells& cells) const;

 private:
  [[nodiscard]] bool is_skipped(const Cells& cells) const;
  [[nodiscard]] bool is_row(const Cells& cells) const;
  bool are_mostly_rows(std::string_view lines, Cells& cells, bool with_a_puzzle = false) const;
  void keep(std::string_view record, const Cells& cells, Row& row) const;
  void read_fields(const Cells& cells, Row& row) const;

  const Layout* layout_;
  std::vector<std::string> header_;
  char delimiter_;
  Fields fields_;
  bool is_padded_ = false;
  std::vector<std::size_t> kept_;  // columns
  std::string fault_;              // about those
};

}  // namespace getting100::files
