// Plain solvers, slow and obviously right. They share no code with the library: all arithmetic is
// GMP's, and they try every expression tree.
#pragma once

#include <gmpxx.h>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "getting100/puzzle.hpp"

namespace getting100::reference {

/// Nothing for undefined and too large alike.
using Exact = std::optional<mpq_class>;

Exact calculate(char op, const Exact& a, const Exact& b, int max_power_digits);

/// A unary operator is `r` (the root), `!`, `d` (the double factorial) or `~` (a minus).
Exact calculate(char op, const Exact& a, int max_power_digits);

/// A fraction times primes whose exponents are between 0 and 1: `sqrt(8)` is 2 * 2^(1/2).
struct Radical {
  Radical(mpq_class fraction) : factor(std::move(fraction)) {}

  bool operator<(const Radical& other) const {
    const int order = cmp(factor, other.factor);
    return order != 0 ? order < 0 : roots < other.roots;
  }

  mpq_class factor;
  std::map<mpz_class, mpq_class> roots;
};
using Radicals = std::set<Radical>;

struct Bounds {
  int digits = 100;  ///< `max_power_digits`
  int roots = 0;     ///< `surds`
};

template <class Rules>
Bounds bounds_of(const Rules& rules) {
  return {rules.max_power_digits, rules.extras.surds};
}

/// As `calculate`, with surds.
std::optional<Radical> step(char op, const Radical& a, const Radical& b, Bounds bounds);
std::optional<Radical> step(char op, const Radical& a, Bounds bounds);

/// Those that the rules allow.
std::string unary_operators(const ExtraRules& extras);

/// Adds every `a op b` that has a value.
void add_results(const Radicals& lefts, char op, const Radicals& rights, Bounds bounds, Radicals& results);

/// Notes that the rational values are reached with `size`, unless they already are with less.
void keep_fewest(const Radicals& values, std::size_t size, std::map<mpq_class, std::size_t>& fewest);

/// Adds all that unary operators make of the values, however often they are applied.
void close_under_unary(Radicals& values, const ExtraRules& extras, Bounds bounds);

/// Every way to write a run of digits as one number: `12`, `.12`, `1.2`, `.(12)`, `1.(2)`.
std::vector<std::string> spellings(const std::string& run, const ExtraRules& extras, bool leading_zeros);

/// Also of a given number such as `-7` or `1/2`.
mpq_class value_of(const std::string& numeral);

struct Reading {
  Exact value;  ///< Nothing for a surd either.
  std::vector<mpq_class> numbers;
  std::vector<Exact> steps;
  std::string operators;              ///< The binary ones, and a minus that opens the expression.
  std::vector<std::string> numerals;  ///< The numbers as they are written.
  std::string unary;                  ///< Without a minus that opens the expression.
  bool opens_with_minus = false;
  bool needs_parens = false;  ///< Without them it would be another formula.
  bool has_value = false;
  double roughly = 0;     ///< In floating point, which also has sums of surds, but no factorials.
  bool has_surd = false;  ///< In some step.
};

/// Reads an expression by the usual precedence, from left to right. Throws std::invalid_argument.
Reading read(const std::string& expression, int max_power_digits = 100, int surds = 0);

/// The digits of a run, or the numbers of a list.
std::vector<std::string> items_of(const DigitPuzzle& puzzle);

/// Every equation without a unary operator, by its text. DIGITS and OPERATORS are in their plainest spelling.
std::map<std::string, Exact> equations(const DigitPuzzle& puzzle);

/// Every value that can be reached, with the fewest of OPERATORS that reach it. For rules with parentheses.
std::map<mpq_class, std::size_t> fewest_operators(const DigitPuzzle& puzzle);

/// Every value that can be reached, with the fewest numbers that reach it. Each is used at most once.
std::map<mpq_class, std::size_t> fewest_numbers(const CombinePuzzle& puzzle);

/// The same where numbers are used again, as far as `most_uses` in all.
std::map<mpq_class, std::size_t> fewest_uses(const CombinePuzzle& puzzle, std::size_t most_uses);

/// The different formulas for the target, without those that have idle numbers.
std::size_t distinct_solutions(const CombinePuzzle& puzzle, const mpq_class& target);

bool allows_step(const CombineRules& rules, const Exact& value);

/// The name of the verdict on one expression, spelled as the program prints it.
std::string verdict(const Puzzle& puzzle, const mpq_class& target, const std::string& expression);

/// The nearest key of `reached`. For a whole target it is whole, if any is.
template <class Reached>
Exact nearest(const Reached& reached, const mpq_class& target) {
  const auto rank = [&](const mpq_class& value) {
    return std::pair<bool, mpq_class>(target.get_den() == 1 && value.get_den() != 1, abs(value - target));
  };
  Exact best;
  for (const auto& entry : reached) {
    if (!best || rank(entry.first) < rank(*best)) best = entry.first;
  }
  return best;
}

}  // namespace getting100::reference
