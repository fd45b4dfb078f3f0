// Numbers as R, NumPy and spreadsheets write them, respelled as the command line takes them. RowParser
// calls this last, on the words of a row of any format.
#pragma once

#include "files/json_tree.hpp"
#include "files/row.hpp"

namespace getting100::files {

/// Whether the word is `NA`, `NaN` or `<NA>`, which R, NumPy and pandas write in an empty cell.
bool is_missing_value(std::string_view word);

/// Respells the row's arguments: `1e+05` as `100000`, `4.` as `4`, the card `K` as `13`, and so on. `json`
/// is the row's tree if the row is JSON, where a point in a number is never ambiguous. Throws BadRow.
void respell_numbers(const Layout& layout, const JsonTree* json, Row& row);

}  // namespace getting100::files
