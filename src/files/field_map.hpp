// Finds the puzzle among named fields. For the names `id,nums,goal`, it says that field 1 holds the NUMBERs
// and field 2 the target. Sheet uses it for a header, and JsonRecord for the keys of an object.
#pragma once

#include <span>

#include "core/runtime/function_ref.hpp"
#include "files/row.hpp"

namespace getting100::files {

/// What a field holds. `numbers` is all the NUMBERs, and `number` just one of them. `line` is a whole plain
/// line, and `blanks` a template. `result` is the `puzzle` field of the program's own output: the NUMBERs,
/// and then the TARGET that was asked for.
enum class Role : std::uint8_t { line, result, numbers, number, digits, operators, blanks, target, answer };

/// Compares names without regard to letter case, or to spaces and `#` around them.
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

  /// Why no puzzle can be read from fields with these names, if that is so.
  [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }
  /// Whether an argument, or the answer, has no field.
  [[nodiscard]] bool lacks_any() const { return lacks_any_; }
  [[nodiscard]] const std::vector<Source>& sources() const { return sources_; }

  /// Fills in the row's arguments and answer. `names` are those that the constructor had, and `text_of` gives
  /// the text of a field. Throws BadRow.
  void read(const std::vector<std::string>& names, FunctionRef<std::string_view(Source)> text_of,
            Row& row) const;

 private:
  const Layout* layout_;
  std::vector<Source> sources_;
  std::optional<std::string> fault_;
  bool lacks_any_ = false;
};

}  // namespace getting100::files
