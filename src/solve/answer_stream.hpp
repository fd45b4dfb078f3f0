// The answers of one call of Solver::solve, on their way to the caller.
//
// The stream turns the Targets into values: it finds the value of `max` or `min`, lists the values of `all`,
// and cuts a range into blocks, so that memory stays flat. A search answers one block at a time. If it hits a
// limit, the stream says of each remaining target that it was given up.
#pragma once

#include <functional>
#include <optional>

#include "getting100/solver.hpp"
#include "solve/puzzle_search.hpp"

namespace getting100 {

using OnAnswer = std::function<bool(const Answer&)>;

class AnswerStream {
 public:
  AnswerStream(const Targets& targets, PuzzleSearch& search, const OnAnswer& on_answer, Budget& budget);

  /// Gives `answer_block` the targets a block at a time. After a limit, each target that is left gets the
  /// answer "gave up", if `answers_each` is set. For `1..` and `all`, only the first of them does.
  Summary run(FunctionRef<void(const Table& block)> answer_block, bool answers_each = true);

  // These three move on to the next target. Update `summary().solved` first: if `1..` has reached a target
  // without a solution, they unwind to `run`.
  void finish_next(Answer answer);
  void give_up_on_next();
  void skip(std::uint64_t targets);

  /// Throws Stopped if the caller wants no more.
  void send(const Answer& answer) const;

  [[nodiscard]] const Targets& targets() const { return *targets_; }
  [[nodiscard]] Summary& summary() { return summary_; }
  [[nodiscard]] Budget& budget() const { return *budget_; }

 private:
  [[nodiscard]] bool has_next() const { return targets_->is_open() || done_ < summary_.targets; }
  void learn_every_value(bool answers_each);
  [[nodiscard]] Value target_at(std::uint64_t place) const;
  [[nodiscard]] Table next_block() const;

  const Targets* targets_;
  PuzzleSearch* search_;
  const OnAnswer* on_answer_;
  Budget* budget_;
  Value first_;
  std::optional<Value> extreme_;              // of `max` or `min`, once it is known
  Table values_;                              // of `all`
  std::pmr::vector<Table::Index> ascending_;  // their order
  std::uint64_t done_ = 0;                    // targets
  Summary summary_;
};

/// Answers any question but `list` and `rate` by the calls of a PuzzleSearch: see answers.cpp.
Summary answer_question(Question question, PuzzleSearch& search, AnswerStream& stream);

/// The answer that stands for a target, or for `all`, at a limit.
inline Answer given_up(std::string_view target, const Summary& summary) {
  return {.kind = Answer::Kind::gave_up,
          .target = target,
          .gave_up = summary.gave_up ? &*summary.gave_up : nullptr};
}

}  // namespace getting100
