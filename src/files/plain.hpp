// Reads a plain line: a puzzle as people type it, such as `50, 2, 8 -> 17`. A field with a list of numbers is
// read by the same code. The functions add to the row's arguments, and throw BadRow for what is ambiguous.
//
// The line is cut into words, and each gap between two words is classed by its separator and by the brackets
// around it. The gaps between NUMBERs must all be alike, and only the target may stand apart:
//
//     50,2,8 17     commas, and a space before the target: read
//     7,4 6,24      a comma and then a space: refused, as the 7 may be an id
//
// Lines of plain digits with one separator throughout skip all this, which is what keeps a file of a million
// rows fast.
#pragma once

#include <string_view>

#include "files/row.hpp"

namespace getting100::files {

void read_plain_line(std::string_view line, const Layout& layout, Row& row);

/// The line with each lookalike as its ASCII twin: `４` as `4`, and a no-break space as a space.
std::string_view with_plain_signs(std::string_view line, Row& row);

/// Reads NUMBERs without a target: `50 2 8`, `50,2,8` or `[50, 2, 8]`.
void read_numbers(std::string_view text, Row& row);

/// The message for text that is not UTF-8. `what` says where the text stands, as in "the header".
std::string not_utf8(const std::string& what, std::string_view text);

/// The end of the message for a bad row of several lines, so that none of them goes missing unseen.
std::string lines_taken_along(std::string_view row);

/// Throws BadRow for a word whose comma or space may set off thousands or decimals.
[[noreturn]] void refuse_ambiguous(std::string_view word);
/// Throws BadRow for a word such as `2.000`, which is two thousand in much of Europe.
void refuse_point_in_thousands(std::string_view word);

/// The line up to its first `#`. A spreadsheet's error, such as `#N/A` or `#REF!`, starts no comment.
std::string_view without_comment(std::string_view line);

/// The fence around a block of Markdown, or the `|---|---|` under the header of a table.
bool is_markdown_layout(std::string_view line);

/// Whether the line is a comment with a space after its `#`, or Markdown's layout. Without the space,
/// `#id,numbers` may be a header.
bool is_plainly_comment(std::string_view line);

/// Whether the line holds nothing but separators, a comment, or the `sep=;` that Excel reads.
bool is_blank(std::string_view line);

}  // namespace getting100::files
