// The listing: every equation of a line of digits with its value, whether it matches or not. This function
// gives it as Answers, one by one. `write_listing`, which listing.cpp also defines, gives it as blocks of
// text on all cores.
#pragma once

#include "core/puzzle/digit_line.hpp"
#include "solve/answer_stream.hpp"

namespace getting100 {

Summary list_equations(const DigitLine& line, const Targets& target, const OnAnswer& on_answer,
                       Budget& budget);

}  // namespace getting100
