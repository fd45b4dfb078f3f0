// Numbers as they are written: `44`, `05`, `4.4`, `.44` and `4.(4)`.
#pragma once

#include <string_view>

#include "core/math/value.hpp"
#include "core/runtime/function_ref.hpp"

namespace getting100 {

struct NumeralRules {
  bool leading_zeros = false;  // `05` and `04.4`; `0.4` is always allowed
  bool points = false;
  bool repeating = false;

  bool operator==(const NumeralRules&) const = default;
};

/// Of digits, with perhaps a point, and perhaps parentheses around all that follow it.
Value numeral_value(std::string_view numeral);

bool has_leading_zero(std::string_view numeral);

/// 0 for `44`, 1 for `4.4`, 2 for `.(4)`, and more with a digit that says nothing: `05`, `2.0`, `.(44)`.
int oddness_of(std::string_view numeral);

/// Visits each way that the rules allow to write all of `digits`, in order, as one number. The plainest is
/// first.
void each_numeral(std::string_view digits, NumeralRules rules, FunctionRef<void(std::string_view)> visit);

}  // namespace getting100
