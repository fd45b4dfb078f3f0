// Which of a row's named fields hold what: the same for a header and a JSON object.
#pragma once

#include <span>

#include "core/runtime/function_ref.hpp"
#include "files/row.hpp"

namespace getting100::files {

/// `number` is a column that holds one of the numbers, `line` a field with a whole plain line, and `result`
/// the puzzle in one of our own records: its numbers, and then what was asked for.
enum class Role : std::uint8_t { line, result, numbers, number, digits, operators, blanks, target, answer };

/// Whatever the letter case, and the spaces or a `#` around them.
bool is_same_name(std::string_view a, std::string_view b);
bool is_any_of(std::string_view name, std::span<const std::string_view> names);
/// `n1`, `num 2`, `Number_3`: a column for one of the numbers.
bool is_numbered_column(std::string_view name);

class FieldMap {
 public:
  struct Source {
    std::size_t position;
    Role role;
  };

  FieldMap(const std::vector<std::string>& names, const Layout& layout);

  /// Why the names will not do.
  [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }
  /// Whether something that is wanted has no field.
  [[nodiscard]] bool lacks_any() const { return lacks_any_; }
  [[nodiscard]] const std::vector<Source>& sources() const { return sources_; }

  /// For the `names` that it was made with. Throws BadRow.
  void read(const std::vector<std::string>& names, FunctionRef<std::string_view(Source)> text_of,
            Row& row) const;

 private:
  const Layout* layout_;
  std::vector<Source> sources_;
  std::optional<std::string> fault_;
  bool lacks_any_ = false;
};

}  // namespace getting100::files
