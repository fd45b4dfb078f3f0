// How a person would write a formula: sums and products flat, and in a natural order.
#pragma once

#include "core/expression/expression.hpp"
#include "core/puzzle/hand.hpp"

namespace getting100 {

enum class Arrangement : std::uint8_t {
  /// What is added before what is subtracted, and factors before divisors, the larger first. In that
  /// order a result that is whole and not negative has only such steps.
  natural,
  /// The same, unless another order keeps the largest step smaller: `75 * 6 / 50 * 103` for `103 * 75 * 6 /
  /// 50`.
  small_steps,
};

Expression arranged(const Expression& tree, const HandRules& rules, Arrangement arrangement);

/// The search writes every fraction as `(1/2)`, since its tables serve other hands too. This puts `0.5` back.
Expression with_numbers_as_typed(Expression tree, const Hand& hand);

}  // namespace getting100
