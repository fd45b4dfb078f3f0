#include "files/json_tree.hpp"

#include <fmt/format.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
// A model's reply is nearly all of its row, so strings are scanned 16 bytes at a time. Only the reader
// may do that: the writer of RapidJSON 1.1 would leave some control characters unescaped.
#ifdef __SSE2__
#define RAPIDJSON_SSE2
#endif
#include <rapidjson/reader.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/runtime/text.hpp"
#include "files/field_map.hpp"

namespace getting100::files {
namespace {

/// The scan of 16 bytes at a time reads past the end of a text, so the text gets this much padding.
constexpr std::size_t json_padding = 16;

/// Whether the text opens with an escape such as `\ud83d`, half of a surrogate pair. The hex digit after the
/// `d` must be one of `kinds`: 8 to b for a first half, and c to f for a second.
bool is_surrogate(std::string_view text, std::string_view kinds) {
  return text.size() >= 6 && text.starts_with("\\u") && lower_case(text[2]) == 'd' &&
         kinds.find(lower_case(text[3])) != npos;
}

/// Python writes two things that RapidJSON refuses. Half a surrogate pair becomes U+FFFD. A number past the
/// range of a double becomes a small one of the same length, which does no harm: numbers are taken from
/// the row itself.
void replace_refused_values(std::string& json) {
  constexpr std::size_t most_digits = 300;
  bool in_string = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const std::string_view rest = std::string_view(json).substr(at);
    if (rest[0] == '"') {
      in_string = !in_string;
    } else if (rest[0] == '\\') {
      const bool is_pair = is_surrogate(rest, "89ab") && is_surrogate(rest.substr(6), "cdef");
      if (!is_pair && is_surrogate(rest, "89abcdef")) json.replace(at + 2, 4, "fffd");
      at += is_pair ? 11 : 1;
    } else if (!in_string && at > 0 && is_digit(rest[0])) {
      const std::size_t digits = rest.find_first_not_of("0123456789");
      if (lower_case(json[at - 1]) == 'e' || json[at - 1] == '+') {
        json.replace(at, digits, digits, '0');
      } else if (digits > most_digits && json[at - 1] != '.' && rest[0] != '0') {
        json[at + 1] = '.';
      }
      at += digits - 1;
    }
  }
}

/// The item with that index, or null. Indices count from 0, and negative ones from the end.
const JsonValue* item_of(const JsonValue& list, std::string_view number) {
  std::vector<const JsonValue*> items;
  for (const JsonValue& item : list) items.push_back(&item);
  std::ptrdiff_t index = 0;
  const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), index);
  if (error != std::errc() || end != number.data() + number.size()) return nullptr;
  if (index < 0) index += std::ssize(items);
  return index >= 0 && index < std::ssize(items) ? items[static_cast<std::size_t>(index)] : nullptr;
}

bool write_json(const JsonValue& value, rapidjson::Writer<rapidjson::StringBuffer>& writer) {
  const auto write_string = [&](std::string_view text) {
    return writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  };
  if (value.kind == JsonValue::Kind::string) return write_string(value.text);
  if (!value.is_nested())
    return writer.RawValue(value.text.data(), value.text.size(), rapidjson::kNumberType);
  if (value.kind == JsonValue::Kind::list) {
    writer.StartArray();
    for (const JsonValue& item : value) write_json(item, writer);
    return writer.EndArray();
  }
  writer.StartObject();
  for (const JsonValue& member : value) {
    write_string(member.name);
    write_json(member, writer);
  }
  return writer.EndObject();
}

/// JSON demands an escape only for the first block of control characters. A terminal obeys others too.
std::string with_controls_escaped(std::string_view json) {
  std::string safe;
  while (true) {
    const auto is_beyond_ascii = [](char c) { return static_cast<unsigned char>(c) >= 0x7F; };
    const std::string_view plain(json.begin(), std::ranges::find_if(json, is_beyond_ascii));
    const std::string_view character = first_character(json.substr(plain.size()));
    safe += plain;
    if (character.empty()) return safe;
    json.remove_prefix(plain.size() + character.size());
    unsigned code = 0;
    rapidjson::MemoryStream bytes(character.data(), character.size());
    const bool is_control = escaped(character) != character && rapidjson::UTF8<>::Decode(bytes, &code);
    safe += is_control && code <= 0xFFFF ? fmt::format("\\u{:04X}", code) : std::string(character);
  }
}

}  // namespace

