// Templates by brute force: every choice of digits, signs and parentheses is written out and read again.
#pragma once

#include <set>
#include <string>

#include "getting100/puzzle.hpp"

namespace getting100::reference {

/// The true lines, as they are printed. The template has upper-case letters, one `_` for each operator, a
/// space on each side of every binary sign, and no bracket that could be needless. `digits` is a plain list:
/// `1,2,5`.
std::multiset<std::string> fillings(const FillPuzzle& puzzle);

/// The true rows of Nerdle that fit.
std::multiset<std::string> nerdle_rows(const std::string& row);

}  // namespace getting100::reference
