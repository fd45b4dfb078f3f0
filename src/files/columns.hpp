// In a file of templates, a sum in columns takes several lines.
#pragma once

#include "files/input.hpp"

namespace getting100::files {

/// The size of the columns that begin there: lines of one number each, two or more above a rule and some
/// below. Else 0. It reads ahead only from a line that is just a number, so a co-process is not kept waiting.
std::size_t size_of_columns(Input& input, std::size_t at);

}  // namespace getting100::files
