// What a file's first lines say about the rest: its titles, its header, and its kind. The first line that
// is plainly a row ends them, so that a co-process is answered at once and only the bytes decide.
#pragma once

#include "files/sheet.hpp"

namespace getting100::files {

struct Opening {
  std::size_t titles = 0;  // the bytes that they take
  std::size_t header = 0;  // and those of the header after them
  std::optional<Sheet> sheet{};
  bool is_json = false;
  std::string fault{};  // why the file cannot be read at all
};

/// Why a file that begins so is no text, or nothing.
std::string_view fault_of_kind(std::string_view text);

/// `text` begins at the header's line, if that is given. Nothing until enough of the text has arrived.
std::optional<Opening> read_opening(std::string_view text, bool is_all, const Layout& layout);

/// The sheet that a whole line is the header of, with several columns and all that is wanted.
std::optional<Sheet> sheet_headed_by(std::string_view line, const Layout& layout);

}  // namespace getting100::files
