// Solves a dealer's draws on several threads, and hands them on in the order drawn.
#pragma once

#include <atomic>
#include <chrono>
#include <limits>
#include <utility>

#include "make/dealer.hpp"

namespace getting100 {

/// Orders puzzles by difficulty. Those rated alike are parted by their scrambled keys, so that even
/// a deal with few different ratings has thirds. Ratings are compared in tenths, as they are
/// printed, so that the last bits of a machine's logarithm do not decide.
using Rank = std::pair<long, std::uint64_t>;

/// Which of the solvable draws to keep, and what to find out about them.
struct Criteria {
  bool unique = false;
  bool expression = false;
  bool difficulty = false;
  Rank from{};  // these two count only with `difficulty`
  Rank below{std::numeric_limits<long>::max(), 0};
};

struct Candidate {
  [[nodiscard]] Rank rank() const;

  Draw draw;
  bool is_kept = false;
  double difficulty = 0;
  std::string expression{};
  std::string gave_up{};
  Limit limit = Limit::none;
};

class DrawSolver {
 public:
  /// Takes half of the budget's memory: a quarter for the calling thread, and one for all the others.
  DrawSolver(const CombineRules& rules, Budget& budget);

  /// Whether the dealer ran out before `take` returned false. Throws Stopped or MemoryLimit.
  bool run(Dealer& dealer, const Criteria& criteria, FunctionRef<bool(const Candidate&)> take);

 private:
  using Clock = std::chrono::steady_clock;

  /// What one thread works with.
  struct Worker {
    void examine(Candidate& candidate, const Dealer& dealer, const Criteria& criteria);

    Solver solver;
    Puzzle puzzle;
  };

  bool run_batch(const Dealer& dealer, const Criteria& criteria, FunctionRef<bool(const Candidate&)> take);
  void report_progress();

  const Settings* settings_;
  std::vector<Worker> workers_;  // the first is the calling thread's
  std::vector<Candidate> batch_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point reported_ = started_;
  std::size_t memory_ = 0;  // as the first worker last reported it
  bool is_stopped_ = false;
  std::atomic<bool> batch_is_over_ = false;
};

}  // namespace getting100
