// From one value of JSON to its row.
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
  // The next row is mostly alike, so these are kept for it.
  std::vector<std::string> names_;
  std::optional<FieldMap> fields_;
  std::vector<std::string> lists_;  // as text, for each field that is one
};

}  // namespace getting100::files
