#pragma once

#include <string>
#include <vector>

#include "getting100/puzzle.hpp"

namespace getting100 {

/// What can be said of a template without a search.
struct TemplateShape {
  /// One for each statement, in the signs of print: `8 ○ 4 = 2`, `□ × 3 = 12`, `4? + AB = 70`. `?` is the box
  /// for a digit, `○` for an operator and `□` for a number. The template's own spacing does not show.
  std::vector<std::string> lines{};
  /// The lines are then the printed rows, with a character for each cell. The first cell has the sign, if
  /// any, and a rule is a row of `─`.
  bool is_columns = false;
  bool is_single_equation = false;
  std::string operators{};  ///< What `○` may be, if it has one.
  std::string within{};     ///< `100 digits`, if a power, factorial or root may meet that limit.
};

/// Throws InputError.
TemplateShape shape_of(const FillPuzzle& puzzle);

}  // namespace getting100
