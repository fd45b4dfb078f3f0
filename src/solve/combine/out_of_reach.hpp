// Targets that the numbers can never make, however often each is used. Under `--reuse` the search would learn
// that only after 64 uses, which in practice is never. So CombineSearch first tests these invariants:
//
//   a sign             3 and 5 with + * /     make nothing below 0, nor 0
//   a common factor    4 and 8 with + - *     make only multiples of 4
//   a common prime     4 with + - * sqrt      makes only even numbers
//   the denominators   1/2 with + - *         makes only fractions over a power of 2, so never 1/3
//   a missing prime    2 and 3 with * /       make nothing that has a 5 above or below the line
//   growth             3/2 with + *           makes at least 9/4 with two uses, so never 7/4
//
// Each holds for the numbers, and follows for every step from a law that all the operators obey
// (core/math/operators.hpp). They hold for surds too, since a root brings no prime and loses none.
#pragma once

#include <optional>
#include <vector>

#include "core/puzzle/hand.hpp"
#include "core/runtime/budget.hpp"

namespace getting100 {

class OutOfReach {
 public:
  explicit OutOfReach(const Hand& hand);

  /// Whether there is no invariant under these rules.
  [[nodiscard]] bool empty() const { return !is_positive_ && common_ == 1 && !denominators_ && !product_; }
  [[nodiscard]] bool contains(const Value& target, Meter& meter) const;

  /// Whether a shortest solution for `target` can have as many as `uses` numbers, as far as growth shows.
  [[nodiscard]] bool may_take(std::size_t uses, const Value& target) const {
    return uses > least_.size() || least_[uses - 1] <= target;
  }

 private:
  bool has_zero_;
  bool is_positive_;
  bool keeps_factors_;
  Value common_ = 1;                   // it divides every numerator, or else each of its primes does
  std::optional<Value> denominators_;  // every denominator has only its primes
  std::optional<Value> product_;       // every value but 0 has only its primes
  std::vector<Value> least_;           // the least value that needs one use, two uses and so on, if known
};

}  // namespace getting100
