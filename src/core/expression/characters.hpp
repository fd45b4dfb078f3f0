// Characters that only look different: spaces, invisible marks and full-width forms.
#pragma once

#include <string>
#include <string_view>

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

/// With each of those characters as its ASCII twin, or left out. The result is `text` itself, or in `room`.
std::string_view with_plain_characters(std::string_view text, std::string& room);

}  // namespace getting100
