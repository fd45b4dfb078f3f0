// The listing: every equation with its value, as answers of the public interface.
#pragma once

#include "core/puzzle/digit_line.hpp"
#include "solve/answer_stream.hpp"

namespace getting100 {

Summary list_equations(const DigitLine& line, const Targets& target, const OnAnswer& on_answer,
                       Budget& budget);

}  // namespace getting100
