// Templates, as the Solver sees them: the one entry to this folder. core/template reads a puzzle's text into
// Templates, and the files here search for their fillings.
//
//   fill.cpp            turns a question into searches, and their fillings into answers
//   extremes            finds the value for `max`, `min` or `--nearest`, before its fillings are searched for
//   walk                chooses the search for each statement, and tries operators one by one
//   meet, side_parts    find many operators at once, by meeting in the middle
//   polynomial, plan,   choose digits and listed numbers, by constraint propagation
//     sieve
//   bounds              prunes by interval arithmetic, where there is no polynomial
//   missing_number      solves for blanks that may be any rational number
//   draft, form         hold the partial filling that all of these extend
#pragma once

#include "solve/answer_stream.hpp"

namespace getting100 {

// These refuse bad input without a search, by throwing InputError.
void check_rules(const FillRules& rules);
void check_template(const FillPuzzle& puzzle, Question question);

/// Answers the question. Each filling comes once, in an order that does not depend on the number of threads.
Summary fill_template(const FillPuzzle& puzzle, Question question, const OnAnswer& on_answer, Budget& budget);

}  // namespace getting100
