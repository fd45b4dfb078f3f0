// The public interface of getting100, an exact solver for arithmetic puzzles.
#pragma once

#include "getting100/check.hpp"
#include "getting100/equation.hpp"
#include "getting100/error.hpp"
#include "getting100/games.hpp"
#include "getting100/generate.hpp"
#include "getting100/limits.hpp"
#include "getting100/listing.hpp"
#include "getting100/number.hpp"
#include "getting100/puzzle.hpp"
#include "getting100/solver.hpp"
#include "getting100/targets.hpp"
#include "getting100/template_shape.hpp"
