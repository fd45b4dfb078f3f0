// Regroups the sums and products of a tree without changing its value: `a - (b - c)` becomes `a - b + c`.
//
// A chain is a run of `+` and `-`, or of `*` and `/`. Its links are its terms or factors, each of them
// inverted if it is subtracted or divided by. The searches find a tree in whatever grouping suits them, and
// these functions turn it into the one that a person would write, before writer.hpp prints it.
#pragma once

#include <span>

#include "core/expression/expression.hpp"
#include "core/runtime/function_ref.hpp"

namespace getting100 {

/// The tree that someone finds who reads the printed text. The writer drops parentheses that change no value,
/// so this may take other steps than `tree`: `a + (b - c)` is written, and so read, as `a + b - c`, and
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

/// `tidied` is `tree` with its chains flattened or reordered. With surds that may bring in a forbidden step,
/// as the first sum of `1 + sqrt(2) - sqrt(2)` is. Returns `tidied` if it has no such step, and else `tree`,
/// flattened only as far as the rules allow.
Expression within_rules(Expression tidied, const Expression& tree, OperatorSet allowed,
                        ArithmeticRules arithmetic);

}  // namespace getting100
