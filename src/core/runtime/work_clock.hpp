// The clock behind `--time-limit`. It counts the time in which any thread of a puzzle was running. Waiting
// for a reader, for a turn or for a core does not count, and threads that run side by side count once.
#pragma once

#include <chrono>
#include <mutex>
#include <thread>
#include <vector>

namespace getting100 {

class WorkClock {
 public:
  /// Not while another thread reads.
  void reset();

  /// Each thread that works calls this often. Its work counts from its first call.
  std::chrono::nanoseconds read();

 private:
  struct TimedThread {
    std::thread::id thread;
    std::chrono::nanoseconds processor_time;
  };

  std::mutex mutex_;
  std::vector<TimedThread> threads_;
  std::chrono::steady_clock::time_point last_read_;
  std::chrono::nanoseconds worked_{};
};

}  // namespace getting100
