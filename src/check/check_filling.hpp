// The part of `check` (check.cpp) that judges an answer to a template.
#pragma once

#include "getting100/check.hpp"

namespace getting100 {

/// `check`, for a puzzle that is a template. Throws InputError if it has no `=`.
Judgement check_filling(Solver& solver, const Puzzle& puzzle, std::string_view answer,
                        const CheckOptions& options);

}  // namespace getting100
