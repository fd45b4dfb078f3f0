// Records as JSON Lines.
#include <utility>

#include "cli/output/fields.hpp"
#include "cli/output/writer.hpp"
#include "core/runtime/text.hpp"

namespace getting100::cli {
namespace {

/// Without an early exit, so that the compiler looks at many bytes at once.
bool is_plain_in_json(std::string_view text) {
  unsigned char special = 0;
  for (const char c : text)
    special |= static_cast<unsigned char>(static_cast<signed char>(c) < ' ' || c == '"' || c == '\\');
  return special == 0;
}

/// Bytes that are no UTF-8 have no spelling in JSON, and are shown as `escaped` shows them.
[[gnu::noinline]] std::string escaped_for_json(std::string_view text) {
  constexpr std::string_view special = "\"\\\t\n\r";
  std::string json;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    const auto byte = static_cast<unsigned char>(character[0]);
    if (const std::size_t at = special.find(character[0]); at != std::string_view::npos) {
      json += {'\\', "\"\\tnr"[at]};
    } else if (byte < ' ') {
      json.append("\\u00").append(escaped(character), 2);
    } else {
      json += byte > 0x7F && character.size() == 1 ? '\\' + escaped(character) : character;
    }
  }
  return json;
}

/// Takes the fields of one object.
class JsonObject {
 public:
  JsonObject(Buffer& out, std::string_view opening) : out_(&out), opening_(opening) {}

  void text(std::string_view key, std::string_view value) {
    if (value.empty()) return literal(key, "null");
    if (is_plain_in_json(value)) return append(*out_, separator(), "\"", key, "\":\"", value, "\"");
    append(*out_, separator(), "\"", key, "\":\"", escaped_for_json(value), "\"");
  }

  void literal(std::string_view key, std::string_view value) {
    append(*out_, separator(), "\"", key, "\":", value);
  }

  void list(std::string_view key, const auto& items, std::string_view /*separator*/) {
    literal(key, "[");
    for (const auto& item : items) append(*out_, &item == &items.front() ? "\"" : ",\"", text_of(item), "\"");
    append(*out_, "]");
  }

  void begin(std::string_view key) {
    literal(key, "");
    opening_ = "{";
  }

  void end() { append(*out_, std::exchange(opening_, ",") == "{" ? "{}" : "}"); }

  void kept(const files::Kept& field) {
    const std::string name = escaped_for_json(field.name);
    if (field.kind != files::Kept::Kind::string)
      return literal(name, field.kind == files::Kept::Kind::json ? field.text : "null");
    field.text.empty() ? literal(name, "\"\"") : text(name, field.text);
  }

 private:
  std::string_view separator() { return std::exchange(opening_, ","); }

  Buffer* out_;
  std::string_view opening_;  // what stands before the next key
};

class JsonWriter : public Writer {
 public:
  explicit JsonWriter(const Options& options) : keeps_(!options.keep.empty()) { append(opening_, "{"); }

  void start_row(const Origin& origin) override {
    opening_.clear();
    JsonObject object(opening_, "{");
    object.literal("line", std::to_string(origin.line));
    if (!origin.puzzle.empty()) object.text("puzzle", origin.puzzle);
    if (keeps_) {
      object.begin("kept");
      for (const files::Kept& field : origin.kept) object.kept(field);
      object.end();
    }
    append(opening_, ",");
  }

  void write(const Record& record, Buffer& out) override {
    JsonObject object(out, view_of(opening_));
    Fields<JsonObject>::write(record, object);
    append(out, "}\n");
  }

 private:
  bool keeps_;
  Buffer opening_;
};

}  // namespace

std::unique_ptr<Writer> json_writer(const Options& options) {
  return std::make_unique<JsonWriter>(options);
}

}  // namespace getting100::cli
