// Examines a dealer's draws on several threads, and hands them on in the order drawn.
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

  /// Whether the dealer ran out before `take`, which runs on the calling thread, returned false.
  /// Throws as a search does, once the draw that met the limit has its turn.
  bool run(Dealer& dealer, const Criteria& criteria, Take take);

 private:
  using Clock = std::chrono::steady_clock;

  /// Draws in a row, and what kept the dealer from going on, if anything did.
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
