// The set phrases of a reply: claims of no solution, the bullets of a list, remarks in parentheses and check
// marks. Each kind is a table in phrases.cpp, so a new spelling is one more row.
#pragma once

#include <optional>
#include <string_view>

namespace getting100 {

/// Takes `phrase` off the front of the text, if it is there and does not stop in the middle of a word. In a
/// phrase, a lower-case letter matches either case, a space any white space, and `#` any run of digits.
bool take_phrase(std::string_view& text, std::string_view phrase);

/// For a claim such as `no solution for 24`: the target that it names, which is empty if it names none.
std::optional<std::string_view> read_claim(std::string_view answer);

/// The size of the bullet or number, such as `Step 1:`, that opens the line and has a space after it; or 0.
/// `-` is no bullet where it may be a minus.
std::size_t bullet_size(std::string_view line, bool may_be_minus);

/// The size of the remark, such as `(left: 4 6 12)`, that the text starts with; or 0.
std::size_t remark_size(std::string_view text);

/// The text without a check mark such as `✓` at its start.
std::string_view after_check_mark(std::string_view text);

/// The text without a check mark such as `✓` at its end.
std::string_view without_check_mark(std::string_view text);

/// The text without a remark or a check mark at its end.
std::string_view without_remark(std::string_view text);

}  // namespace getting100
