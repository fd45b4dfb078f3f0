// Cuts one row of CSV or TSV into cells (RFC 4180). A cell in quotes may hold delimiters and line breaks, and
// `""` for a quote. Sheet decides what the cells mean, and what to do about a quote that never closes.
#pragma once

#include "files/row.hpp"

namespace getting100::files {

class Cells {
 public:
  /// `in_quotes`: the text ended within a quoted cell. `malformed`: text follows a closing quote.
  enum class End : std::uint8_t { complete, in_quotes, malformed };
  struct Extent {
    std::size_t size;  // of the row in bytes, up to the end of a line
    End end;
  };

  /// Reads the first row of `lines`, which must end in `\n` and outlive the cells.
  Extent read(std::string_view lines, char delimiter, bool has_quoting = true);

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  std::string_view operator[](std::size_t i) const { return cells_[i]; }
  /// The cells as the names of a header: copied, and without the spaces around them.
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  std::string_view without_doubled_quotes(std::string_view cell);

  std::vector<std::string_view> cells_;
  std::forward_list<std::string> rewritten_;  // the cells that had doubled quotes
};

}  // namespace getting100::files
