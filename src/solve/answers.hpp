// Each question that a user can ask, in terms of a PuzzleSearch. Both puzzles go through here.
#pragma once

#include "solve/answer_stream.hpp"
#include "solve/puzzle_search.hpp"

namespace getting100 {

/// For every question but `list` and `rate`.
Summary answer_question(Question question, PuzzleSearch& search, AnswerStream& stream);

}  // namespace getting100
