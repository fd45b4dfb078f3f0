// An answer that gives a template's letters their values: `S=9, E=5`, or `{"S": 9, "E": 5}`.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace getting100 {

struct Assignment {
  std::string_view letter;  // in the case in which it is written; or the `?` that a puzzle asks for
  std::string_view value;   // digits, perhaps with a `-` before them, and a `.` or `/` among them; or `1 1/2`
};

/// Nothing unless all of the text is one or more assignments.
std::optional<std::vector<Assignment>> read_assignments(std::string_view text);

}  // namespace getting100
