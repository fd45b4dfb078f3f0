// Plain solvers, slow and obviously right. They share no code with the library: all arithmetic is
// GMP's, and they try every expression tree.
#pragma once

#include <gmpxx.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "getting100/puzzle.hpp"

namespace getting100::reference {

/// Nothing for undefined and too large alike.
using Exact = std::optional<mpq_class>;

Exact calculate(char op, const Exact& a, const Exact& b, int max_power_digits);

struct Reading {
  Exact value;
  std::vector<mpq_class> numbers;
  std::vector<Exact> steps;
  std::string operators;
};

/// Reads an expression by the usual precedence, from left to right.
Reading read(const std::string& expression, int max_power_digits = 100);

/// Every equation, by its text. DIGITS and OPERATORS are in their plainest spelling.
std::map<std::string, Exact> equations(const DigitPuzzle& puzzle);

/// Every value that can be reached, with the fewest numbers that reach it.
std::map<mpq_class, std::size_t> fewest_numbers(const CombinePuzzle& puzzle);

/// The different formulas for the target, without those that have idle numbers.
std::size_t distinct_solutions(const CombinePuzzle& puzzle, const mpq_class& target);

bool allows_step(const CombineRules& rules, const Exact& value);

/// The nearest whole number that is a key of `reached`.
template <class Reached>
Exact nearest(const Reached& reached, const mpq_class& target) {
  Exact best;
  for (const auto& entry : reached) {
    const mpq_class distance = abs(entry.first - target);
    if (entry.first.get_den() == 1 && distance <= 1'000'000 && (!best || distance < abs(*best - target)))
      best = entry.first;
  }
  return best;
}

}  // namespace getting100::reference
