// `1 ^ x` is 1 for every x. So counting it takes only the number of x's expressions, and x needs no table.
#pragma once

#include "core/search/part.hpp"

namespace getting100 {

/// How many of the part's expressions have a value. The sides of its splits are tabled, and it has no surds.
Value count_expressions(Part& part, Meter& meter);

}  // namespace getting100
