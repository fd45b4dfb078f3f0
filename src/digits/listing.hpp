// The listing: every equation with its value, as answers of the public interface.
#pragma once

#include "answers/answer_stream.hpp"
#include "puzzle/digit_line.hpp"

namespace getting100 {

Summary list_equations(const DigitLine& line, const Number& target, const OnAnswer& on_answer,
                       Budget& budget);

}  // namespace getting100
