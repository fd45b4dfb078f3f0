#include "core/expression/characters.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

/// UTF-8 sorts as its code points do, so these are ranges of characters.
struct Lookalikes {
  std::string_view first;
  std::string_view last;
  std::string_view twins;  // one for each, one for all, or none
};

constexpr auto lookalikes = std::to_array<Lookalikes>({
    {"\xC2\x85", "\xC2\x85", " "},
    {"\u00A0", "\u00A0", " "},
    {"\u1680", "\u1680", " "},
    {"\u2000", "\u200A", " "},
    {"\u200B", "\u200B", ""},
    {"\u2028", "\u2029", " "},
    {"\u202F", "\u202F", " "},
    {"\u205F", "\u205F", " "},
    {"\u2060", "\u2060", ""},
    {"\u3000", "\u3000", " "},
    {"\uFEFF", "\uFEFF", ""},
    {"！", "＿", R"(!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_)"},
    {"｀", "～", "`abcdefghijklmnopqrstuvwxyz{|}~"},
});

std::optional<std::string_view> twin_of(std::string_view character) {
  const auto* const row = std::ranges::lower_bound(lookalikes, character, {}, &Lookalikes::last);
  if (row == lookalikes.end() || character < row->first || character.size() != row->first.size())
    return std::nullopt;
  if (row->twins.size() <= 1) return row->twins;
  return row->twins.substr(static_cast<std::size_t>(character.back() - row->first.back()), 1);
}

/// The size of `character` if it is blank, or else 0.
std::size_t size_if_blank(std::string_view character) {
  const std::string_view twin = twin_of(character).value_or(character);
  return twin.empty() || twin == " " ? character.size() : 0;
}

std::size_t blank_at_start(std::string_view text) {
  if (text.empty()) return 0;
  return is_ascii(text[0]) ? (is_ascii_space(text[0]) ? 1 : 0) : size_if_blank(first_character(text));
}

std::size_t blank_at_end(std::string_view text) {
  if (text.empty() || is_ascii(text.back())) return !text.empty() && is_ascii_space(text.back()) ? 1 : 0;
  for (std::size_t size = 2; size <= std::min<std::size_t>(3, text.size()); ++size) {
    if (blank_at_start(text.substr(text.size() - size)) == size) return size;
  }
  return 0;
}

}  // namespace

std::string_view without_space(std::string_view text) {
  while (const std::size_t size = blank_at_start(text)) text.remove_prefix(size);
  while (const std::size_t size = blank_at_end(text)) text.remove_suffix(size);
  return text;
}

std::string_view with_plain_characters(std::string_view text, std::string& room) {
  room.clear();
  std::size_t copied = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (is_ascii(text[i])) continue;
    const std::string_view character = first_character(text.substr(i));
    if (const std::optional<std::string_view> twin = twin_of(character)) {
      room.append(text.substr(copied, i - copied)).append(*twin);
      copied = i + character.size();
    }
    i += character.size() - 1;
  }
  return copied == 0 ? text : room.append(text.substr(copied));
}

}  // namespace getting100
