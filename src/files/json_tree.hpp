// One record of JSON as a tree, read by YAJL, which hands numbers over as they are written, however long.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct yajl_handle_t;

namespace getting100::files {

/// A value stands in an array with all that it holds straight after it.
struct JsonValue {
  /// A word is a number, `true` or `false`.
  enum class Kind : std::uint8_t { null, word, string, list, object };

  [[nodiscard]] bool is_nested() const { return kind >= Kind::list; }
  /// The items or members are `for (item = first(); item != after(); item = item->after())`.
  [[nodiscard]] const JsonValue* first() const { return this + 1; }
  [[nodiscard]] const JsonValue* after() const { return this + size; }

  /// Adds what a dotted name picks from this value. A member whose own name has the dot hides a deeper one.
  void find(std::string_view dotted_name, std::vector<const JsonValue*>& found) const;
  /// On one line, without spaces.
  [[nodiscard]] std::string json() const;

  Kind kind;
  std::string_view name;  // of a member
  std::string_view text;
  std::size_t size = 1;  // itself and all that it holds
};

class JsonTree {
 public:
  /// Null if it is not JSON. Valid while `text` is, until the next call. Throws BadRow.
  const JsonValue* parse(std::string_view text);

 private:
  struct Free {
    void operator()(yajl_handle_t* parser) const;
  };

  bool take_strings_out(std::string_view text);
  bool parse_skeleton();
  std::string_view next_string() { return strings_[strings_used_++]; }
  int add(JsonValue::Kind kind, std::string_view text = {});
  int close();

  std::unique_ptr<yajl_handle_t, Free> parser_;
  std::string skeleton_;                   // the record with its strings left empty
  std::vector<std::string_view> strings_;  // those strings
  std::size_t strings_used_ = 0;
  std::string decoded_;  // what they view, if they had escapes
  std::vector<JsonValue> values_;
  std::vector<std::size_t> open_;
  std::string_view name_;
};

}  // namespace getting100::files
