#include "make/draw_solver.hpp"

#include <algorithm>
#include <cmath>

#include "support/threads.hpp"

namespace getting100 {
namespace {

using namespace std::chrono_literals;

/// Even of the quickest puzzles, this many pay for starting threads.
constexpr std::size_t draws_in_batch = 1 << 14;
constexpr auto time_alone = 2ms;
constexpr unsigned most_jobs = 256;

/// Sets a flag when it goes out of scope.
struct SetOnExit {
  explicit SetOnExit(std::atomic<bool>& to_set) : flag(&to_set) { to_set = false; }
  SetOnExit(const SetOnExit&) = delete;
  SetOnExit& operator=(const SetOnExit&) = delete;
  ~SetOnExit() { *flag = true; }

  std::atomic<bool>* flag;
};

}  // namespace

Rank Candidate::rank() const {
  const std::uint64_t mixed = static_cast<std::uint64_t>(draw.key) * 0x9E3779B97F4A7C15;
  return {std::lround(10 * difficulty), (mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15};
}

void DrawSolver::Worker::examine(Candidate& candidate, const Dealer& dealer, const Criteria& criteria) {
  auto& [numbers, rules] = std::get<CombinePuzzle>(puzzle);
  dealer.read_numbers(candidate.draw, numbers);
  const Targets target = dealer.target_of(candidate.draw);
  if (!rules.use_all && std::ranges::find(numbers, target.first()) != numbers.end()) return;

  int answers = 0;
  const std::function<bool(const Answer&)> note = [&](const Answer& answer) {
    if (answer.kind == Answer::ExtraKind::difficulty) candidate.difficulty = answer.difficulty;
    if (answer.kind == Answer::Kind::equation) candidate.expression = answer.equation.expression;
    return ++answers < 2;
  };
  const auto ask = [&](Question question) {
    answers = 0;
    Summary summary = solver.solve(puzzle, target, question, note);
    candidate.gave_up = std::move(summary.gave_up);
    candidate.limit = summary.limit;
    return summary.solved == 1 && !summary.stopped && candidate.gave_up.empty();
  };
  // The cheapest question comes first. A second solution stops the search for more.
  candidate.is_kept =
      ask(Question::tally) && (!criteria.unique || ask(Question::solutions)) &&
      (!criteria.difficulty || (ask(ExtraQuestion::rate) && criteria.from <= candidate.rank() &&
                                candidate.rank() < criteria.below)) &&
      (!criteria.expression || ask(Question::best));
}

DrawSolver::DrawSolver(const CombineRules& rules, Budget& budget) : settings_(&budget.settings()) {
  const unsigned jobs = std::min(budget.jobs(), most_jobs);
  const std::size_t quarter = budget.max_memory() / 4;
  budget.charge(2 * quarter);
  const auto add_worker = [&](std::size_t memory, const std::function<bool(std::size_t)>& on_progress) {
    workers_.push_back({Solver({1, settings_->time_limit, std::max<std::size_t>(memory, 1), on_progress}),
                        CombinePuzzle{{}, rules}});
  };
  add_worker(quarter, [this](std::size_t memory) {
    memory_ = memory;
    report_progress();
    return !is_stopped_;
  });
  while (workers_.size() < jobs)
    add_worker(quarter / (jobs - 1), [this](std::size_t) { return !batch_is_over_; });
}

bool DrawSolver::run(Dealer& dealer, const Criteria& criteria, FunctionRef<bool(const Candidate&)> take) {
  for (std::size_t size = 256;; size = std::min(4 * size, draws_in_batch)) {
    batch_.clear();
    while (batch_.size() < size) {
      const std::optional<Draw> draw = dealer.next();
      if (!draw) break;
      batch_.push_back({*draw});
    }
    if (batch_.empty()) return true;
    if (!run_batch(dealer, criteria, take)) return false;
  }
}

bool DrawSolver::run_batch(const Dealer& dealer, const Criteria& criteria,
                           FunctionRef<bool(const Candidate&)> take) {
  std::vector<std::atomic<bool>> is_examined(batch_.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> next_worker = 1;
  const auto examine_next = [&](Worker& worker) {
    const std::size_t i = next++;
    if (i >= batch_.size() || batch_is_over_) return false;
    try {
      worker.examine(batch_[i], dealer, criteria);
    } catch (const std::bad_alloc&) {
      batch_[i].gave_up = "out of memory";
      batch_[i].limit = Limit::machine;
    }
    is_examined[i].store(true, std::memory_order_release);
    return true;
  };

  Threads helpers;
  const SetOnExit ends_helpers(batch_is_over_);
  for (std::size_t i = 0; i < batch_.size(); ++i) {
    while (!is_examined[i].load(std::memory_order_acquire)) {
      if (helpers.empty() && workers_.size() > 1 && Clock::now() - started_ > time_alone) {
        helpers.start(workers_.size() - 1, [&] {
          for (Worker& worker = workers_[next_worker++]; examine_next(worker);) continue;
        });
      }
      if (!examine_next(workers_[0])) helpers.wait_for(10ms);
      report_progress();
      if (is_stopped_) throw Stopped();
    }
    // The first worker's memory does not depend on the jobs, so it has the last word.
    if (is_memory(batch_[i].limit)) {
      workers_[0].examine(batch_[i], dealer, criteria);
      if (is_stopped_) throw Stopped();
      if (batch_[i].limit == Limit::memory) throw MemoryLimit();
    }
    if (!take(batch_[i])) return false;
  }
  return true;
}

void DrawSolver::report_progress() {
  if (!settings_->on_progress || is_stopped_ || Clock::now() - reported_ < Budget::progress_interval) return;
  reported_ = Clock::now();
  is_stopped_ = !settings_->on_progress(memory_ * workers_.size());
}

}  // namespace getting100
