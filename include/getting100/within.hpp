#pragma once

#include <string>

#include "getting100/puzzle.hpp"

namespace getting100 {

/// The bounds within which "no solution" is a proof, and a count complete: `100 digits`, or `50 digits and 6
/// roots`. Empty if the puzzle has no power, factorial or root. Throws InputError.
std::string within(const Puzzle& puzzle);

}  // namespace getting100
