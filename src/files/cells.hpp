// The cells of one row of CSV or TSV, read by libcsv.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace getting100::files {

class Cells {
 public:
  enum class End : std::uint8_t { complete, in_quotes, malformed };
  struct Extent {
    std::size_t size;
    End end;
  };

  Cells();
  ~Cells();

  /// From now on, the spaces around a cell belong to it.
  void keep_padding();
  /// Reads the first row of `lines`, each of which ends in `\n`. With `'\0'` for `quote`, none is special.
  Extent read(std::string_view lines, char delimiter, char quote = '"');

  [[nodiscard]] std::size_t size() const { return ends_.size() - 1; }
  std::string_view operator[](std::size_t i) const {
    return std::string_view(texts_).substr(ends_[i], ends_[i + 1] - ends_[i]);
  }
  [[nodiscard]] std::vector<std::string> all() const;

 private:
  bool reopens_cell(char delimiter);

  std::unique_ptr<csv_parser> parser_;
  std::string texts_;
  std::vector<std::size_t> ends_{0};
  bool is_complete_ = false;
};

}  // namespace getting100::files
