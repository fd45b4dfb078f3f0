// Targets that no count of the numbers could make. Under reuse, the search would learn that only after 64
// uses, which is to say never.
//
//   a sign            3 and 5 with + * /     make nothing below 0, nor 0
//   a common factor   4 and 8 with + - *     make only multiples of 4
//   a common prime    4 with + - * sqrt      makes only even numbers
//   a missing prime   2 and 3 with * /       make nothing that has a 5 above or below the line
//
// Each is a law that all the operators obey. They hold for surds too: a root brings no prime and loses none.
#pragma once

#include <optional>

#include "core/puzzle/hand.hpp"
#include "core/runtime/budget.hpp"

namespace getting100 {

class OutOfReach {
 public:
  explicit OutOfReach(const Hand& hand);

  /// Whether there is no bound under these rules.
  [[nodiscard]] bool empty() const { return !is_positive_ && common_ == 1 && !product_; }
  [[nodiscard]] bool contains(const Value& target, Meter& meter) const;

 private:
  bool has_zero_;
  bool is_positive_;
  bool keeps_factors_;
  Value common_ = 1;              // it divides every value, or else each of its primes does
  std::optional<Value> product_;  // every value but 0 has only its primes
};

}  // namespace getting100
