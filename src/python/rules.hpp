// From the arguments of a Python call to what the library is asked. The keywords become Rules, and the Rules
// turn the other arguments into a Task. Every call but `generate` goes through `Rules::task`.
#pragma once

#include "python/values.hpp"

namespace getting100::python {

/// A puzzle and its targets, with the options that it is solved or checked under.
struct Task {
  const Setup* setup;
  Puzzle puzzle;
  Targets targets{};
};

/// The arguments that state a puzzle: numbers and a target, or else a template in `numbers` alone.
struct PuzzleArguments {
  py::handle numbers;
  py::handle target{};
  bool is_row = false;  ///< They are cells of a data set, where a hand may be padded with empty cells.
};

/// The puzzle in a row of a data set, if it has one. A game with a target of its own needs no target cell.
std::optional<PuzzleArguments> puzzle_in_row(py::handle numbers, py::handle target, py::handle text,
                                             const Setup& setup);

/// The numbers and the targets of a hand. Both throw InputError.
std::vector<Number> hand_of(const PuzzleArguments& arguments, const Setup& setup);
Targets targets_of(const PuzzleArguments& arguments, const Setup& setup);

/// The keywords of a call. They never change, so threads may share them.
class Rules {
 public:
  /// `for_numbers` and `for_templates` say which puzzles the call takes; a reward takes both. In a call for
  /// numbers alone, the keyword `operators` makes the numbers DIGITS, which stay in order.
  Rules(const py::dict& keywords, bool for_numbers, bool for_templates, bool with_check);

  /// Raises ValueError for a bad value.
  [[nodiscard]] Task task(const PuzzleArguments& arguments) const;

  [[nodiscard]] const Setup& for_numbers() const { return numbers_; }
  /// Whether the game has one target for every hand, as the 24 game has.
  [[nodiscard]] bool has_own_target() const;

 private:
  Setup numbers_{.command = Command::combine};
  Setup templates_{.command = Command::fill};
  std::string operators_;  // for digits in order
};

}  // namespace getting100::python
