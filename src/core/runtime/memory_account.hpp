// Counts the memory that a search holds, for `--max-memory`. It is a memory resource, and every large
// container allocates through it. An allocation that would pass the limit throws MemoryLimit. Budget
// (budget.hpp) extends it.
#pragma once

#include <atomic>
#include <functional>
#include <memory_resource>
#include <new>

namespace getting100 {

/// It is a bad_alloc, so that the same handlers serve when the system itself runs out of memory.
struct MemoryLimit : std::bad_alloc {};

class MemoryAccount : public std::pmr::memory_resource {
 public:
  static constexpr std::size_t allocator_overhead = 16;

  /// While a Task lives, memory that its thread frees stays charged, and only that thread may use it again.
  /// Work that is shared out is therefore charged the sum of each task's own peak. That sum is the same in
  /// whatever order the tasks run, so whether a puzzle meets the limit does not depend on the threads.
  class Task {
   public:
    /// What is left over in the end is added to `to_release`, for when all tasks are done.
    Task(MemoryAccount& account, std::atomic<std::size_t>& to_release);
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task();

   private:
    friend MemoryAccount;

    MemoryAccount* account_;
    std::atomic<std::size_t>* to_release_;
    Task* outer_;
    std::size_t freed_ = 0;
  };

  /// A limit of 0 stands for the machine's. For `on_growth`, see Settings.
  MemoryAccount(std::size_t limit, std::function<void(std::size_t)> on_growth);

  /// For memory that is allocated elsewhere. Throws MemoryLimit.
  void charge(std::size_t bytes);
  void release(std::size_t bytes);
  [[nodiscard]] std::size_t used() const { return used_.load(std::memory_order_relaxed); }
  std::size_t max_memory();

 private:
  void* do_allocate(std::size_t bytes, std::size_t alignment) override;
  void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
    return this == &other;
  }

  std::atomic<std::size_t> limit_;
  std::atomic<std::size_t> used_ = 0;
  std::function<void(std::size_t)> on_growth_;
  std::size_t reported_ = 0;
};

}  // namespace getting100
