// Templates, as the Solver sees them.
#pragma once

#include "solve/answer_stream.hpp"

namespace getting100 {

// Each throws InputError.
void check_rules(const FillRules& rules);
void check_template(const FillPuzzle& puzzle, Question question);

/// Fillings come once each, and in a fixed order.
Summary fill_template(const FillPuzzle& puzzle, Question question, const OnAnswer& on_answer, Budget& budget);

}  // namespace getting100
