// A sum that opens with a minus needs no negation: `-2 + 5 * 5 + 1` is `5 * 5 - 2 + 1`.
#pragma once

#include <optional>

#include "core/expression/expression.hpp"
#include "core/puzzle/hand.hpp"

namespace getting100 {

/// If `node` is the first `+` of such a sum, and the rules call for that reading, the node of its minus.
std::optional<Expression::Index> opening_minus(const Expression& tree, Expression::Index node,
                                               const Hand& hand);

/// With each such sum opening with its first term that is added.
Expression with_added_terms_first(Expression tree, const Hand& hand);

}  // namespace getting100
