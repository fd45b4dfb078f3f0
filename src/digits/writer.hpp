// The text of each expression that a derivation holds.
#pragma once

#include <string_view>

#include "expression/solution.hpp"
#include "puzzle/digit_line.hpp"
#include "search/derivation.hpp"

namespace getting100 {

void write_each_expression(const Node& node, const DigitLine& line, Meter& meter,
                           FunctionRef<void(const Solution&)> visit);

}  // namespace getting100
