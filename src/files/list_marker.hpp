// The `1.`, `a)` or bullet before a puzzle that was pasted from a list. The readers of plain lines, titles
// and columns all take it off first.
#pragma once

#include <string_view>

namespace getting100::files {

/// What follows the marker and the space after it, or the whole line if it has no marker. `4. 6. 24.` has
/// none: that is how NumPy prints three numbers.
std::string_view without_list_marker(std::string_view line);

/// Throws BadRow if the line opens with something that may or may not be a marker: the dash of
/// `- _ + 9 = 13`, or the `1.` of `1. 0.5 1.5`.
void refuse_doubtful_marker(std::string_view line);

}  // namespace getting100::files
