#include "files/json_string.hpp"

#include <rapidjson/encodings.h>

#include <algorithm>
#include <charconv>

#include "files/row.hpp"

namespace getting100::files {
namespace {

/// As RapidJSON wants a string to write to.
struct Sink {
  using Ch = char;
  void Put(char c) const { *text += c; }

  std::string* text;
};

/// Of the `\u00d7` that the text begins with.
std::optional<unsigned> code_unit(std::string_view text) {
  unsigned unit = 0;
  if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
  const char* const end = text.data() + 6;
  return std::from_chars(&text[2], end, unit, 16).ptr == end ? std::optional(unit) : std::nullopt;
}

/// Appends the character that `text` begins with the escape of. Returns the escape's size, or 0 if it is
/// none.
std::size_t append_escaped(std::string_view text, std::string& to) {
  if (const std::size_t kind = std::string_view("n\"\\/bfrt").find(text[1]); kind != npos) {
    to += "\n\"\\/\b\f\r\t"[kind];
    return 2;
  }
  const std::optional<unsigned> unit = code_unit(text);
  if (!unit) return 0;
  const bool is_half = *unit >> 11 == 0xD800 >> 11;
  const unsigned low = is_half && *unit < 0xDC00 ? code_unit(text.substr(6)).value_or(0) : 0;
  const bool is_pair = low >> 10 == 0xDC00 >> 10;
  Sink sink{&to};
  const unsigned single = is_half ? 0xFFFD : *unit;
  rapidjson::UTF8<>::Encode(sink, is_pair ? 0x10000 + ((*unit - 0xD800) << 10) + (low - 0xDC00) : single);
  return is_pair ? 12 : 6;
}

}  // namespace

bool ends_in_escape(std::string_view text) {
  return (text.size() - (text.find_last_not_of('\\') + 1)) % 2 == 1;
}

std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find('"');
  while (at != npos && ends_in_escape(text.substr(0, at))) at = text.find('"', at + 1);
  return at;
}

std::optional<std::string_view> unescaped(std::string_view text, std::string& room) {
  unsigned char least = ' ';
  for (const char c : text) least = std::min(least, static_cast<unsigned char>(c));
  if (least < ' ') return std::nullopt;
  std::size_t at = text.find('\\');
  if (at == npos) return text;
  const std::size_t start = room.size();
  for (; at != npos; at = text.find('\\')) {
    const std::size_t size = append_escaped(text.substr(at), room.append(text.substr(0, at)));
    if (size == 0) return std::nullopt;
    text.remove_prefix(at + size);
  }
  return std::string_view(room.append(text)).substr(start);
}

}  // namespace getting100::files
