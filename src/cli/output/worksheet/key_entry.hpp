// One answer in a worksheet's key. It fills every box and letter that the puzzle's card (card.hpp) shows, and
// keeps to the notation of that card.
#pragma once

#include <string>

#include "getting100/equation.hpp"
#include "getting100/puzzle.hpp"

namespace getting100::cli {

/// As markup: the solution, and below it any partial products and the values of any letters.
std::string key_entry(const Puzzle& puzzle, const Equation& solution);

}  // namespace getting100::cli
