// Finds where the rows of JSON Lines, or of a JSON array of any length, begin and end. Cut apart, they can
// be parsed on several threads, and a broken one costs only itself.
#pragma once

#include "files/input.hpp"

namespace getting100::files {

/// Whether the line that begins there is JSON, and no plain line like `[1, 2] -> 3`.
bool starts_json(Input& input, std::size_t at);

/// The size of the row that the input begins with, which in an array ends before a `,` or `]`.
/// `npos` if it is too long, or the file ends first.
std::size_t size_of_json_row(Input& input, bool in_array);

/// Whether the array that opens there holds puzzles, as `[[4, 6], [3, 8]]` and `["4 6", "3 8"]` do, and is
/// not itself one, as `[[4, 6], 24]` and `["4", "6"]` are.
bool opens_array_of_rows(Input& input, std::size_t at);

}  // namespace getting100::files
