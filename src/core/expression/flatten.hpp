// Sums and products written flat: `a - (b - c)` becomes `a - b + c`.
#pragma once

#include <span>

#include "core/expression/expression.hpp"
#include "core/runtime/function_ref.hpp"

namespace getting100 {

/// The tree that a reader of the text finds: `a + (b - c)` is written, and so read, as `a + b - c`, and
/// `-(a * b)` as `-a * b`.
Expression as_written(const Expression& tree);

/// A term of a sum, or a factor of a product.
struct Link {
  Expression::Index node;
  bool inverted;
};

/// Opens every parenthesis that the `allowed` operators can open. `order` may put the links of each
/// chain in another order, as long as the first is not inverted.
Expression flattened(const Expression& tree, OperatorSet allowed,
                     FunctionRef<void(Operator direct, std::span<Link> links)> order);
Expression flattened(const Expression& tree, OperatorSet allowed);

/// Keeps the parentheses of each `a + (b - c)` and `a * (b / c)`, so that the text has the tree's own steps.
void enclose_inner_chains(Expression& tree);

/// With surds, another order may take a forbidden step, as `1 + sqrt(2) - sqrt(2)` does. This is `tidied` if
/// its text has none, and else `tree`, flattened only as far as the rules allow.
Expression within_rules(Expression tidied, const Expression& tree, OperatorSet allowed,
                        ArithmeticRules arithmetic);

}  // namespace getting100
