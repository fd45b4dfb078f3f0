#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "getting100/solver.hpp"

namespace getting100 {

/// An answer gets the first of these that applies.
enum class Verdict : std::uint8_t {
  unreadable,  ///< It is no expression, list of steps or claim.
  numbers,     ///< Its numbers are not those given, or are written against the rules.
  operators,   ///< Its operators or parentheses are against the rules.
  steps,       ///< A step has no value, or one that the rules forbid.
  value,       ///< It does not make the target, or states a value that is false.
  solvable,    ///< It claims that there is no solution, and there is one.
  right,
};

/// `unreadable`, `numbers` and so on.
std::string_view name_of(Verdict verdict);

struct Judgement {
  Verdict verdict = Verdict::unreadable;
  std::string reason{};  ///< Why it is wrong, on one short line that is safe to print; else empty.
  // These two are empty for a claim, and may be for a wrong answer.
  std::string expression{};  ///< As a Solver would write it.
  std::string value{};       ///< The expression's.
  std::string gave_up{};     ///< The limit that the search for a claim hit: there is then no verdict.
};

/// Judges a written answer, which may be any bytes. Only a claim of no solution uses the solver.
/// Throws InputError for a bad puzzle, never for a bad answer.
Judgement check(Solver& solver, const Puzzle& puzzle, const Number& target, std::string_view answer);

}  // namespace getting100
