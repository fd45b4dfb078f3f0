// Extra threads for work that the calling thread could also finish alone.
#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "support/machine.hpp"

namespace getting100 {

class Threads {
 public:
  Threads() = default;
  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;
  ~Threads() {
    for (std::thread& thread : threads_) thread.join();
  }

  /// Runs `work`, which must not throw, on `count` threads or as many as the system allows.
  template <class Work>
  void start(std::size_t count, Work work) {
    const auto work_and_report = [this, work] {
      work();
      const std::scoped_lock lock(mutex_);
      ++finished_;
      changed_.notify_one();
    };
    if (threads_.size() < count) count = std::min(count, affordable_threads());
    try {
      while (threads_.size() < count) threads_.emplace_back(work_and_report);
    } catch (const std::exception&) {
      return;  // fewer threads only take longer
    }
  }

  [[nodiscard]] bool empty() const { return threads_.empty(); }

  /// Whether all of them finished in that time.
  bool wait_for(std::chrono::milliseconds time) {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, time, [&] { return finished_ == threads_.size(); });
  }

 private:
  std::vector<std::thread> threads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t finished_ = 0;
};

}  // namespace getting100
