#include "search/budget.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <exception>
#include <vector>

#include "support/machine.hpp"
#include "support/threads.hpp"

namespace getting100 {

Budget::Budget(Settings settings) : settings_(std::move(settings)), max_memory_(settings_.max_memory) {}

void Budget::start() {
  caller_ = std::this_thread::get_id();
  started_ = reported_ = Clock::now();
}

void Budget::check() {
  if (abandoned_) throw Stopped();
  const Clock::time_point now = Clock::now();
  if (settings_.time_limit && now - started_ > *settings_.time_limit) throw TimeLimit();
  if (settings_.on_progress && std::this_thread::get_id() == caller_ &&
      now - reported_ > tuning::progress_interval) {
    reported_ = now;
    if (!settings_.on_progress(used())) throw Stopped();
  }
}

std::size_t Budget::max_memory() {
  if (max_memory_ == 0) max_memory_ = default_max_memory();
  return max_memory_;
}

void Budget::charge(std::size_t bytes) {
  const std::size_t total = used_.fetch_add(bytes, std::memory_order_relaxed) + bytes;
  if ((max_memory_ != 0 || total > tuning::memory_always_there) && total > max_memory()) {
    release(bytes);
    throw MemoryLimit();
  }
}

void* Budget::do_allocate(std::size_t bytes, std::size_t /*alignment*/) {
  charge(bytes + allocator_overhead);
  void* block = nullptr;
  if (bytes < tuning::huge_page) {
    block = ::operator new(bytes, std::nothrow);
  } else if (void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
             pages != MAP_FAILED) {
    block = pages;
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);
#endif
  }
  if (block != nullptr) return block;
  release(bytes + allocator_overhead);
  throw std::bad_alloc();
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t /*alignment*/) {
  release(bytes + allocator_overhead);
  if (bytes < tuning::huge_page) {
    ::operator delete(block);
  } else {
    munmap(block, bytes);
  }
}

void Budget::share_out(std::size_t count, std::uint64_t steps, Meter& meter,
                       FunctionRef<void(std::size_t, Meter&)> task) {
  if (count < 2 || steps < tuning::steps_worth_threads || settings_.jobs == 1) {
    for (std::size_t i = 0; i < count; ++i) task(i, meter);
    return;
  }
  if (settings_.jobs == 0) settings_.jobs = available_cores();

  std::atomic<std::size_t> next = 0;
  std::exception_ptr failure;
  const auto guarded = [&](auto action) {
    try {
      action();
    } catch (...) {
      if (!abandoned_.exchange(true)) failure = std::current_exception();
    }
  };
  const auto work = [&] {
    guarded([&] {
      Meter own(*this);
      for (std::size_t i = next++; i < count && !abandoned_; i = next++) task(i, own);
    });
  };
  {
    Threads helpers;
    helpers.start(std::min<std::size_t>(settings_.jobs, count) - 1, work);
    work();
    while (!helpers.wait_for(tuning::progress_interval)) guarded([&] { check(); });
  }
  abandoned_ = false;
  if (failure) std::rethrow_exception(failure);
  check();
}

}  // namespace getting100
