// Finds the lines of a sum in columns, in a file of templates. Reader takes them as one row, and
// core/template/columns.cpp reads what they mean.
//
//     8 _ 4 = 2       a statement: a row by itself
//       TO            | adjacent lines that are no statements,
//     + GO            | with a rule among them:
//     ----            | one row, whether or not it can be understood
//      OUT            |
#pragma once

#include "files/input.hpp"

namespace getting100::files {

struct ColumnLines {
  std::size_t size = 0;        // in bytes, or 0 if no columns begin at this line
  std::size_t lone_lines = 1;  // in that case: at how many lines, from this one on, none begin
};

/// Looks at the lines from byte `at` of the input's text on. It never reads past a line that is a whole
/// statement, so a co-process that sends equations is answered at once.
ColumnLines find_columns(Input& input, std::size_t at, const Layout& layout);

}  // namespace getting100::files
