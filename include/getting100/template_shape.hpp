// Facts about a template, for a front end that prints one or explains its rules, as a worksheet does.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "getting100/puzzle.hpp"

namespace getting100 {

/// What can be said of a template without a search: how to print it, and what its blanks stand for.
struct TemplateShape {
  enum class Letters : std::uint8_t {
    none,
    digits,           ///< `SEND + MORE = MONEY`
    listed_numbers,   ///< Each is one of FillRules::from.
    unknown_numbers,  ///< Each may be any rational number: `7 × n = 84`.
  };
  enum class Goal : std::uint8_t { none, largest, smallest };

  /// One for each statement, in the signs of print: `8 ○ 4 = 2`, `□ × 3 = 12`, `4? + AB = 70`. `?` is the box
  /// for a digit, `○` for an operator and `□` for a number. Fractions, raised powers and coefficients stay as
  /// they were typed: `1/2`, `3 1/2`, `3²`, `2x`. Any other spacing of the template does not show.
  std::vector<std::string> lines{};
  /// The lines are then the printed rows, with a character for each cell. The first cell has the sign, if
  /// any, and a rule is a row of `─`.
  bool is_columns = false;

  std::size_t sign_blanks = 0;    ///< How many `○` the lines have.
  std::size_t digit_blanks = 0;   ///< How many `?`. In a row of Nerdle, each may also be a sign.
  std::size_t number_blanks = 0;  ///< How many `□`.
  Letters letters = Letters::none;
  bool has_leading_blank = false;  ///< A number of several digits opens with a blank, which may not be 0.
  Goal goal = Goal::none;          ///< Whether a side is `max` or `min`.

  /// What its conditions ask for, each once and without `not`: `prime`, `a multiple of`. A condition is one
  /// of the `lines`: `AB is not prime`.
  std::vector<std::string> properties{};
  bool places_equals = false;  ///< Exactly one `○` is to become `=`. `operators` does not list it.

  std::string operators{};          ///< What `○` may be, if the template has one: some of `+-*/^`.
  std::string printed_operators{};  ///< Those of `+-*/^` that the template has between two operands.
  std::size_t most_operators = 0;   ///< In one side, `○` included. 0 for columns and for Nerdle.
  std::string within{};             ///< `100 digits`, if a power, factorial or root may meet that limit.
};

/// Throws InputError.
TemplateShape shape_of(const FillPuzzle& puzzle);

}  // namespace getting100
