// Turns one row of JSON into a Row, as Sheet does for a row of cells. json_tree.hpp parses the text, and
// FieldMap picks the fields of an object.
#pragma once

#include "files/field_map.hpp"
#include "files/json_tree.hpp"

namespace getting100::files {

class JsonRecord {
 public:
  explicit JsonRecord(const Layout& layout);

  /// An object's fields, or an array or a string as a plain line. False if it is not JSON. Throws BadRow.
  bool read(std::string_view text, Row& row);
  [[nodiscard]] const JsonTree& tree() const { return tree_; }

 private:
  void keep(const JsonValue& object, Row& row);
  const FieldMap& find_fields(const JsonValue& object);

  const Layout* layout_;
  std::vector<std::string_view> dotted_;  // the names in the options that may reach into a value
  JsonTree tree_;
  std::vector<const JsonValue*> values_;  // of the fields
  // Most rows have the same keys as the row before, so the names and their FieldMap are reused.
  std::vector<std::string> names_;
  std::optional<FieldMap> fields_;
  std::vector<std::string> lists_;  // for each field, room to write out a list as text
};

}  // namespace getting100::files
