#include "core/runtime/text.hpp"

#include <algorithm>
#include <span>

#include "core/runtime/unicode.hpp"

namespace getting100 {
namespace {

constexpr std::size_t longest_quote = 60;

}  // namespace

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string_view trimmed(std::string_view text, std::string_view padding) {
  const std::size_t first = text.find_first_not_of(padding);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(padding) + 1 - first);
}

std::vector<std::string_view> pieces(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> found;
  for (std::size_t first = text.find_first_not_of(separators); first != std::string_view::npos;) {
    const std::size_t last = text.find_first_of(separators, first);
    found.push_back(text.substr(first, last - first));
    first = text.find_first_not_of(separators, last);
  }
  return found;
}

std::string alternatives(const std::vector<std::string>& choices, std::string_view last_word) {
  if (choices.size() < 2) return separated(choices, "");
  return separated(std::span(choices).first(choices.size() - 1), ", ").append(" ").append(last_word) + ' ' +
         choices.back();
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(first_character(text).size());
  return count;
}

bool is_utf8(std::string_view text) {
  // Most text is ASCII throughout, which a loop without a branch shows soonest.
  unsigned char bits = 0;
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  for (std::size_t at = 0; bits >= 0x80 && at < text.size(); ++at) {
    if (static_cast<unsigned char>(text[at]) < 0x80) continue;
    const std::size_t size = first_character(text.substr(at)).size();
    if (size == 1) return false;
    at += size - 1;
  }
  return true;
}

std::string escaped(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string result;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    if ((character[0] >= ' ' && character[0] <= '~') || is_printable(character)) {
      result += character;
      continue;
    }
    for (const char c : character) {
      const auto byte = static_cast<unsigned char>(c);
      result += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
    }
  }
  return result;
}

std::string quote(std::string_view text) {
  std::size_t kept = 0;
  while (kept < text.size() && kept < longest_quote) kept += first_character(text.substr(kept)).size();
  return '\'' + escaped(text.substr(0, kept)) + (kept < text.size() ? "...'" : "'");
}

}  // namespace getting100
