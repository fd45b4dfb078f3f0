// One thread's part in a search: its limits, its share of the work, and where its fillings go.
//
// Every thread walks the top of the search tree, and numbers the branches at one depth in the same way. It
// enters only the branches that it *claims*, and core/runtime/in_order.hpp hands their fillings on in the
// order of those numbers. So the output is the same for any number of threads.
#pragma once

#include <mutex>
#include <vector>

#include "core/runtime/budget.hpp"
#include "core/runtime/in_order.hpp"
#include "core/search/dropped_values.hpp"
#include "core/template/filling.hpp"

namespace getting100::templates {

enum class Wanted : std::uint8_t { count, one, all };

/// What all threads of a search add to. Apart from `dropped`, only the calling thread touches it.
struct Results {
  Wanted wanted;
  std::function<bool(const Filling&)> on_filling{};  // not for a count
  Value count = 0;                                   // only for a count
  bool has_enough = false;                           // `on_filling` has returned false
  // The fillings that are neither true nor false. Any thread may add to these, under the lock.
  DroppedValues dropped{};
  std::mutex dropped_lock{};
};

class FillWorker {
 public:
  /// Without a `thread` it works alone.
  FillWorker(Results& results, Budget& budget, JobThread* thread)
      : results_(&results), meter_(budget), thread_(thread) {}

  /// Counts work, and now and then looks at the limits. Throws TimeLimit or Stopped.
  void spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > Meter::steps_between_checks) [[unlikely]]
      check_in();
  }
  [[nodiscard]] Meter& meter() { return meter_; }

  /// Whether the next branch is this thread's.
  bool claims() { return thread_ == nullptr || claims_among_threads(); }

  [[nodiscard]] Wanted wants() const { return results_->wanted; }
  void count(const Value& fillings) { count_ = count_ + fillings; }
  /// Hands a filling on, or holds it until this thread has its turn. Returns false if no more are wanted.
  bool send(Filling filling);
  /// For a filling that cannot be judged. `goal` is what it would give an extreme, and `reason` why it is
  /// dropped.
  void record_dropped(const Estimate& goal, const Value& reason) {
    const std::scoped_lock lock(results_->dropped_lock);
    results_->dropped.add(goal, reason);
  }
  /// Hands on the fillings and the count that the worker holds. Throws Stopped if no more is wanted.
  void flush();

 private:
  void check_in();
  bool claims_among_threads();

  Results* results_;
  Meter meter_;
  JobThread* thread_;
  std::size_t steps_ = 0;
  std::uint64_t branches_ = 0;
  bool has_claim_ = false;  // on a branch that is still to come
  Value count_ = 0;
  std::vector<Filling> held_;
  std::size_t held_size_ = 0;
};

}  // namespace getting100::templates
