// The target `all` for a line that has millions of values: each value in ascending order, with one of its
// shortest equations. A shorter line takes the ordinary search.
#pragma once

#include <optional>

#include "core/puzzle/digit_line.hpp"
#include "solve/answer_stream.hpp"

namespace getting100 {

/// If the line does not suit this method, returns nothing and gives no answer, and the caller asks the
/// search. At the memory limit it gives up, since the search would need about as much memory, and minutes.
std::optional<Summary> list_values(const DigitLine& line, const OnAnswer& on_answer, Budget& budget);

}  // namespace getting100
