// `all` for a line that has millions of values: each with one of its shortest equations.
#pragma once

#include <optional>

#include "core/puzzle/digit_line.hpp"
#include "solve/answer_stream.hpp"

namespace getting100 {

/// Nothing, and no answer, if the line does not suit it: ask the search then. At the memory limit it gives
/// up, since the search would need about as much, and take minutes.
std::optional<Summary> list_values(const DigitLine& line, const OnAnswer& on_answer, Budget& budget);

}  // namespace getting100