void JsonValue::find(std::string_view dotted_name, std::vector<const JsonValue*>& found) const {
  if (kind == Kind::list) {
    const std::size_t dot = dotted_name.find('.');
    const JsonValue* const item = item_of(*this, dotted_name.substr(0, dot));
    if (item != nullptr && dot == npos) found.push_back(item);
    if (item != nullptr && dot != npos) item->find(dotted_name.substr(dot + 1), found);
    return;
  }
  const std::size_t before = found.size();
  for (const JsonValue& member : *this) {
    if (is_same_name(member.name, dotted_name)) found.push_back(&member);
  }
  if (found.size() > before) return;
  for (const JsonValue& member : *this) {
    const std::size_t dot = member.name.size();
    if (dot < dotted_name.size() && dotted_name[dot] == '.' &&
        is_same_name(dotted_name.substr(0, dot), member.name))
      member.find(dotted_name.substr(dot + 1), found);
  }
}

std::string JsonValue::json() const {
  rapidjson::StringBuffer json;
  rapidjson::Writer writer(json);
  write_json(*this, writer);
  return with_controls_escaped({json.GetString(), json.GetSize()});
}

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): that is how RapidJSON finds them
/// What RapidJSON calls as it reads. False stops it.
struct JsonTree::Builder : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
  using Kind = JsonValue::Kind;
  using Size = rapidjson::SizeType;

  Builder(JsonTree& of, std::string_view text) : tree(&of), row(text) {}

  bool Null() { return add(Kind::null, "null"); }
  bool Bool(bool is_true) { return add(Kind::word, is_true ? "true" : "false"); }
  bool String(const char* at, Size size, bool /*copy*/) { return add(Kind::string, {at, size}); }
  bool StartArray() { return add(Kind::list, {}); }
  bool StartObject() { return add(Kind::object, {}); }
  [[nodiscard]] bool EndArray(Size count) const { return EndObject(count); }

  /// Python writes `NaN` for what is missing, and `Infinity`. JSON has neither.
  bool RawNumber(const char* at, Size size, bool /*copy*/) {
    const std::string_view number = row.substr(static_cast<std::size_t>(at - tree->copy_.data()), size);
    if (is_digit(number.back())) return add(Kind::word, number);
    return number.back() == 'N' ? Null() : add(Kind::word, number[0] == '-' ? "-1e999" : "1e999");
  }

  bool Key(const char* at, Size size, bool /*copy*/) {
    name = {at, size};
    return true;
  }

  [[nodiscard]] bool EndObject(Size /*count*/) const {
    tree->values_[tree->open_.back()].size = tree->values_.size() - tree->open_.back();
    tree->open_.pop_back();
    return true;
  }

  bool add(Kind kind, std::string_view text) {
    if (tree->values_.emplace_back(JsonValue{kind, std::exchange(name, {}), text}).is_nested())
      tree->open_.push_back(tree->values_.size() - 1);
    return tree->open_.size() <= max_json_depth;
  }

  JsonTree* tree;
  std::string_view row;
  std::string_view name;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

const JsonValue* JsonTree::parse(std::string_view text) {
  copy_.assign(text).append(json_padding, '\0');
  // Some versions of RapidJSON accept half a surrogate pair, and write it as bytes that open with 0xED.
  if (parse_copy(text) && copy_.find('\xED') == npos) return values_.data();
  if (open_.size() > max_json_depth)
    throw BadRow("the JSON is nested too deep: the limit is " + std::to_string(max_json_depth));
  replace_refused_values(copy_.assign(text).append(json_padding, '\0'));
  return parse_copy(text) ? values_.data() : nullptr;
}

bool JsonTree::has_number(std::string_view text) const {
  return std::ranges::any_of(values_, [&](const JsonValue& value) {
    return value.kind == JsonValue::Kind::word && value.text == text;
  });
}

bool JsonTree::parse_copy(std::string_view text) {
  constexpr unsigned flags =
      rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseNanAndInfFlag;
  values_.clear();
  open_.clear();
  rapidjson::InsituStringStream stream(copy_.data());
  Builder builder(*this, text);
  return !rapidjson::Reader().Parse<flags>(stream, builder).IsError() && stream.Tell() == text.size();
}

}  // namespace getting100::files
