#include "check/reply/json_answer.hpp"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include "check/reply/phrases.hpp"
#include "check/reply/wrappers.hpp"
#include "core/expression/characters.hpp"

namespace getting100 {
namespace {

/// Takes one key or value off the front of the text. It ends at the first of `stops` that is
/// outside its own brackets and quotes.
std::string_view take_json_item(std::string_view& text, std::string_view stops) {
  text = without_space(text);
  std::size_t end = 0;
  std::size_t depth = 0;
  for (char open_quote = '\0'; end < text.size(); ++end) {
    const char c = text[end];
    if (open_quote != '\0') {
      if (c == open_quote) open_quote = '\0';
      if (c == '\\') ++end;
    } else if (depth == 0 && stops.find(c) != std::string_view::npos) {
      break;
    } else if (c == '"' || (c == '\'' && end == 0)) {
      open_quote = c;
    } else if (c == '{' || c == '[') {
      ++depth;
    } else if ((c == '}' || c == ']') && depth > 0) {
      --depth;
    }
  }
  const std::string_view item = text.substr(0, end);
  text.remove_prefix(item.size());
  return without_space(item);
}

constexpr std::string_view json_value_stops = ",}\n";
constexpr std::string_view json_key_stops = ":,}\n";

/// Takes the one string that RapidJSON decodes.
struct DecodedString : rapidjson::BaseReaderHandler<> {
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): RapidJSON calls it by this name.
  bool String(const char* start, rapidjson::SizeType size, bool /*copy*/) {
    text.assign(start, size);
    return true;
  }

  std::string text;
};

bool opens_string(std::string_view text) {
  return text.starts_with('"') || text.starts_with('\'');
}

bool is_key_of_answer(std::string_view key) {
  constexpr std::string_view word = "answer";
  if (key.size() <= word.size()) return false;
  key.remove_prefix(key.size() - word.size() - 1);  // it ends in a quote
  return take_phrase(key, word);
}

}  // namespace

std::size_t size_of_json_members(std::string_view text) {
  std::string_view rest = text;
  for (;;) {
    const std::string_view value = take_json_item(rest, json_value_stops);
    const auto size = static_cast<std::size_t>(value.end() - text.begin());
    if (!drop_prefix(rest, ",") || !opens_string(rest)) return size;
    if (is_key_of_answer(take_json_item(rest, json_key_stops)) || !drop_prefix(rest, ":")) return size;
  }
}

std::string json_value_at(std::string_view text) {
  const std::string_view value = take_json_item(text, json_value_stops);
  if (std::string_view items = value;
      drop_prefix(items, "[") && drop_suffix(items, "]") && opens_string(items))
    return std::string(items);
  if (!value.starts_with('"')) return std::string(value);
  rapidjson::MemoryStream stream(value.data(), value.size());
  DecodedString decoded;
  if (rapidjson::Reader().Parse(stream, decoded).IsError()) return std::string(value);
  // LaTeX whose backslashes were not doubled is valid JSON by accident: `\times` holds a tab.
  return decoded.text.find_first_of("\t\f\b") == std::string::npos ? decoded.text : std::string(value);
}

}  // namespace getting100
