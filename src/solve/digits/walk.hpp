// A walk visits every equation of a line of digits once, with its text and value, in constant memory. The
// listing prints a walk, and walking_search.hpp answers questions by one.
//
// Neighbouring equations come in groups, and skipping a group costs very little. That is how threads share a
// listing: each makes the whole walk, but enters only the groups that it claims.
#pragma once

#include <string_view>

#include "core/expression/solution.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/runtime/budget.hpp"
#include "solve/digits/tuning.hpp"

namespace getting100 {

using OnEquation = FunctionRef<void(const Solution& equation, const Value& value)>;

/// Asked before each group, with its number of equations. The groups depend on the line alone.
using WantsGroup = FunctionRef<bool(std::size_t equations)>;

/// In order of where the digits are cut and how the numbers are spelt, then of the operators.
void walk_placements(const DigitLine& line, Meter& meter, WantsGroup wants, OnEquation visit);

/// In the order of the grammar.
void walk_trees(const DigitLine& line, Meter& meter, WantsGroup wants, OnEquation visit);

inline void walk_equations(const DigitLine& line, Meter& meter, WantsGroup wants, OnEquation visit) {
  (line.rules().parens || line.rules().left_to_right ? walk_trees : walk_placements)(line, meter, wants,
                                                                                     visit);
}

inline void walk_equations(const DigitLine& line, Meter& meter, OnEquation visit) {
  walk_equations(line, meter, [](std::size_t) { return true; }, visit);
}

/// Roughly the steps that working out and writing one equation takes, and a quarter of its bytes.
inline std::size_t steps_per_equation(const DigitLine& line) {
  const int power_digits = line.operators().has(Operator::power) ? line.arithmetic().max_power_digits : 0;
  return line.digits(0, line.size()).size() + static_cast<std::size_t>(power_digits) / 4;
}

/// The most equations in a group.
inline std::size_t largest_group(const DigitLine& line) {
  return 1 + tuning::steps_per_group / steps_per_equation(line);
}

}  // namespace getting100
