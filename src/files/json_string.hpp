// The strings of JSON, a stretch at a time. A model's reply is nearly all of its row, and YAJL would take
// it byte by byte, twice.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace getting100::files {

/// Whether a backslash escapes what follows this part of a string, which begins with no escaped sign.
bool ends_in_escape(std::string_view text);

/// Where the string that `text` is the rest of has its closing quote, or `npos`.
std::size_t closing_quote(std::string_view text);

/// What stands between a string's quotes, decoded: in place, or added to `room`, which needs the capacity
/// for all of `text`. Half a surrogate pair becomes U+FFFD. Nothing if JSON forbids the text.
std::optional<std::string_view> unescaped(std::string_view text, std::string& room);

}  // namespace getting100::files
