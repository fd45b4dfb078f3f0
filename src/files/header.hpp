// Whether a line is the header of a sheet, and under which delimiter.
#pragma once

#include "files/sheet.hpp"

namespace getting100::files {

struct Header {
  /// A lone name like `Puzzles` may be a title, and so may a line with only some of the names.
  enum class Fit : std::uint8_t { none, some_names, one_name, certain, undecided };

  Fit fit = Fit::none;
  std::size_t size = 0;
  std::optional<Sheet> sheet{};
};

/// The first row of `lines` as a header, under the delimiter that suits it best.
Header header_of(std::string_view lines, bool is_all, const Layout& layout);

/// For the line that `--header` gives, where a single space may be the delimiter too.
Header given_header(std::string_view lines, bool is_all, const Layout& layout);

/// For a sheet without a header, whose first row opens `lines`: its columns are named 1, 2, 3, ...
Header numbered_header(std::string_view lines, bool is_all, const Layout& layout);

/// Unknown names over the columns of `row` are harmless only if they say that it is a plain line.
/// Nothing if `line` is no such header.
std::optional<bool> heads_plain_lines(std::string_view line, std::string_view row, const Layout& layout);

/// Whether a comment, given without its `#`, names the columns of `row`, and not as those of a plain line.
bool hides_header(std::string_view comment, std::string_view row, const Layout& layout);

/// `target n1 n2`: no sheet's header, for want of a delimiter, but not that of plain lines either.
bool misleads_as_title(std::string_view line, const Layout& layout);

/// Whether the names that were found in a header might be cells of a row, and were meant as columns.
bool has_names_like_columns(const Sheet& sheet);

}  // namespace getting100::files
