// Writes a solution of the general search as a person would: sums and products flat, and their links in a
// natural order. A link is a term of a sum or a factor of a product. The search may find `3 + (100 - 25)`,
// which becomes `100 + 3 - 25`.
//
// CombineSearch calls this last, before a solution goes out. The engine on words and SmallPuzzle need no such
// pass, because they build their formulas in the order of print.
#pragma once

#include "core/expression/expression.hpp"
#include "core/puzzle/hand.hpp"

namespace getting100 {

enum class Arrangement : std::uint8_t {
  /// Terms that are added come before those that are subtracted, and factors before divisors, each the larger
  /// first. If the result is whole and not negative, so is every step in that order.
  natural,
  /// The natural order, unless another keeps the largest step smaller. So `103 * 75 * 6 / 50` becomes `75 * 6
  /// / 50 * 103`.
  small_steps,
};

Expression arranged(const Expression& tree, const HandRules& rules, Arrangement arrangement);

/// Spells each number as the user typed it, such as `0.5`. The search writes every fraction as `(1/2)`,
/// because its tables serve other hands too.
Expression with_numbers_as_typed(Expression tree, const Hand& hand);

}  // namespace getting100
