// Finds where each row begins and ends, in JSON Lines or in a JSON array of any length. It only follows
// quotes and brackets, and leaves the parsing to json_tree.hpp. Rows that are cut apart first can be parsed
// on several threads, and a broken row does not spoil the next.
#pragma once

#include "files/input.hpp"

namespace getting100::files {

/// Whether the line at that byte of the input is JSON, and not a plain line like `[1, 2] -> 3`.
bool starts_json(Input& input, std::size_t at);

/// The size of the row that the input begins with, which in an array ends before a `,` or `]`.
/// `npos` if it is too long, or the file ends first.
std::size_t size_of_json_row(Input& input, bool in_array);

/// Whether the array at that byte is a list of puzzles, like `[[4, 6], [3, 8]]` or `["4 6", "3 8"]`. The
/// arrays `[[4, 6], 24]` and `["4", "6"]` are each one puzzle.
bool opens_array_of_rows(Input& input, std::size_t at);

}  // namespace getting100::files
