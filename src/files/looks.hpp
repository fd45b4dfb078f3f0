// Whether a line near the top of a file looks like a row, or like a title or a header.
#pragma once

#include "files/row.hpp"

namespace getting100::files {

/// With two letters or more.
bool opens_with_word(std::string_view line);

/// `,0,1,2` or `id,0,1,2`: pandas numbers its columns, after that of the index.
bool numbers_its_columns(std::string_view line);

/// More numbers than words and dates: so has `1 two 3`, a bad row, but not `24 game`, which may be a title.
bool is_mostly_numbers(std::string_view line, const Layout& layout);

/// So plainly that no title or header can follow.
bool is_plainly_row(std::string_view line, const Layout& layout);

}  // namespace getting100::files
