// What the results take over from the file that they answer: the fields that `--keep` names, and the form of
// a sheet. This is all that the writers in cli/output know of a file.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace getting100::files {

/// One field of a row, to be copied to that row's results.
struct Kept {
  enum class Kind : std::uint8_t { missing, string, json };

  std::string_view name;
  std::string_view text{};  // valid UTF-8. JSON that is no string is on one line, without spaces
  Kind kind = Kind::missing;
};

/// The form of the input sheet. CSV output has the same form, so a spreadsheet that opened the input opens
/// the results too.
struct SheetForm {
  std::span<const std::string> kept_names{};
  char delimiter = ',';
  bool has_byte_order_mark = false;
};

/// Whether a spreadsheet may take the cell for a formula, and run it, once any `'` before it is taken off.
constexpr bool looks_like_formula(std::string_view cell) {
  const std::size_t first = cell.find_first_not_of('\'');
  return first != std::string_view::npos &&
         std::string_view("=+-@\t\r").find(cell[first]) != std::string_view::npos;
}

}  // namespace getting100::files
