// The public interface of getting100, an exact solver for arithmetic puzzles. Include fill.hpp,
// games.hpp, options.hpp and limits.hpp by themselves: their names could clash with a program's own.
#pragma once

#include "getting100/check.hpp"
#include "getting100/equation.hpp"
#include "getting100/generate.hpp"
#include "getting100/listing.hpp"
#include "getting100/number.hpp"
#include "getting100/puzzle.hpp"
#include "getting100/solver.hpp"
