// What is known in advance about the values of a part: that they are whole, not negative, or of limited
// height. The search neither stores nor asks for a value outside its part's domain, which prunes most of its
// questions.
//
// The *height* of a fraction p/q is |p| + q. A sum, difference, product or quotient is never higher than the
// product of its operands' heights. So 3 and 4, of heights 4 and 5, cannot make 23, whose height is 24.
#pragma once

#include "core/math/operators.hpp"
#include "core/math/saturating.hpp"

namespace getting100 {

class Domain {
 public:
  bool whole = false;
  bool nonnegative = false;
  std::uint64_t min_height = 0;

  /// Lowers the bound on heights to `most`, unless that is undefined or the bound is already lower.
  void limit_height(const Value& most) {
    if (!most.exists() || (max_height_.exists() && max_height_ <= most)) return;
    max_height_ = most;
    word_height_ = most.is_word() ? magnitude(most.numerator()) : unlimited;
  }
  /// Undefined if there is no bound.
  [[nodiscard]] const Value& max_height() const { return max_height_; }

  [[nodiscard]] bool admits(const Value& value) const {
    if (!(whole ? value.is_whole() : value.exists()) || (nonnegative && value.is_negative())) return false;
    if (value.is_small()) [[likely]]
      return value.height() <= word_height_ && value.height() >= min_height;
    // A big value is higher than any word, and higher than its own size.
    return !max_height_.exists() || (max_height_.is_big() && value < max_height_ && value > -max_height_);
  }

 private:
  Value max_height_ = Value::undefined();
  std::uint64_t word_height_ = unlimited;
};

}  // namespace getting100
