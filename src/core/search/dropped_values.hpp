// The record of the values that a search had to drop, and the one place that decides what follows from them.
//
// A value that is too large, or irrational beyond exact arithmetic, still exists. So a search must not treat
// it like `1 / 0`. It adds an estimate of the value here, and at its end asks whether one of them could
// change its result. For `combine 3 4 5 max --ops ^`:
//
//   limit    largest found               dropped                   decision
//   100      4 ^ 5 ^ 3, 76 digits        up to about 489 digits    search again with a wider limit
//   1,000    3 ^ 4 ^ 5, 489 digits       nothing                   the result stands
//
// Templates record here in solve/fill, and the other puzzles in solve/past_the_limit.cpp.
#pragma once

#include <array>
#include <exception>
#include <optional>

#include "core/math/estimate.hpp"

namespace getting100 {

/// Covers a set of values. One Estimate for 1/2 and 8 would cover 1 and 3 as well, so those of each sign
/// that are below 1, exactly 1 and above 1 are kept apart.
class EstimateSet {
 public:
  void add(const Estimate& estimate);
  void add(const EstimateSet& other);

  /// Some of these are empty.
  [[nodiscard]] auto begin() const { return classes_.begin(); }
  [[nodiscard]] auto end() const { return classes_.end(); }

 private:
  std::array<Estimate, 7> classes_{};
};

/// Unwinds a search that has not answered yet, for the Solver to run it again with this limit on digits.
struct WiderLimitNeeded : std::exception {
  explicit WiderLimitNeeded(int its_digits) : digits(its_digits) {}
  int digits;
};

class DroppedValues {
 public:
  /// The values that would change a result. For a largest value of 24, they are those above 24.
  struct Rivals {
    std::optional<Value> above{};
    std::optional<Value> below{};

    [[nodiscard]] bool may_include(const Estimate& estimate) const;
  };

  /// `reason` is Value::too_large or Value::out_of_reach.
  void add(const Estimate& estimate, const Value& reason);

  /// Returns if the result stands, because no dropped value can be a rival. Otherwise it throws
  /// WiderLimitNeeded if more than the `digits` of the search may help, and else ValueLimit.
  void decide(const Rivals& rivals, int digits) const;

 private:
  EstimateSet too_large_;
  EstimateSet out_of_reach_;
};

}  // namespace getting100
