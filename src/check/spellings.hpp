// A given number that is negative or a fraction may be spelled in any way: `1/2`, `0.5`, `\frac{2}{4}`.
#pragma once

#include "check/written.hpp"
#include "core/puzzle/digit_line.hpp"

namespace getting100 {

/// With each part that spells such a number of the list, in its turn, as that one number.
Expression with_listed_numbers(const Expression& tree, const DigitLine& line, const Notation& notation);

/// With parentheses around each `a/b` that is one of the notation's fractions: `12 ÷ 1/2` as `12 ÷ (1/2)`.
std::string with_fractions_enclosed(std::string_view text, const Notation& notation);

}  // namespace getting100
