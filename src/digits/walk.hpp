// Every equation of a line of digits, once, in constant memory.
#pragma once

#include <string_view>

#include "puzzle/digit_line.hpp"
#include "search/budget.hpp"

namespace getting100 {

using OnEquation = FunctionRef<void(std::string_view expression, const Value& value)>;

/// In order of where the digits are cut, then of the operators.
void walk_placements(const DigitLine& line, Meter& meter, OnEquation visit);

/// In the order of the grammar.
void walk_trees(const DigitLine& line, Meter& meter, OnEquation visit);

inline void walk_equations(const DigitLine& line, Meter& meter, OnEquation visit) {
  (line.rules().parens ? walk_trees : walk_placements)(line, meter, visit);
}

/// Roughly the steps that working out and writing one equation can take.
inline std::size_t steps_per_equation(const DigitLine& line) {
  const int power_digits = line.operators().has(Operator::power) ? line.rules().max_power_digits : 0;
  return line.digits(0, line.size()).size() + static_cast<std::size_t>(power_digits);
}

}  // namespace getting100
