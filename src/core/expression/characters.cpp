#include "core/expression/characters.hpp"

#include <algorithm>
#include <array>

#include "core/runtime/text.hpp"
#include "core/runtime/unicode.hpp"

namespace getting100 {
namespace {

/// UTF-8 sorts as its code points do, so these are ranges of characters, in order. Spaces and full-width
/// forms need no row, since Unicode says what they are.
struct Lookalikes {
  std::string_view first;
  std::string_view last;
  std::string_view twin;
};

constexpr auto lookalikes = std::to_array<Lookalikes>({
    {"\xC2\x85", "\xC2\x85", " "},
    {"\u200B", "\u200B", ""},
    {"\u2010", "\u2013", "-"},
    {"‘", "’", "'"},
    {"“", "”", "\""},
    {"⁄", "⁄", "/"},
    {"\u2060", "\u2060", ""},
    {"→", "→", "->"},
    {"−", "−", "-"},
    {"∗", "∗", "×"},
    {"≤", "≤", "<="},
    {"≥", "≥", ">="},
    {"⋅", "⋅", "×"},
    {"✕", "✖", "×"},
    {"❓", "❔", "?"},
    {"➕", "➕", "+"},
    {"➖", "➖", "-"},
    {"➗", "➗", "÷"},
    {"\uFEFF", "\uFEFF", ""},
    {"🟰", "🟰", "="},
});
static_assert(std::ranges::is_sorted(lookalikes, {}, &Lookalikes::last));

/// Each ASCII character at its own code, for views of it.
constexpr auto ascii_characters = [] {
  std::array<char, 0x80> all{};
  for (std::size_t code = 0; code < all.size(); ++code) all[code] = static_cast<char>(code);
  return all;
}();

/// Asks for the character before it to be drawn as an emoji.
constexpr std::string_view emoji_selector = "\uFE0F";

/// The size of `character` in bytes if it is a space or an invisible mark, or else 0.
std::size_t size_if_blank(std::string_view character) {
  const std::string_view twin = plain_twin(character);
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

std::string_view plain_twin(std::string_view character) {
  const auto* const row = std::ranges::lower_bound(lookalikes, character, {}, &Lookalikes::last);
  if (row != lookalikes.end() && character >= row->first && character.size() == row->first.size())
    return row->twin;
  if (kind_of_character(character) == CharacterKind::space) return " ";
  const std::string narrow = plain_form(character, Variant::wide);
  return narrow.size() == 1 ? std::string_view(&ascii_characters[static_cast<unsigned char>(narrow[0])], 1)
                            : character;
}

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
    if (const std::string_view twin = plain_twin(character); twin != character) {
      room.append(text.substr(copied, i - copied)).append(twin);
      copied = i + character.size();
      if (text.substr(copied).starts_with(emoji_selector)) copied += emoji_selector.size();
    }
    i += character.size() - 1;
  }
  return copied == 0 ? text : room.append(text.substr(copied));
}

bool is_rule(std::string_view line) {
  std::size_t strokes = 0;
  std::size_t dashes = 0;
  for (line = without_space(line); !line.empty(); ++strokes) {
    const std::string_view character = first_character(line);
    const std::string_view stroke = plain_twin(character);
    const bool is_dash = stroke == "-" || stroke == "─" || stroke == "—";
    if (!is_dash && stroke != "_" && stroke != "=") return false;
    dashes += is_dash ? 1 : 0;
    line = without_space(line.substr(character.size()));
  }
  return dashes >= 2 || strokes >= 3;
}

std::optional<std::string_view> card_number(std::string_view word) {
  constexpr auto numbers = std::to_array<std::string_view>({"1", "11", "12", "13"});
  const std::size_t card =
      word.size() == 1 ? std::string_view("ajqk").find(lower_case(word[0])) : numbers.size();
  return card < numbers.size() ? std::optional(numbers[card]) : std::nullopt;
}

}  // namespace getting100
