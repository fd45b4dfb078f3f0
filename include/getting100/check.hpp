// Judging an answer as a person or a language model wrote it. `check` finds the calculation in the text,
// holds it against the rules of a Puzzle, and says why it is wrong if it is.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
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
  // These are empty for a claim, and may be for a wrong answer.
  std::string expression{};         ///< As a Solver would write it.
  std::string value{};              ///< The expression's.
  std::string equals{};             ///< For a template, as in an Equation.
  std::string filling{};            ///< Likewise.
  std::optional<GaveUp> gave_up{};  ///< A search hit a limit: there is then no verdict.

  struct Working;
  std::shared_ptr<const Working> working{};  ///< What `equation_of` needs. Null unless it is right.
};

/// For a right answer that is no claim: its equation, for `to_steps` and the like. It borrows from
/// `judgement`.
Equation equation_of(const Judgement& judgement);

/// How an answer is read and judged. The rules' limits on digits and roots bound only a search.
struct CheckOptions {
  bool lenient = false;             ///< An answer that is not right gets a second reading, as free prose.
  bool cards = false;               ///< `A`, `J`, `Q` and `K` are 1, 11, 12 and 13.
  bool repeated_factorial = false;  ///< `3!!` is `(3!)!`, unless the rules have the double factorial.
  bool nearest = false;             ///< An answer that misses the target is right if no solution is nearer.
  bool thinking = false;            ///< The reply starts inside a thought, because the prompt opened one.
};

/// Judges a written answer, which may be any bytes. The target is one number, `max` or `min`; a template
/// holds its own, so give it `{}`. The solver is used only for a claim of no solution, or to learn the
/// largest, smallest or nearest value. Throws InputError for a bad puzzle, never for a bad answer.
Judgement check(Solver& solver, const Puzzle& puzzle, const Targets& target, std::string_view answer,
                const CheckOptions& options = {});

}  // namespace getting100
