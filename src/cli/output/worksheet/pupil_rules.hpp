// What a worksheet says about its puzzles, in a child's words.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/math/operators.hpp"
#include "getting100/solver.hpp"

namespace getting100::cli {

/// Speaks only of what the sheet's puzzles can need.
class PupilRules {
 public:
  /// `solution` is the key's, or null.
  void add(const Puzzle& puzzle, const Targets& targets, const Equation* solution);
  [[nodiscard]] std::string text() const;

 private:
  void add_hand(const CombinePuzzle& puzzle, const std::string& goal);
  void add_digits(const DigitPuzzle& puzzle, const std::string& goal);
  void add_template(const FillPuzzle& puzzle);
  void add_extras(const ExtraRules& extras);
  void say(const std::string& sentence, bool is_needed = true);

  std::vector<std::string> sentences_;  // each once, in the order in which they were first needed
  OperatorSet chained_;                 // the signs that may stand in a row without brackets
};

inline constexpr std::array signs_in_order{Operator::plus, Operator::minus, Operator::times, Operator::divide,
                                           Operator::power};

/// `×` for `*`.
std::string printed_sign(Operator op);

}  // namespace getting100::cli
