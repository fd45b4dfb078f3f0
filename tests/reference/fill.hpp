// Templates by brute force: every choice of digits, signs and parentheses is written out and read again.
#pragma once

#include <gmpxx.h>

#include <map>
#include <set>
#include <string>

#include "getting100/puzzle.hpp"

namespace getting100::reference {

/// The true lines, as they are printed, each with the value of its last side outside a condition. The
/// template has upper-case letters, one `_` for each operator, a space on each side of every binary sign and
/// relation, `; ` between statements, no missing number, and no bracket that could be needless. A list is
/// plain: `1,2,5`.
std::map<std::string, mpq_class> last_values(const FillPuzzle& puzzle);

/// The lines alone. A lone side is followed by its value.
std::multiset<std::string> fillings(const FillPuzzle& puzzle);

/// The true rows of Nerdle that fit.
std::multiset<std::string> nerdle_rows(const std::string& row);

}  // namespace getting100::reference
