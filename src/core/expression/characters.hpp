// The one table of characters that stand for others, for answers, templates, arguments and files.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/runtime/text.hpp"

namespace getting100 {

constexpr bool is_ascii(char c) {
  return static_cast<unsigned char>(c) < 0x80;
}

constexpr bool is_ascii_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool is_ascii_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Without white space or invisible marks at either end, line breaks included.
std::string_view without_space(std::string_view text);

/// What one character stands for, or else itself: `4` for `４`, `-` for `−`, `×` for `⋅`, `<=` for `≤`, `"`
/// for `“`, a space for any space, and nothing for an invisible mark.
std::string_view plain_twin(std::string_view character);

/// With each character as its plain twin. The result is `text` itself, or in `room`.
std::string_view with_plain_characters(std::string_view text, std::string& room);

/// Whether the line is a rule under columns: two dashes or three strokes of any kind, or more, spaced or not.
bool is_rule(std::string_view line);

/// `13` for `K` or `k`, and likewise for `A`, `J` and `Q`.
std::optional<std::string_view> card_number(std::string_view word);

}  // namespace getting100
