// Decides from a file's first lines what kind of file it is: plain lines, a sheet or JSON, and where its
// titles and its header end. Reader asks once, before it takes any row. header.hpp has the tests on single
// lines.
#pragma once

#include "files/sheet.hpp"

namespace getting100::files {

struct Opening {
  std::size_t titles = 0;  // the bytes of the titles, comments and empty lines at the top
  std::size_t header = 0;  // the bytes of the header after them
  std::optional<Sheet> sheet{};
  bool is_json = false;
  std::optional<std::string> fault{};  // why the file cannot be read at all
};

/// Looks ahead, and takes nothing from the input but the lines above the one that `--header` gives. It stops
/// at the first line that is plainly a row, so that a co-process is answered at once.
Opening read_opening(Input& input, const Layout& layout);

}  // namespace getting100::files
