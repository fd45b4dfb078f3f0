// Extra threads for work that the calling thread could also finish alone.
#pragma once

#include <algorithm>
#include <exception>
#include <thread>
#include <vector>

#include "core/runtime/machine.hpp"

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
    if (threads_.size() < count) count = std::min(count, affordable_threads());
    try {
      while (threads_.size() < count) threads_.emplace_back(work);
    } catch (const std::exception&) {
      return;  // fewer threads only take longer
    }
  }

  [[nodiscard]] bool empty() const { return threads_.empty(); }

 private:
  std::vector<std::thread> threads_;
};

}  // namespace getting100
