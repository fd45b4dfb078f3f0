// Budget::share_out: how a search runs independent tasks, such as the tables of parts of one size, on several
// threads. The threads start for one set of tasks and end with it. in_order.hpp does the threading.
#include <algorithm>

#include "core/runtime/budget.hpp"
#include "core/runtime/in_order.hpp"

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

  // Even with one thread, each task is charged for its memory apart. A puzzle then meets the memory limit or
  // not, whatever `--jobs` is.
  std::atomic<std::size_t> to_release = 0;
  const ThreadPlan plan{.jobs = static_cast<unsigned>(std::min<std::size_t>(jobs(), count)),
                        .is_long = true,
                        .while_waiting = [this] { check(); },
                        .on_early_end = [this] { abandoned_ = true; }};
  try {
    work_in_order(plan, [&](JobThread& thread) {
      Meter own(*this);
      while (thread.next(count)) {
        const Task charged_apart(*this, to_release);
        task(thread.piece(), own);
      }
    });
  } catch (...) {
    release(to_release);
    abandoned_ = false;
    throw;
  }
  release(to_release);
  check();
}

}  // namespace getting100
