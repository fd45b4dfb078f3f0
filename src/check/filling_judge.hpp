// The verdict on a filled template. check_filling.cpp has lined the answer up with the template. Here its
// numbers and operators are put into the blanks (filled_template.hpp), and the template must then be true:
// every step allowed, every relation and condition met, and any goal reached.
#pragma once

#include <memory>
#include <span>

#include "check/best_value.hpp"
#include "check/filled_template.hpp"
#include "check/judge.hpp"

namespace getting100::templates {

/// A side of an answer. It has no tree if the answer leaves it out.
struct AnswerSide {
  const Expression* tree = nullptr;
  bool has_brackets = false;
};

class FillingJudge {
 public:
  /// `judge` may already have found faults with the answer, and is finished by each verdict.
  explicit FillingJudge(Judge& judge) : judge_(&judge) {}

  /// For a template with `max`, `min` or a nearest value. It borrows the solver and the puzzle.
  void aim_at_goal(const Template& source, Solver& solver, const Puzzle& puzzle);

  /// `written` has one for each side that the template shows, and then any that state the value of the goal's
  /// side, or else of the last.
  Judgement of_sides(const Template& source, std::span<const AnswerSide> written);
  /// `written` is empty if the answer gave only what fills the blanks.
  Judgement of_filled(const Template& source, FilledTemplate& filled, std::span<const AnswerSide> written);

 private:
  Judgement& so_far() { return *judge_->operator->(); }
  void check_goal(const Quantity& made);
  void check_relations(const Template& source, std::span<const Quantity> values,
                       std::span<const AnswerSide> stated);
  /// A condition that cannot be proved either way gives no verdict, unless something else is wrong.
  void check_conditions(const Template& source, std::span<const Quantity> values);

  Judge* judge_;
  Targets no_targets_;
  std::unique_ptr<BestValue> best_;  // if the template has a goal
};

}  // namespace getting100::templates
