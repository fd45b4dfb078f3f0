// Wrappers: what stands around an answer and changes nothing, such as a code fence, quotes, bold type or
// LaTeX's `$`. One table lists them. The small functions at the end cut text for the other files of this
// folder.
#pragma once

#include <optional>
#include <string_view>

namespace getting100 {

/// The answer without white space, one final full stop, and any wrappers around it all.
std::string_view unwrapped(std::string_view answer);

/// If the line only opens a block, as `$$` does, what closes that block.
std::optional<std::string_view> end_of_block(std::string_view line);

/// The block of code that ends the text, with its fences.
std::optional<std::string_view> final_fenced_block(std::string_view text);

// These remove the prefix or suffix and the white space beside it, and return whether it was there.
bool drop_prefix(std::string_view& text, std::string_view prefix);
bool drop_suffix(std::string_view& text, std::string_view suffix);

/// Takes the first line off `text`, and its line break.
std::string_view take_line(std::string_view& text);

}  // namespace getting100
