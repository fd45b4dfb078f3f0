// Puzzles as people type them, one to a line. The readers add to the row's arguments, and throw BadRow
// for what is ambiguous.
#pragma once

#include <string_view>

#include "files/row.hpp"

namespace getting100::files {

void read_plain_line(std::string_view line, const Layout& layout, Row& row);

/// With the ASCII twins of spaces, quotes and digits that only look different.
std::string_view with_plain_signs(std::string_view line, Row& row);

/// `50 2 8`, `50,2,8` or `[50, 2, 8]`.
void read_numbers(std::string_view text, Row& row);

/// The message for `text`, which `what` names.
std::string not_utf8(const std::string& what, std::string_view text);

/// The end of the message for a bad row of several lines, so that none of them goes missing unseen.
std::string lines_taken_along(std::string_view row);

/// For a word with a comma or a space that may set off thousands, or be a decimal point.
[[noreturn]] void refuse_ambiguous(std::string_view word);
/// `2.000` is two thousand in much of Europe.
void refuse_point_in_thousands(std::string_view word);

/// All before a `#`, unless that begins a spreadsheet's error such as `#N/A` or `#REF!`.
std::string_view without_comment(std::string_view line);

/// The fence around a block of Markdown, or the `|---|---|` under the header of a table.
bool is_markdown_layout(std::string_view line);

/// `# note`, with its space, or Markdown's layout. `#id,numbers` may be a header instead.
bool is_plainly_comment(std::string_view line);

/// Nothing but separators, a comment, or the `sep=;` that Excel reads.
bool is_blank(std::string_view line);

}  // namespace getting100::files
