#include "core/runtime/in_order.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "core/runtime/machine.hpp"
#include "core/runtime/tuning.hpp"

namespace getting100 {

/// What the threads of one job share. A list holds, in order, the pieces that are unfinished or have results
/// waiting. The first piece of the list "has the turn": only its results may be handed on.
class OrderedJob {
 public:
  OrderedJob(const ThreadPlan& plan, FunctionRef<void(JobThread&)> work) : plan_(&plan), work_(work) {}

  bool run() {
    if (plan_->is_long) start_helpers();
    take_part(0);
    // Nothing above throws, so every helper is joined. libc++ has no std::jthread before version 20.
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);
    return !has_ended_;
  }

 private:
  friend JobThread;
  using Lock = std::unique_lock<std::mutex>;

  void start_helpers() {
    if (std::exchange(has_helpers_, true)) return;
    jobs_ = std::min(plan_->jobs != 0 ? plan_->jobs : available_cores(), plan_->most_jobs);
    const std::size_t count = jobs_ > 1 ? std::min<std::size_t>(jobs_ - 1, affordable_threads()) : 0;
    try {
      for (unsigned number = 1; number <= count; ++number)
        helpers_.emplace_back([this, number] { take_part(number); });
    } catch (const std::exception&) {
      return;  // the system allows no more, and fewer threads only take longer
    }
  }

  void take_part(unsigned number) noexcept {
    try {
      JobThread thread(*this, number);
      ++threads_at_work_;
      work_(thread);
      Lock lock(mutex_);
      --threads_at_work_;
      changed_.notify_all();
      finish_piece(thread, lock);
      // A thread between two pieces has none in the list, but may still hold a result.
      if (number == 0) wait(thread, lock, [&] { return pieces_.empty() && threads_at_work_ == 0; });
    } catch (...) {
      const Lock lock(mutex_);
      if (!has_ended_) failure_ = std::current_exception();
      end_early();
    }
  }

  void end_early() {
    if (!has_ended_.exchange(true) && plan_->on_early_end) plan_->on_early_end();
    changed_.notify_all();
  }

  void finish_piece(JobThread& thread, Lock& lock) {
    if (!std::exchange(thread.has_piece_, false) || has_ended_) return;
    thread.place_->is_finished = true;
    if (thread.place_->results.empty()) pieces_.erase(thread.place_);
    hand_on_results(thread, lock);
    changed_.notify_all();
  }

  /// Hands on every result that has its turn. It does nothing if another thread is already doing so, or if
  /// the plan leaves that to the calling thread.
  void hand_on_results(const JobThread& thread, Lock& lock) {
    if (is_handing_on_ || (plan_->hands_on_in_caller && thread.number_ != 0)) return;
    while (!has_ended_ && !pieces_.empty() && !pieces_.front().results.empty()) {
      JobThread::Piece& first = pieces_.front();
      const JobThread::Result result = std::move(first.results.front());
      is_handing_on_ = true;  // for good, if it throws
      lock.unlock();
      const bool goes_on = result();
      lock.lock();
      is_handing_on_ = false;
      first.results.pop_front();
      --results_waiting_;
      if (first.results.empty() && first.is_finished) pieces_.pop_front();
      goes_on ? changed_.notify_all() : end_early();
    }
  }

  /// False if the job ends first.
  bool wait(const JobThread& thread, Lock& lock, FunctionRef<bool()> is_ready) {
    constexpr auto no_report = JobThread::Clock::time_point::min();
    auto report = no_report;
    for (;;) {
      hand_on_results(thread, lock);
      if (has_ended_ || is_ready()) return !has_ended_;
      if (thread.number_ != 0 || !plan_->while_waiting) {
        changed_.wait(lock);
        continue;
      }
      if (report == no_report) report = JobThread::Clock::now() + tuning::longest_silent_wait;
      if (changed_.wait_until(lock, report) == std::cv_status::no_timeout) continue;
      report = no_report;
      lock.unlock();
      plan_->while_waiting();
      lock.lock();
    }
  }

  [[nodiscard]] bool has_turn(const JobThread& thread) const {
    return thread.place_ == pieces_.begin() && thread.place_->results.empty() && !has_ended_;
  }

  const ThreadPlan* plan_;
  FunctionRef<void(JobThread&)> work_;
  std::vector<std::thread> helpers_;  // these two belong to the calling thread
  bool has_helpers_ = false;
  unsigned jobs_ = 1;  // set before any other thread starts
  std::atomic<unsigned> threads_at_work_ = 0;
  std::atomic<bool> has_ended_ = false;  // early

  std::mutex cutting_;  // apart, so that a wait for input holds up no result
  std::uint64_t pieces_cut_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<JobThread::Piece> pieces_;
  std::size_t results_waiting_ = 0;
  bool is_handing_on_ = false;
  std::exception_ptr failure_;
};

bool JobThread::next(FunctionRef<bool(std::size_t)> cut) {
  if (has_piece_) {
    const Clock::duration taken = Clock::now() - begun_;
    portion_ = std::clamp<std::size_t>(taken < tuning::time_of_piece ? 2 * portion_ : portion_ / 2, 1,
                                       tuning::largest_portion);
    busy_ += taken;
    OrderedJob::Lock lock(job_->mutex_);
    job_->finish_piece(*this, lock);
  }
  const std::scoped_lock cutting(job_->cutting_);
  if (job_->has_ended_ || !cut(portion_)) return false;
  if (number_ == 0 && busy_ > tuning::time_before_threads) job_->start_helpers();
  const std::scoped_lock lock(job_->mutex_);
  place_ = job_->pieces_.emplace(job_->pieces_.end());
  has_piece_ = true;
  piece_ = job_->pieces_cut_++;
  begun_ = Clock::now();
  return true;
}

bool JobThread::next(std::uint64_t count) {
  return next([&](std::size_t /*portion*/) { return job_->pieces_cut_ < count; });
}

bool JobThread::hand_on(Result result) {
  const std::size_t room = tuning::results_waiting_per_job * job_->jobs_;
  OrderedJob::Lock lock(job_->mutex_);
  if (!job_->wait(*this, lock, [&] { return job_->results_waiting_ < room || job_->has_turn(*this); }))
    return false;
  place_->results.push_back(std::move(result));
  ++job_->results_waiting_;
  if (job_->plan_->hands_on_in_caller) job_->changed_.notify_all();
  job_->hand_on_results(*this, lock);
  return !job_->has_ended_;
}

bool JobThread::has_turn() {
  const std::scoped_lock lock(job_->mutex_);
  return job_->has_turn(*this);
}

bool JobThread::wait_for_turn() {
  OrderedJob::Lock lock(job_->mutex_);
  return job_->wait(*this, lock, [&] { return job_->has_turn(*this); });
}

bool JobThread::keep_up() {
  if (number_ == 0) {
    if (has_piece_ && busy_ + (Clock::now() - begun_) > tuning::time_before_threads) job_->start_helpers();
    OrderedJob::Lock lock(job_->mutex_);
    job_->hand_on_results(*this, lock);
  }
  return !job_->has_ended_;
}

bool work_in_order(const ThreadPlan& plan, FunctionRef<void(JobThread&)> work) {
  return OrderedJob(plan, work).run();
}

}  // namespace getting100
