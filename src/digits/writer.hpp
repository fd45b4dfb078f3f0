// The text of each expression that a derivation holds.
#pragma once

#include <string_view>

#include "puzzle/digit_line.hpp"
#include "search/derivation.hpp"

namespace getting100 {

void write_each_expression(const Node& node, const DigitLine& line, Meter& meter,
                           FunctionRef<void(std::string_view)> visit);

}  // namespace getting100
