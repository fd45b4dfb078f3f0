// Puzzles as people type them, one to a line. Each call throws BadRow for what is ambiguous.
#pragma once

#include <string_view>

#include "batch/row.hpp"

namespace getting100::batch {

Arguments read_plain_line(std::string_view line, const Layout& layout);

/// `50 2 8`, `50,2,8` or `[50, 2, 8]`.
Arguments read_numbers(std::string_view text);

/// Whether the word is digits in groups of three, like `1,500`.
bool has_thousands(std::string_view word, char separator);

}  // namespace getting100::batch
