// Tests on a single line near the top of a file: is it a header, a title or a row? opening.cpp applies them
// to the first lines in turn, and decides.
//
//     Week 3               a title: no more numbers than words
//     id,numbers,target    a header: it has the names that the command needs
//     7,4 6,24             a row
#pragma once

#include "files/sheet.hpp"

namespace getting100::files {

struct Header {
  /// How well the line suits as the header, from worst to best. `Puzzles, week 3` has only some of the names
  /// that are needed, and `Puzzles` is a lone name, so either may be a title instead.
  enum class Fit : std::uint8_t { none, some_names, lone_name, all_names };

  Fit fit = Fit::none;
  std::size_t size = 0;  // in bytes. A quoted name may take several lines
  std::optional<Sheet> sheet{};
};

/// The first row of `lines` as a header, under the delimiter that suits it best. If the line `is_given` as
/// the header, single spaces may divide its names, as NumPy writes them.
Header header_of(std::string_view lines, const Layout& layout, bool is_given = false);

/// A sheet without a header, whose first row opens `lines`. Its columns are named 1, 2, 3, ...
Sheet numbered_sheet(std::string_view lines, const Layout& layout);

/// `,0,1,2` or `id,0,1,2`: pandas numbers its columns from 0, after that of the index.
bool is_numbered_by_pandas(std::string_view line);

/// `   0  1  2`: the same names as pandas prints them. Only the row below tells them from a puzzle.
bool may_be_numbered_with_spaces(std::string_view line);

/// Whether `line` heads a table with spaces between its columns, whose first `row` opens with an index that
/// has no name. Read as a plain line, the index would become one of the numbers.
///
///     R's write.table         pandas' to_string
///     "n1" "n2" "target"         n1  n2  target
///     "1" 4 6 24              0   4   6      24
bool leaves_index_unnamed(std::string_view line, std::string_view row, const Layout& layout);

/// A title has a word, and no more numbers than words: `Week 3`, but not `NaN,6,1,24`.
bool could_be_title(std::string_view line, const Layout& layout);

/// Whether the line names the words of a plain line, in their order: `a,b,c` or `numbers target`.
bool names_plain_line(std::string_view line, const Layout& layout);

/// Whether a title or a comment may really be the header of `row`, with other columns than a plain line has.
/// Under `# target,n1,n2`, the row `24,4,6` must not be read as 24 and 4 with the target 6.
bool may_name_columns(std::string_view line, std::string_view row, const Layout& layout);

}  // namespace getting100::files
