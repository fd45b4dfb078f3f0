// The answers of one call, on their way to the caller: targets in ascending order, and an honest
// account of those that are left when a limit is hit.
#pragma once

#include <functional>

#include "answers/target_block.hpp"
#include "getting100/solver.hpp"

namespace getting100 {

using OnAnswer = std::function<bool(const Answer&)>;

class AnswerStream {
 public:
  AnswerStream(const Targets& targets, const OnAnswer& on_answer, TargetBlock& block, Budget& budget);

  /// Gives `answer_block` the targets a block at a time. Those that it leaves at a limit are given up,
  /// each with an answer of its own if `answers_each`.
  Summary run(FunctionRef<void(const Table& block)> answer_block, bool answers_each = true);

  /// Sends an answer for the next target, and moves on.
  void finish_next(Answer answer);
  void give_up_on_next() {
    finish_next({.kind = Answer::Kind::gave_up, .cause = summary_.gave_up, .limit = summary_.limit});
  }
  void skip(std::int64_t targets) { next_ = next_ + targets; }
  /// Throws Stopped if the caller wants no more.
  void send(const Answer& answer) const;

  [[nodiscard]] Summary& summary() { return summary_; }
  [[nodiscard]] Budget& budget() const { return *budget_; }

 private:
  const OnAnswer* on_answer_;
  TargetBlock* block_;
  Budget* budget_;
  Value next_;  // the first target not yet answered
  Value last_;
  Summary summary_;
};

}  // namespace getting100
