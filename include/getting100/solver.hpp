// The Solver answers a Question about a Puzzle (puzzle.hpp) for some Targets (targets.hpp):
//
//   Solver solver;
//   solver.solve(CombinePuzzle{{50, 2, 8}}, 17, Question::best, [](const Answer& answer) {
//     std::cout << answer.equation.expression;  // 50 / 2 - 8
//     return true;
//   });
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "getting100/equation.hpp"
#include "getting100/puzzle.hpp"
#include "getting100/targets.hpp"

namespace getting100 {

enum class Question : std::uint8_t {
  list,     ///< Every equation, matching or not. Digits in order and a single target only.
  best,     ///< One solution with the fewest operators.
  first,    ///< The first solution in a fixed order of search, however long.
  nearest,  ///< As `best`; failing that, the best for the nearest value. A whole target prefers whole values.
  solutions,  ///< Every solution.
  count,      ///< How many solutions there are.
  tally,      ///< No answers, only the Summary.
  rate,       ///< How hard people find the puzzle. Numbers in any order only.
  length,     ///< The `length_of` a best solution, as a `count`, without the solution. Not for a template.
};

enum class Limit : std::uint8_t {
  time,        ///< Settings::time_limit
  memory,      ///< Settings::max_memory
  machine,     ///< The system had no more memory to give.
  patience,    ///< A deal stopped yielding new puzzles.
  digits,      ///< The result depends on a value that is too large to work out, such as `9 ^ 9 ^ 9`.
  irrational,  ///< The result depends on a value that has no exact form, such as `√2 ^ √2`.
};

/// Why work ended before it had a result.
struct GaveUp {
  Limit limit = Limit::time;
  std::string message{};  ///< `reached the time limit of 5 s`
};

/// Borrowed views, valid until the callback that received them returns.
struct Answer {
  enum class Kind : std::uint8_t { equation, no_solution, count, difficulty, gave_up };

  Kind kind = Kind::equation;
  std::string_view target{};        ///< For `max` and `min`, their value if known. Empty for a template.
  Equation equation{};              ///< For Kind::equation.
  std::string_view count{};         ///< For Kind::count: decimal digits, however many.
  double difficulty = 0;            ///< For Kind::difficulty: from 0 up, in tenths; higher is harder.
  const GaveUp* gave_up = nullptr;  ///< For Kind::gave_up.
};

struct Summary {
  std::uint64_t targets = 0;  ///< For `1..`, up to and including the gap. For `all`, the values.
  std::uint64_t solved = 0;   ///< Targets that were shown to have a solution. A template counts as one.
  std::uint64_t tested = 0;   ///< Equations, for Question::list.
  bool stopped = false;       ///< A callback returned false.
  std::optional<GaveUp> gave_up{};
};

struct Settings {
  unsigned jobs = 0;                                          ///< Threads; 0 for the cores available.
  std::optional<std::chrono::duration<double>> time_limit{};  ///< Of work, in each call of `solve`.
  std::size_t max_memory = 0;                                 ///< Bytes; 0 for half of what is available.
  /// Called several times a second during long work, with the bytes in use. Return false to stop.
  std::function<bool(std::size_t memory)> on_progress{};
  /// Only with one job: called whenever the bytes in use are about to rise an eighth above those of the last
  /// call. It may block, which lets Solvers on several threads take turns at using much memory. It must not
  /// throw.
  std::function<void(std::size_t memory)> on_growth{};
};

/// Throws the InputError that Solver::solve would throw, without a search.
void validate(const Puzzle& puzzle, const Targets& targets, Question question);
/// Throws the InputError that every puzzle with these rules would get, so that a file of puzzles reports it
/// once.
void validate(const DigitRules& rules, const Targets& targets, Question question);
void validate(const CombineRules& rules, const Targets& targets, Question question);
void validate(const FillRules& rules, const Targets& targets, Question question);

/// The bounds within which "no solution" is a proof, and a count complete: `100 digits`, or `50 digits and 6
/// roots`. Empty if no bound applies: the puzzle has no power, factorial or root, or is a template that only
/// prints them. Throws InputError.
std::string within(const Puzzle& puzzle);

/// The length of a solution, which Question::best keeps as low as it can. For a CombinePuzzle it is how many
/// numbers the equation uses, where each joined digit counts as one. For other puzzles it is how many
/// operators.
std::size_t length_of(const Puzzle& puzzle, const Equation& equation);

/// Keeps tables between puzzles, so reuse it for many. Use it from one thread at a time;
/// callbacks run on that thread and must not call the same Solver.
class Solver {
 public:
  explicit Solver(Settings settings = {});
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// Streams the answers, targets ascending, until `on_answer` returns false. A template holds its
  /// own target, so give it `{}`.
  /// Throws InputError before the first answer. A limit is no exception: see Summary::gave_up.
  Summary solve(const Puzzle& puzzle, const Targets& targets, Question question,
                const std::function<bool(const Answer&)>& on_answer = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace getting100
