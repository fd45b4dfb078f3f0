// Runs an Examiner on each of several threads over the draws of one Dealer, and hands the results to
// generate.cpp in the order drawn. So the puzzles that are dealt do not depend on the number of threads.
#pragma once

#include <atomic>
#include <chrono>

#include "generate/examiner.hpp"

namespace getting100 {

class DrawSolver {
 public:
  using Take = FunctionRef<bool(const Candidate&)>;

  /// Takes half of the budget's memory: a quarter for the calling thread, and one for all the others.
  DrawSolver(const Deal& deal, Budget& budget);

  /// Calls `take` with each examined draw, on the calling thread, until it returns false. Returns whether the
  /// dealer ran out first. If a draw meets a limit, this throws as a search does, once the draws before it
  /// have been taken.
  bool run(Dealer& dealer, const Criteria& criteria, Take take);

 private:
  using Clock = std::chrono::steady_clock;

  /// Consecutive draws, and the exception that the dealer threw after them, if it did.
  struct Piece {
    std::vector<Candidate> candidates;
    std::exception_ptr failure;
  };

  bool hand_over(Piece& piece, const Dealer& dealer, const Criteria& criteria, Take take);
  /// False once the caller has asked to stop.
  bool report_progress();

  const Settings* settings_;
  std::vector<Examiner> examiners_;  // the first is the calling thread's
  Clock::time_point reported_ = Clock::now();
  std::size_t memory_ = 0;  // as the first examiner last reported it
  bool is_stopped_ = false;
  std::atomic<bool> has_ended_ = false;
};

}  // namespace getting100
