// Decides whether one draw of the Dealer makes a puzzle that is wanted: solvable, not excluded, and perhaps
// unique or within a band of ratings. It asks a Solver as any caller would, so a dealt puzzle has the
// solution and the rating that `combine` gives for it.
#pragma once

#include <limits>
#include <utility>

#include "core/expression/expression.hpp"
#include "generate/dealer.hpp"

namespace getting100 {

/// Orders puzzles by their rating. A hash of the puzzle breaks ties, so that even a deal with few different
/// ratings splits into thirds. Ratings are rounded to tenths, so the last bits of a machine's logarithm do
/// not decide.
using Rank = std::pair<double, std::uint64_t>;

/// Which of the solvable draws to keep, and what to find out about them.
struct Criteria {
  bool unique = false;
  bool expression = false;
  bool difficulty = false;
  const Exclusions* excluded = nullptr;
  Rank from{};  // these two count only with `difficulty`
  Rank below{std::numeric_limits<double>::infinity(), 0};
};

/// A draw, and what an Examiner has found out about it.
struct Candidate {
  [[nodiscard]] Rank rank() const;

  Draw draw;
  bool is_kept = false;
  std::optional<Limit> limit{};
  double difficulty = 0;
  Expression expression{};
};

/// `8 _ 4 _ 2 = 4`
std::string template_of(std::span<const Number> numbers, const Number& target);

/// Each thread needs its own, since it has a Solver.
class Examiner {
 public:
  Examiner(const Deal& deal, const Settings& settings)
      : templates_(deal.templates), solver_(settings), puzzle_(CombinePuzzle{{}, deal.rules}) {}

  /// Fills in all of the candidate but its draw.
  void examine(Candidate& candidate, const Dealer& dealer, const Criteria& criteria);

 private:
  bool keeps_puzzle(Candidate& candidate, const Number& target, const Criteria& criteria);
  bool keeps_template(Candidate& candidate, const Number& target, const Criteria& criteria);

  bool templates_;
  Solver solver_;
  Puzzle puzzle_;  // with the numbers of the draw in hand
};

}  // namespace getting100
