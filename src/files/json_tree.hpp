// Parses one row of JSON into a tree, with RapidJSON. Numbers stay as they are written, so a number of any
// length is exact. JsonRecord reads the puzzle from the tree.
//
// The tree is one array in preorder, which is reused from row to row. Each value knows the size of its
// subtree, so its next sibling is that many places on:
//
//     {"nums": [4, 6], "target": 24}     object(5)  list(3)  4(1)  6(1)  24(1)
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace getting100::files {

/// One node of the tree. It is valid only in its place in the array.
struct JsonValue {
  /// A word is a number, `true` or `false`.
  enum class Kind : std::uint8_t { null, word, string, list, object };
  struct Iterator {
    const JsonValue& operator*() const { return *at; }
    void operator++() { at += at->size; }
    bool operator==(const Iterator&) const = default;

    const JsonValue* at;
  };

  [[nodiscard]] bool is_nested() const { return kind >= Kind::list; }
  /// A range of its items or members.
  [[nodiscard]] Iterator begin() const { return {this + 1}; }
  [[nodiscard]] Iterator end() const { return {this + size}; }

  /// Adds what a dotted name picks from this value. A member whose own name has the dot hides a deeper one.
  void find(std::string_view dotted_name, std::vector<const JsonValue*>& found) const;
  /// The value as JSON on one line, without spaces, and safe to show on a terminal.
  [[nodiscard]] std::string json() const;

  Kind kind;
  std::string_view name;  // of a member
  std::string_view text;
  std::size_t size = 1;  // itself and all that it holds
};

class JsonTree {
 public:
  /// The root, or null if the text is not JSON. The tree is valid while `text` is, until the next call.
  /// Throws BadRow if it is too deep.
  const JsonValue* parse(std::string_view text);
  /// Whether the last row has this as one of JSON's own numbers, and not only within a string.
  [[nodiscard]] bool has_number(std::string_view text) const;

 private:
  struct Builder;

  bool parse_copy(std::string_view text);

  std::string copy_;  // of the row. Its strings are decoded in place
  std::vector<JsonValue> values_;
  std::vector<std::size_t> open_;  // the lists and objects that have not ended yet
};

}  // namespace getting100::files
