// A sheet: rows of cells under a header, as in CSV, TSV or a Markdown table. Cells cuts a row, and FieldMap
// knows which columns hold the puzzle. Sheet adds what people and spreadsheets do to such files: comments,
// repeated headers, stray quotes and guards against formulas.
#pragma once

#include "files/cells.hpp"
#include "files/field_map.hpp"
#include "files/input.hpp"

namespace getting100::files {

class Sheet {
 public:
  /// Stands for the delimiter of a single column.
  static constexpr char no_delimiter = '\0';

  /// With `is_padded`, the spaces around cells are layout, as in `id, name`, and are not kept.
  Sheet(std::vector<std::string> header, char delimiter, const Layout& layout, bool is_padded = false);

  [[nodiscard]] const std::vector<std::string>& header() const { return header_; }
  [[nodiscard]] char delimiter() const { return delimiter_; }
  [[nodiscard]] const FieldMap& fields() const { return fields_; }
  /// Why no row can be read under this header.
  [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }

  /// For Reader: takes the next row, whose first line has been read. Nothing if the row is too long.
  std::optional<RawRow> take_row(Input& input, Cells& cells) const;
  /// For RowParser: reads the puzzle and the kept fields of a row. Throws BadRow.
  void read(std::string_view text, Cells& cells, Row& row) const;
  /// Whether the line by itself has a row's width, and nothing but numbers where those go.
  bool is_puzzle(std::string_view line, Cells& cells) const;

 private:
  /// How many of some lines are puzzles, and how many are neither that nor skipped.
  struct Census {
    std::size_t puzzles = 0;
    std::size_t others = 0;
  };

  void read_cells(std::string_view text, Cells& cells) const;
  [[nodiscard]] bool is_comment(std::string_view line) const;
  [[nodiscard]] bool is_skipped(const Cells& cells) const;
  Census census_of(std::string_view lines, Cells& cells) const;

  const Layout* layout_;
  std::vector<std::string> header_;
  char delimiter_;
  bool is_padded_;
  FieldMap fields_;
  std::vector<std::size_t> kept_columns_;
  std::optional<std::string> fault_;
};

}  // namespace getting100::files
