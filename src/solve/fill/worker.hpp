// One thread's part in a search: its limits, its share of the work, and where its fillings go.
// Every thread makes the whole walk, but enters only the branches that it claims.
#pragma once

#include <vector>

#include "core/expression/expression.hpp"
#include "core/runtime/budget.hpp"
#include "core/runtime/in_order.hpp"

namespace getting100::blanks {

struct Found {
  Expression left;
  Expression right;  // empty without `=`
  Value value;
};

/// What all threads of a search add to. Only the calling thread touches it.
struct Results {
  std::function<bool(const Found&)> on_found{};  // if empty, fillings are only counted
  Value count = 0;
  bool is_stopped = false;
};

class Worker {
 public:
  /// Without a `lane` it works alone.
  Worker(Results& results, Budget& budget, Lane* lane) : results_(&results), meter_(budget), lane_(lane) {}

  /// Throws as a Meter does.
  void spend(std::size_t steps) {
    steps_ += steps;
    if (steps_ > Meter::steps_between_checks) [[unlikely]]
      look_up();
  }
  [[nodiscard]] Meter& meter() { return meter_; }

  /// Whether the next branch is this thread's.
  bool claims() { return lane_ == nullptr || claims_in_lane(); }

  [[nodiscard]] bool only_counts() const { return !results_->on_found; }
  void count(const Value& fillings) { count_ = count_ + fillings; }
  /// Returns false to stop.
  bool send(Found found);
  /// Hands on all that it holds. Throws Stopped if no more is wanted.
  void flush();

 private:
  void look_up();
  bool claims_in_lane();

  Results* results_;
  Meter meter_;
  Lane* lane_;
  std::size_t steps_ = 0;
  std::uint64_t branches_ = 0;
  bool has_claim_ = false;  // on a branch that is still to come
  Value count_ = 0;
  std::vector<Found> held_;
  std::size_t held_size_ = 0;
};

}  // namespace getting100::blanks
