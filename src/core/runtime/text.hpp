// Small operations on text: cutting and joining it, and quoting what a user typed safely in a message.
#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace getting100 {

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr char lower_case(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// One or more digits and nothing else.
bool is_digits(std::string_view text);

std::string_view trimmed(std::string_view text, std::string_view padding = " \t");

/// The pieces between any of `separators`, empty ones left out.
std::vector<std::string_view> pieces(std::string_view text, std::string_view separators);

/// The text of each item, with `separator` between them.
template <class Projection = std::identity>
std::string separated(const auto& items, std::string_view separator, Projection text_of = {}) {
  std::string text;
  for (bool is_first = true; const auto& item : items)
    text.append(std::exchange(is_first, false) ? "" : separator).append(std::invoke(text_of, item));
  return text;
}

/// `a, b or c`.
std::string alternatives(const std::vector<std::string>& choices, std::string_view last_word = "or");

/// `1 gap`, `2 gaps`.
std::string count_and_noun(std::integral auto count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

/// The first UTF-8 character, or the first byte where the text is not valid UTF-8.
std::string_view first_character(std::string_view text);

/// As `first_character` divides the text.
std::size_t count_characters(std::string_view text);

bool is_utf8(std::string_view text);

/// Valid UTF-8 on one line, safe for a terminal: controls and stray bytes become `\x1b`.
std::string escaped(std::string_view text);

/// For a message: escaped, cut to a sane length and in single quotes.
std::string quote(std::string_view text);

/// Returns the end of the copy. With GCC's library, std::ranges::copy would take one character at a time.
[[gnu::always_inline]] inline char* put_text(char* at, std::string_view text) {
  return std::char_traits<char>::copy(at, text.data(), text.size()) + text.size();
}

}  // namespace getting100
