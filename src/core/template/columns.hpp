// Reads an answer that is written in columns, with the reader that templates in columns use (columns.cpp).
// check/filled_columns.hpp judges it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/template/template.hpp"

namespace getting100::templates {

/// Nothing in these has been checked, and they may still have blanks.
struct FilledColumns {
  Template equation;                            // two sides: the operands, and the total
  std::vector<std::string> partial_products{};  // from the top, with a `?` for each blank
};

/// `text` has plain characters, and a rule. Throws InputError.
FilledColumns read_filled_columns(std::string_view text);

}  // namespace getting100::templates
