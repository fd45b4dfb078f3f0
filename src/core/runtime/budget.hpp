// What a search may use: memory (memory_account.hpp), time (work_clock.hpp) and threads (share_out.cpp). A
// Solver has one Budget, and each thread of a search has a Meter that consults it now and then.
//
// A limit unwinds the search with an exception, and `run_within_limits` turns that into "gave up". So a
// search that returns normally has run to its end, which is what makes "no solution" a proof.
#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "core/runtime/function_ref.hpp"
#include "core/runtime/memory_account.hpp"
#include "core/runtime/work_clock.hpp"
#include "getting100/solver.hpp"

namespace getting100 {

// With MemoryLimit, the ways a search ends early.
struct TimeLimit : std::exception {};
struct Stopped : std::exception {};
/// The result depends on a value that cannot be worked out: Limit::digits or Limit::irrational.
struct ValueLimit : std::exception {
  explicit ValueLimit(Limit its_limit) : limit(its_limit) {}
  Limit limit;
};

class Meter;

class Budget : public MemoryAccount {
 public:
  /// Often enough that a caller can flush its output from the callback.
  static constexpr std::chrono::milliseconds progress_interval{100};

  explicit Budget(Settings settings);

  /// Begins a puzzle. Progress is reported on the calling thread only.
  void start();
  /// From any thread. Throws TimeLimit or Stopped.
  void check();

  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// For Summary::gave_up, after a limit on time or memory.
  std::string words_for(Limit limit);
  /// The threads to use, never 0.
  unsigned jobs();

  /// Runs tasks 0 to `count - 1`, on several threads if they take enough `steps` to pay for that.
  /// No task may use or free what another makes, so that their order changes nothing.
  void share_out(std::size_t count, std::uint64_t steps, Meter& meter,
                 FunctionRef<void(std::size_t, Meter&)> task);

 private:
  using Clock = std::chrono::steady_clock;

  Settings settings_;
  WorkClock clock_;
  std::atomic<bool> abandoned_ = false;  // one thread has failed, so the others stop
  std::thread::id caller_;
  std::optional<Clock::time_point> reported_;  // small puzzles never read the clock
};

/// One thread's count of its steps, which decides when to look at the clock.
class Meter {
 public:
  /// Reading the clock costs about ten steps, so this often it is free, and still prompt.
  static constexpr std::int64_t steps_between_checks = 1 << 15;

  explicit Meter(Budget& budget) : budget_(&budget) {}

  void spend(std::size_t steps) {
    until_check_ -= static_cast<std::int64_t>(steps);
    if (until_check_ < 0) [[unlikely]] {
      until_check_ = steps_between_checks;
      budget_->check();
    }
  }
  [[nodiscard]] Budget& budget() const { return *budget_; }

 private:
  Budget* budget_;
  std::int64_t until_check_ = steps_between_checks;
};

inline bool is_memory(Limit limit) {
  return limit == Limit::memory || limit == Limit::machine;
}

inline bool ran_out_of_memory(const Summary& summary) {
  return summary.gave_up && is_memory(summary.gave_up->limit);
}

/// Runs `work`, and notes in `summary` why it ended early, if it did.
void run_within_limits(Budget& budget, Summary& summary, FunctionRef<void()> work);

}  // namespace getting100
