// What a file's first lines say about the rest: its titles, its header, and its kind.
#pragma once

#include "files/sheet.hpp"

namespace getting100::files {

struct Opening {
  std::size_t titles = 0;  // the bytes that they take
  std::size_t header = 0;  // and those of the header after them
  std::optional<Sheet> sheet{};
  bool is_json = false;
  std::optional<std::string> fault{};  // why the file cannot be read at all
};

/// Takes only the lines above the one that `--header` gives. It reads no further than the first line that
/// is plainly a row, so that a co-process is answered at once.
Opening read_opening(Input& input, const Layout& layout);

}  // namespace getting100::files
