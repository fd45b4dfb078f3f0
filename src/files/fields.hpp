// Which of a row's named fields hold what: the same for a header and a JSON object.
#pragma once

#include "core/runtime/function_ref.hpp"
#include "files/row.hpp"

namespace getting100::files {

/// `number` is a column that holds one of the numbers, and `line` a field with a whole plain line.
enum class Role : std::uint8_t { line, numbers, number, digits, operators, blanks, target, answer };

/// Whatever the letter case and the spaces around them.
bool is_same_name(std::string_view a, std::string_view b);

class Fields {
 public:
  struct Source {
    std::size_t position;
    Role role;
  };

  Fields(const std::vector<std::string>& names, const Layout& layout);

  /// Why the names will not do, or nothing.
  [[nodiscard]] const std::string& fault() const { return fault_; }
  /// Whether something that is wanted has no field.
  [[nodiscard]] bool lacks_any() const { return lacks_any_; }
  [[nodiscard]] const std::vector<Source>& sources() const { return sources_; }

  /// For the `names` that it was made with. Throws BadRow.
  void read(const std::vector<std::string>& names, FunctionRef<std::string_view(Source)> text_of,
            Row& row) const;

 private:
  const Layout* layout_;
  std::vector<Source> sources_;
  std::string fault_;
  bool lacks_any_ = false;
};

}  // namespace getting100::files
