#include "core/runtime/budget.hpp"

#include <fmt/format.h>

#include "core/runtime/machine.hpp"

namespace getting100 {

Budget::Budget(Settings settings)
    : MemoryAccount(settings.max_memory, settings.jobs == 1 ? settings.on_growth : nullptr),
      settings_(std::move(settings)) {}

void Budget::start() {
  caller_ = std::this_thread::get_id();
  clock_.reset();
  reported_.reset();
}

void Budget::check() {
  if (abandoned_) throw Stopped();
  if (settings_.time_limit && clock_.read() > *settings_.time_limit) throw TimeLimit();
  if (!settings_.on_progress || std::this_thread::get_id() != caller_) return;
  const Clock::time_point now = Clock::now();
  if (!reported_) reported_ = now;
  if (now - *reported_ > progress_interval) {
    reported_ = now;
    if (!settings_.on_progress(used())) throw Stopped();
  }
}

unsigned Budget::jobs() {
  if (settings_.jobs == 0) settings_.jobs = available_cores();
  return settings_.jobs;
}

std::string Budget::words_for(Limit limit) {
  constexpr double mebibyte = 1 << 20;
  if (limit == Limit::time)
    return fmt::format("reached the time limit of {:g} s",
                       settings_.time_limit.value_or(std::chrono::seconds(0)).count());
  if (limit == Limit::memory)
    return fmt::format("reached the memory limit of {:g} MiB", static_cast<double>(max_memory()) / mebibyte);
  if (limit == Limit::digits) return "reached a power or factorial of more than 100,000 digits";
  if (limit == Limit::irrational) return "reached an irrational value that it cannot work out exactly";
  return "out of memory";  // short enough to need no allocation
}

void run_within_limits(Budget& budget, Summary& summary, FunctionRef<void()> work) {
  const auto give_up = [&](Limit limit) { summary.gave_up = GaveUp{limit, budget.words_for(limit)}; };
  try {
    work();
  } catch (const Stopped&) {
    summary.stopped = true;
  } catch (const TimeLimit&) {
    give_up(Limit::time);
  } catch (const ValueLimit& reached) {
    give_up(reached.limit);
  } catch (const MemoryLimit&) {
    give_up(Limit::memory);
  } catch (const std::bad_alloc&) {
    give_up(Limit::machine);
  }
}

}  // namespace getting100
