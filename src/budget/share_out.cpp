// The search's threads. They start for one set of tasks and end with it.
#include <algorithm>
#include <exception>

#include "budget/budget.hpp"
#include "support/threads.hpp"

namespace getting100 {
namespace {

/// Starting a thread costs about as much as a tenth of this.
constexpr std::uint64_t steps_worth_threads = 200'000;

}  // namespace

void Budget::share_out(std::size_t count, std::uint64_t steps, Meter& meter,
                       FunctionRef<void(std::size_t, Meter&)> task) {
  if (count < 2 || steps < steps_worth_threads) {
    for (std::size_t i = 0; i < count; ++i) task(i, meter);
    return;
  }

  // A single job goes this way too, to be charged for memory as several would be.
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> to_release = 0;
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
      for (std::size_t i = next++; i < count && !abandoned_; i = next++) {
        const Task charged_apart(*this, to_release);
        task(i, own);
      }
    });
  };
  {
    Threads helpers;
    helpers.start(std::min<std::size_t>(jobs(), count) - 1, work);
    work();
    while (!helpers.wait_for(progress_interval)) guarded([&] { check(); });
  }
  release(to_release);
  abandoned_ = false;
  if (failure) std::rethrow_exception(failure);
  check();
}

}  // namespace getting100
