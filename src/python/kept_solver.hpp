// Solvers that are kept between calls. A Solver's tables serve later puzzles, so a Python loop over many
// hands is nearly as fast as `--batch`.
//
// A call takes an idle Solver and puts it back while it holds the GIL, and owns it in between. So no two
// threads share a Solver, and no lock exists that a forked child could inherit. An idle Solver has no
// threads.
#pragma once

#include <memory>
#include <vector>

#include "python/calls.hpp"

namespace getting100::python {

class KeptSolver {
 public:
  explicit KeptSolver(const Settings& limits) : limits_(limits), solver_(reporting_here(limits)) {}
  KeptSolver(const KeptSolver&) = delete;  // the Solver points to it
  KeptSolver& operator=(const KeptSolver&) = delete;

  /// Runs `work(solver, may_go_on)` without the GIL. `may_go_on(0)` is false after Ctrl-C.
  template <class Work>
  static auto lend(const Settings& limits, const Work& work) {
    std::unique_ptr<KeptSolver> kept = take(limits);
    auto result = unlocked(limits, [&](const Settings& settings) {
      kept->on_progress_ = settings.on_progress;
      return work(kept->solver_, settings.on_progress);
    });
    // A long search gains little from earlier tables, and its own may hold gigabytes.
    if (!kept->has_run_long_) idle().push_back(std::move(kept));
    return result;
  }

 private:
  static std::vector<std::unique_ptr<KeptSolver>>& idle() {
    static std::vector<std::unique_ptr<KeptSolver>> solvers;
    return solvers;
  }

  /// A Solver with other limits is replaced, so there are never more than there have been calls at once.
  static std::unique_ptr<KeptSolver> take(const Settings& limits) {
    if (idle().empty()) return std::make_unique<KeptSolver>(limits);
    std::unique_ptr<KeptSolver> kept = std::move(idle().back());
    idle().pop_back();
    const Settings& own = kept->limits_;
    if (own.jobs == limits.jobs && own.time_limit == limits.time_limit && own.max_memory == limits.max_memory)
      return kept;
    return std::make_unique<KeptSolver>(limits);
  }

  Settings reporting_here(Settings settings) {
    settings.on_progress = [this](std::size_t memory) {
      has_run_long_ = true;
      return on_progress_(memory);
    };
    return settings;
  }

  Settings limits_;
  std::function<bool(std::size_t)> on_progress_;  // that of the call in hand
  bool has_run_long_ = false;
  Solver solver_;
};

}  // namespace getting100::python
