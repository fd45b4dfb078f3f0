// What results take over from the file that they answer.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace getting100::files {

/// A field of a row.
struct Kept {
  enum class Kind : std::uint8_t { missing, string, json };

  std::string_view name;
  std::string_view text{};  // valid UTF-8. JSON that is no string is on one line, without spaces
  Kind kind = Kind::missing;
};

/// A sheet of results should open where the sheet of puzzles did.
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
