// The text of each expression that a derivation holds.
#pragma once

#include <string_view>

#include "core/expression/solution.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/search/derivation.hpp"

namespace getting100 {

void write_each_expression(const Node& node, const DigitLine& line, Meter& meter,
                           FunctionRef<void(const Solution&)> visit);

}  // namespace getting100
