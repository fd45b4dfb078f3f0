// Characters that stand for others. People paste `−`, `４` and no-break spaces where the program expects `-`,
// `4` and a space. Answers, templates, arguments and files all pass through here first, so the readers after
// it need to know only the plain forms. The facts about Unicode come from core/runtime/unicode.hpp.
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

/// The text with each character replaced by its plain twin. If none changes, the result is `text` itself, and
/// nothing is copied. Otherwise it is held in `room`.
std::string_view with_plain_characters(std::string_view text, std::string& room);

/// Whether the line is a rule under a sum in columns. A rule has only dashes, `_` and `=`, with or without
/// spaces: at least two dashes, or at least three such strokes in all.
bool is_rule(std::string_view line);

/// `13` for `K` or `k`, and likewise for `A`, `J` and `Q`.
std::optional<std::string_view> card_number(std::string_view word);

}  // namespace getting100
