// An answer that gives a template's letters their values: `S=9, E=5`, or `{"S": 9, "E": 5}`.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace getting100 {

struct Assignment {
  std::string_view letter;  // in the case in which it is written; or the `?` that a puzzle asks for
  std::string_view value;   // as `take_value` finds it
};

/// How a value may be written. Each includes those before it.
enum class ValueForms : unsigned char {
  decimal,       // `3` or `-0.5`
  fraction,      // `2/3`, `½` or `\frac{2}{3}`
  mixed_number,  // `1 1/2` or `1½`
};

/// Takes one value off the front of the text, if it starts with one.
std::optional<std::string_view> take_value(std::string_view& text, ValueForms forms);

/// Nothing unless all of the text is one or more assignments.
std::optional<std::vector<Assignment>> read_assignments(std::string_view text);

}  // namespace getting100
