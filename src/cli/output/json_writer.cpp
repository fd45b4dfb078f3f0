// `--format json`: each record as one line of JSON, with the keys of fields.hpp. A listing has millions of
// records, so plain text is only copied. RapidJSON writes whatever needs escaping.
#include <utility>

#include "cli/output/fields.hpp"
#include "cli/output/writer.hpp"
#include "core/runtime/text.hpp"
#include "files/json_tree.hpp"

namespace getting100::cli {
namespace {

/// Without an early exit, so that the compiler looks at many bytes at once.
bool is_plain_in_json(std::string_view text) {
  unsigned char special = 0;
  for (const char c : text)
    special |=
        static_cast<unsigned char>(static_cast<signed char>(c) < ' ' || c == '\x7F' || c == '"' || c == '\\');
  return special == 0;
}

/// With its quotes. Bytes that are no UTF-8 have no spelling in JSON, and are shown as `escaped` shows them.
[[gnu::noinline]] std::string as_json(std::string_view text) {
  if (!is_utf8(text)) return as_json(escaped(text));
  return files::JsonValue{files::JsonValue::Kind::string, {}, text}.json();
}

/// Takes the fields of one object.
class JsonObject {
 public:
  JsonObject(Buffer& out, std::string_view opening) : out_(&out), opening_(opening) {}

  void text(std::string_view key, std::string_view value) {
    if (value.empty()) return literal(key, "null");
    if (is_plain_in_json(value)) return append(*out_, separator(), "\"", key, "\":\"", value, "\"");
    append(*out_, separator(), "\"", key, "\":", as_json(value));
  }

  void literal(std::string_view key, std::string_view value) {
    append(*out_, separator(), "\"", key, "\":", value);
  }

  void list(std::string_view key, const auto& items, std::string_view /*separator*/) {
    literal(key, "[");
    for (const auto& item : items) append(*out_, &item == &items.front() ? "\"" : ",\"", text_of(item), "\"");
    append(*out_, "]");
  }

  void letters(std::string_view key, std::span<const Letter> letters) {
    begin(key);
    for (const Letter& letter : letters) text(letter.name, letter.value);
    end();
  }

  void begin(std::string_view key) {
    literal(key, "");
    opening_ = "{";
  }

  void end() { append(*out_, std::exchange(opening_, ",") == "{" ? "{}" : "}"); }

  void kept(const files::Kept& field) {
    using Kind = files::Kept::Kind;
    append(*out_, separator(), as_json(field.name), ":");
    append(*out_, field.kind == Kind::string ? as_json(field.text)
                  : field.kind == Kind::json ? field.text
                                             : "null");
  }

 private:
  std::string_view separator() { return std::exchange(opening_, ","); }

  Buffer* out_;
  std::string_view opening_;  // what stands before the next key
};

/// Leaves the values of `expression` and `value` out, and notes where they belong.
class JsonFrame : public JsonObject {
 public:
  JsonFrame(Buffer& out, std::string_view opening) : JsonObject(out, opening), text_(&out) {}

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): only a template calls it, on this type
  void text(std::string_view key, std::string_view value) {
    if (key != "expression" && key != "value") return JsonObject::text(key, value);
    literal(key, R"("")");
    (key == "value" ? value_at_ : expression_at_) = text_->size() - 1;
  }

  [[nodiscard]] ListingFormat::Frame frame() const {
    const std::string all(view_of(*text_));
    return {all.substr(0, expression_at_), all.substr(expression_at_, value_at_ - expression_at_),
            all.substr(value_at_) + "}\n"};
  }

 private:
  const Buffer* text_;
  std::size_t expression_at_ = 0;
  std::size_t value_at_ = 0;
};

class JsonWriter : public Writer {
 public:
  explicit JsonWriter(const Options& options) : keeps_(!options.keep.empty()) { append(opening_, "{"); }

  void start_row(const Origin& origin) override {
    opening_.clear();
    JsonObject object(opening_, "{");
    if (origin.line != 0) object.literal("line", std::to_string(origin.line));
    if (!origin.puzzle.empty()) object.text("puzzle", origin.puzzle);
    if (keeps_) {
      object.begin("kept");
      for (const files::Kept& field : origin.kept) object.kept(field);
      object.end();
    }
    append(opening_, ",");
  }

  void write(const Record& record) override {
    JsonObject object(out_, view_of(opening_));
    Fields<JsonObject>::write(record, object);
    append(out_, "}\n");
  }

  [[nodiscard]] std::optional<ListingFormat::Frame> frame_of_a_miss(std::string_view target) const override {
    const Equation miss{"", "", Equation::Result::miss};
    Buffer text;
    JsonFrame object(text, view_of(opening_));
    Fields<JsonFrame>::write({Record::Listed{&miss}, target}, object);
    return object.frame();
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
