#include "core/runtime/work_clock.hpp"

#include <algorithm>
#include <ctime>

namespace getting100 {

using std::chrono::nanoseconds;

void WorkClock::reset() {
  threads_.clear();
  worked_ = {};
}

nanoseconds WorkClock::read() {
  timespec own{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &own);
  const nanoseconds processor_time = std::chrono::seconds(own.tv_sec) + nanoseconds(own.tv_nsec);

  const std::scoped_lock lock(mutex_);
  const auto timed = std::ranges::find(threads_, std::this_thread::get_id(), &TimedThread::thread);
  if (timed == threads_.end()) {
    threads_.push_back({std::this_thread::get_id(), processor_time});
    return worked_;
  }
  // Threads that run side by side must not count the same moment twice, so none adds more than has
  // passed since any of them last read. A new thread with the id of an old one adds nothing.
  const auto now = std::chrono::steady_clock::now();
  worked_ += std::clamp<nanoseconds>(processor_time - timed->processor_time, {}, now - last_read_);
  timed->processor_time = processor_time;
  last_read_ = now;
  return worked_;
}

}  // namespace getting100
