#include "files/json_tree.hpp"

#include <yajl/yajl_gen.h>
#include <yajl/yajl_parse.h>

#include <charconv>
#include <utility>

#include "core/runtime/text.hpp"
#include "files/fields.hpp"
#include "files/json_string.hpp"

namespace getting100::files {
namespace {

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

/// Python writes `NaN` for what is missing, and `Infinity`. JSON has neither.
void replace_non_numbers(std::string& skeleton) {
  using Words = std::pair<std::string_view, std::string_view>;
  for (const auto& [word, instead] : {Words{"NaN", "null"}, Words{"Infinity", "1e999"}}) {
    if (skeleton.find(word) == npos) continue;
    std::string mended;
    std::string_view rest = skeleton;
    for (std::size_t at = 0; (at = rest.find(word)) != npos; rest.remove_prefix(at + word.size()))
      mended.append(rest.substr(0, at)).append(instead);
    skeleton = std::move(mended.append(rest));
  }
}

/// From 0, or from the end if negative.
const JsonValue* item_of(const JsonValue& list, std::string_view number) {
  std::ptrdiff_t index = 0;
  const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), index);
  if (error != std::errc() || end != number.data() + number.size()) return nullptr;
  if (index < 0) {
    for (const JsonValue* item = list.first(); item != list.after(); item = item->after()) ++index;
  }
  for (const JsonValue* item = list.first(); item != list.after() && index >= 0; item = item->after()) {
    if (index-- == 0) return item;
  }
  return nullptr;
}

void write_json(const JsonValue& value, yajl_gen writer) {
  if (value.kind == JsonValue::Kind::string) {
    yajl_gen_string(writer, bytes_of(value.text), value.text.size());
  } else if (!value.is_nested()) {
    yajl_gen_number(writer, value.text.data(), value.text.size());
  } else {
    const bool is_object = value.kind == JsonValue::Kind::object;
    is_object ? yajl_gen_map_open(writer) : yajl_gen_array_open(writer);
    for (const JsonValue* item = value.first(); item != value.after(); item = item->after()) {
      if (is_object) yajl_gen_string(writer, bytes_of(item->name), item->name.size());
      write_json(*item, writer);
    }
    is_object ? yajl_gen_map_close(writer) : yajl_gen_array_close(writer);
  }
}

}  // namespace

void JsonValue::find(std::string_view dotted_name, std::vector<const JsonValue*>& found) const {
  if (kind == Kind::list) {
    const std::size_t dot = dotted_name.find('.');
    const JsonValue* const item = item_of(*this, dotted_name.substr(0, dot));
    if (item != nullptr) dot == npos ? found.push_back(item) : item->find(dotted_name.substr(dot + 1), found);
    return;
  }
  const std::size_t before = found.size();
  for (const JsonValue* member = first(); member != after(); member = member->after()) {
    if (is_same_name(member->name, dotted_name)) found.push_back(member);
  }
  if (found.size() > before) return;
  for (const JsonValue* member = first(); member != after(); member = member->after()) {
    const std::size_t dot = member->name.size();
    if (dot < dotted_name.size() && dotted_name[dot] == '.' &&
        is_same_name(dotted_name.substr(0, dot), member->name))
      member->find(dotted_name.substr(dot + 1), found);
  }
}

std::string JsonValue::json() const {
  std::string json;
  const std::unique_ptr<yajl_gen_t, void (*)(yajl_gen)> writer(yajl_gen_alloc(nullptr), yajl_gen_free);
  const yajl_print_t append = [](void* to, const char* piece, std::size_t length) {
    static_cast<std::string*>(to)->append(piece, length);
  };
  yajl_gen_config(writer.get(), yajl_gen_print_callback, append, &json);
  write_json(*this, writer.get());
  return json;
}

void JsonTree::Free::operator()(yajl_handle_t* parser) const {
  yajl_free(parser);
}

const JsonValue* JsonTree::parse(std::string_view text) {
  return take_strings_out(text) && parse_skeleton() ? values_.data() : nullptr;
}

/// False if one of them is not JSON.
bool JsonTree::take_strings_out(std::string_view text) {
  skeleton_.clear();
  strings_.clear();
  strings_used_ = 0;
  decoded_.clear();
  decoded_.reserve(text.size());
  for (std::size_t start = 0; (start = text.find('"')) != npos;) {
    skeleton_.append(text.substr(0, start)).append("\"\"");
    text.remove_prefix(start + 1);
    const std::size_t size = closing_quote(text);
    const std::optional<std::string_view> string =
        size == npos ? std::nullopt : unescaped(text.substr(0, size), decoded_);
    if (!string) return false;
    strings_.push_back(*string);
    text.remove_prefix(size + 1);
  }
  replace_non_numbers(skeleton_.append(text));
  return true;
}

bool JsonTree::parse_skeleton() {
  using Kind = JsonValue::Kind;
  static constexpr auto tree = [](void* self) { return static_cast<JsonTree*>(self); };
  static constexpr yajl_callbacks callbacks{
      .yajl_null = [](void* self) { return tree(self)->add(Kind::null, "null"); },
      .yajl_boolean = [](void* self,
                         int is) { return tree(self)->add(Kind::word, is != 0 ? "true" : "false"); },
      .yajl_integer = nullptr,
      .yajl_double = nullptr,
      .yajl_number = [](void* self, const char* at,
                        std::size_t size) { return tree(self)->add(Kind::word, {at, size}); },
      .yajl_string = [](void* self, const unsigned char*,
                        std::size_t) { return tree(self)->add(Kind::string, tree(self)->next_string()); },
      .yajl_start_map = [](void* self) { return tree(self)->add(Kind::object); },
      .yajl_map_key =
          [](void* self, const unsigned char*, std::size_t) {
            tree(self)->name_ = tree(self)->next_string();
            return 1;
          },
      .yajl_end_map = [](void* self) { return tree(self)->close(); },
      .yajl_start_array = [](void* self) { return tree(self)->add(Kind::list); },
      .yajl_end_array = [](void* self) { return tree(self)->close(); }};
  if (!parser_) {
    parser_.reset(yajl_alloc(&callbacks, nullptr, this));
    yajl_config(parser_.get(), yajl_allow_multiple_values, 1);
  }
  values_.clear();
  open_.clear();
  name_ = {};
  const auto takes = [&](std::string_view bytes) {
    return yajl_parse(parser_.get(), bytes_of(bytes), bytes.size()) == yajl_status_ok;
  };
  // The line end finishes a last number.
  if (takes(skeleton_) && takes("\n") && open_.empty() && !values_.empty() &&
      values_[0].size == values_.size())
    return true;
  parser_.reset();
  if (open_.size() > max_json_depth)
    throw BadRow("the JSON is nested too deep: the limit is " + std::to_string(max_json_depth));
  return false;
}

/// These two return 0 to stop the parser.
int JsonTree::add(JsonValue::Kind kind, std::string_view text) {
  if (values_.emplace_back(JsonValue{kind, std::exchange(name_, {}), text}).is_nested())
    open_.push_back(values_.size() - 1);
  return open_.size() <= max_json_depth ? 1 : 0;
}

int JsonTree::close() {
  values_[open_.back()].size = values_.size() - open_.back();
  open_.pop_back();
  return 1;
}

}  // namespace getting100::files
