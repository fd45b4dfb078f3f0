// The cells of one row of CSV or TSV (RFC 4180).
#pragma once

#include "files/row.hpp"

namespace getting100::files {

class Cells {
 public:
  enum class End : std::uint8_t { complete, in_quotes, malformed };
  struct Extent {
    std::size_t size;  // in whole lines
    End end;
  };

  /// Reads the first row of `lines`, which must end in `\n` and outlive the cells.
  Extent read(std::string_view lines, char delimiter, bool has_quoting = true);

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  std::string_view operator[](std::size_t i) const { return cells_[i]; }
  /// Without the spaces around them.
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  std::string_view without_doubled_quotes(std::string_view cell);

  std::vector<std::string_view> cells_;
  std::forward_list<std::string> rewritten_;
};

}  // namespace getting100::files
