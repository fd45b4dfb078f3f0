// Writes the text of every expression in a derivation, for `--solutions` on digits in order. It gives the
// same text as core/expression/writer.hpp, but shares the work between solutions, of which there may be
// millions.
#pragma once

#include <string_view>

#include "core/expression/solution.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/search/derivation.hpp"

namespace getting100 {

void write_each_expression(const Node& node, const DigitLine& line, Meter& meter,
                           FunctionRef<void(const Solution&)> visit);

}  // namespace getting100
