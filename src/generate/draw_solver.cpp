#include "generate/draw_solver.hpp"

#include <algorithm>

#include "core/runtime/in_order.hpp"
#include "generate/tuning.hpp"

namespace getting100 {

DrawSolver::DrawSolver(const Deal& deal, Budget& budget) : settings_(&budget.settings()) {
  const unsigned jobs = std::min(budget.jobs(), tuning::most_jobs_to_deal);
  const std::size_t quarter = budget.max_memory() / 4;
  budget.charge(2 * quarter);
  const auto add_examiner = [&](std::size_t memory, const std::function<bool(std::size_t)>& on_progress) {
    examiners_.emplace_back(
        deal, Settings{1, settings_->time_limit, std::max<std::size_t>(memory, 1), on_progress});
  };
  add_examiner(quarter, [this](std::size_t memory) {
    memory_ = memory;
    return report_progress();
  });
  while (examiners_.size() < jobs)
    add_examiner(quarter / (jobs - 1), [this](std::size_t) { return !has_ended_; });
}

bool DrawSolver::run(Dealer& dealer, const Criteria& criteria, Take take) {
  bool has_more = true;
  const auto draw = [&](Piece& piece, std::size_t portion) {
    try {
      piece.candidates.reserve(portion);
      while (has_more && piece.candidates.size() < portion) {
        const std::optional<Draw> next = dealer.next();
        if (next) piece.candidates.push_back({*next});
        has_more = next.has_value();
      }
    } catch (const std::bad_alloc&) {
      // How far the dealer runs ahead depends on the threads, so the failure is thrown only in its turn.
      piece.failure = std::current_exception();
      has_more = false;
    }
    return !piece.candidates.empty() || piece.failure;
  };
  const auto work = [&](JobThread& thread) {
    for (Piece piece; thread.next([&](std::size_t portion) { return draw(piece, portion); });) {
      for (Candidate& candidate : piece.candidates) {
        examiners_[thread.number()].examine(candidate, dealer, criteria);
        if (has_ended_) return;
        if (thread.number() == 0 && is_stopped_) throw Stopped();
        if (candidate.limit == Limit::time) break;
      }
      thread.hand_on([&, piece = std::exchange(piece, {})]() mutable {
        return hand_over(piece, dealer, criteria, take);
      });
    }
  };
  has_ended_ = false;
  return work_in_order({.jobs = static_cast<unsigned>(examiners_.size()),
                        .hands_on_in_caller = true,
                        .while_waiting =
                            [&] {
                              if (!report_progress()) throw Stopped();
                            },
                        .on_early_end = [&] { has_ended_ = true; }},
                       work);
}

bool DrawSolver::hand_over(Piece& piece, const Dealer& dealer, const Criteria& criteria, Take take) {
  if (!report_progress()) throw Stopped();
  for (Candidate& candidate : piece.candidates) {
    // Only the first examiner has the same memory with any number of threads. So it tries again, and decides
    // whether the draw meets the limit.
    if (candidate.limit && is_memory(*candidate.limit)) examiners_[0].examine(candidate, dealer, criteria);
    if (is_stopped_) throw Stopped();
    if (candidate.limit == Limit::time) throw TimeLimit();
    if (candidate.limit == Limit::memory) throw MemoryLimit();
    if (candidate.limit == Limit::machine) throw std::bad_alloc();
    if (!take(candidate)) return false;
  }
  if (piece.failure) std::rethrow_exception(piece.failure);
  return true;
}

bool DrawSolver::report_progress() {
  if (settings_->on_progress && !is_stopped_ && Clock::now() - reported_ >= Budget::progress_interval) {
    reported_ = Clock::now();
    is_stopped_ = !settings_->on_progress(memory_ * examiners_.size());
  }
  return !is_stopped_;
}

}  // namespace getting100
