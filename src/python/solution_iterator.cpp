#include "python/solution_iterator.hpp"

#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>

#include "python/calls.hpp"

namespace getting100::python {

struct SolutionIterator::Search {
  static constexpr std::size_t most_waiting_lines = 4096;

  /// Returns whether the search is to go on.
  bool add(std::string_view line) {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return is_abandoned || lines.size() < most_waiting_lines; });
    lines.emplace_back(line);
    changed.notify_all();
    return !is_abandoned;
  }

  void set(std::atomic<bool>& flag) {
    const std::scoped_lock lock(mutex);
    flag = true;
    changed.notify_all();
  }

  /// Waits a short while for news, and says whether there is any.
  bool wait() {
    std::unique_lock lock(mutex);
    return changed.wait_for(lock, time_between_signal_checks, [&] { return has_ended || !lines.empty(); });
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::string> lines;
  std::atomic<bool> has_ended = false;
  std::atomic<bool> is_abandoned = false;
  std::future<Summary> summary;  // last, as its destructor waits for the thread
};

SolutionIterator::SolutionIterator(Puzzle puzzle, const Targets& target, Question question,
                                   const Setup& setup)
    : setup_(setup), search_(std::make_unique<Search>()) {
  Settings settings = setup.settings;
  Search* const search = search_.get();
  settings.on_progress = [search](std::size_t /*memory*/) { return !search->is_abandoned; };
  search->summary = std::async(std::launch::async, [search, target, question, puzzle = std::move(puzzle),
                                                    settings = std::move(settings)] {
    const auto end = [](Search* ended) { ended->set(ended->has_ended); };
    const std::unique_ptr<Search, decltype(end)> at_exit(search, end);
    return Solver(settings).solve(puzzle, target, question, [&](const Answer& answer) {
      const Equation& found = answer.equation;
      return answer.kind != Answer::Kind::equation ||
             search->add(found.filling.empty() ? found.expression : found.filling);
    });
  });
}

SolutionIterator::~SolutionIterator() {
  if (process_ == getpid()) {
    search_->set(search_->is_abandoned);
  } else {
    // In a forked child the search's thread does not exist, so waiting for it would never end. Leak it.
    [[maybe_unused]] const Search* const never_to_end = search_.release();
  }
}

std::string SolutionIterator::next() {
  while (lines_.empty()) {
    if (process_ != getpid()) throw std::runtime_error("this iterator belongs to the parent process");
    unlocked({}, [&](const Settings& settings) {
      while (!search_->wait() && settings.on_progress(0)) continue;
      return true;
    });
    const std::scoped_lock lock(search_->mutex);
    // Another Python thread may have been first.
    if (lines_.empty()) lines_.swap(search_->lines);
    search_->changed.notify_all();
    if (!lines_.empty() || !search_->has_ended) continue;
    const Summary summary =
        explained(setup_, [&] { return search_->summary.valid() ? search_->summary.get() : Summary(); });
    if (summary.gave_up) throw GaveUpError(*summary.gave_up);
    throw py::stop_iteration();
  }
  std::string line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

}  // namespace getting100::python
