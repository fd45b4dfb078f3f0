// The time, memory and threads that a search may use.
#pragma once

#include <atomic>
#include <chrono>
#include <memory_resource>
#include <new>
#include <thread>

#include "getting100/solver.hpp"
#include "search/tuning.hpp"
#include "support/function_ref.hpp"

namespace getting100 {

// The ways a search ends early. A failed allocation is handled as a MemoryLimit is.
struct MemoryLimit : std::bad_alloc {};
struct TimeLimit : std::exception {};
struct Stopped : std::exception {};

class Meter;

/// Every large container allocates through the budget, so that it knows the memory in use.
class Budget : public std::pmr::memory_resource {
 public:
  static constexpr std::size_t allocator_overhead = 16;

  explicit Budget(Settings settings);

  /// Starts the clock for a puzzle. Progress is reported on the calling thread only.
  void start();
  /// Throws TimeLimit or Stopped.
  void check();

  /// For memory that is allocated elsewhere. Throws MemoryLimit.
  void charge(std::size_t bytes);
  void release(std::size_t bytes) { used_.fetch_sub(bytes, std::memory_order_relaxed); }
  [[nodiscard]] std::size_t used() const { return used_.load(std::memory_order_relaxed); }
  std::size_t max_memory();
  [[nodiscard]] const Settings& settings() const { return settings_; }

  /// Runs tasks 0 to `count - 1`, on several threads if they take enough `steps` to pay for that.
  void share_out(std::size_t count, std::uint64_t steps, Meter& meter,
                 FunctionRef<void(std::size_t, Meter&)> task);

 private:
  using Clock = std::chrono::steady_clock;

  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
    return this == &other;
  }

  Settings settings_;
  std::atomic<std::size_t> max_memory_;
  std::atomic<std::size_t> used_ = 0;
  std::atomic<bool> abandoned_ = false;  // one thread has failed, so the others stop
  std::thread::id caller_;
  Clock::time_point started_;
  Clock::time_point reported_;
};

/// One thread's count of its steps, which decides when to look at the clock.
class Meter {
 public:
  explicit Meter(Budget& budget) : budget_(&budget) {}

  void spend(std::size_t steps) {
    until_check_ -= static_cast<std::int64_t>(steps);
    if (until_check_ < 0) [[unlikely]] {
      until_check_ = tuning::steps_between_checks;
      budget_->check();
    }
  }
  [[nodiscard]] Budget& budget() const { return *budget_; }

 private:
  Budget* budget_;
  std::int64_t until_check_ = tuning::steps_between_checks;
};

}  // namespace getting100
