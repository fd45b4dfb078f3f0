#include "check/opening_minus.hpp"

namespace getting100 {
namespace {

Expression::Index first_term(const Expression& tree, Expression::Index first_plus) {
  Expression::Index node = tree.left(first_plus);
  while (tree.op(node) == Operator::minus) node = tree.left(node);
  return node;
}

}  // namespace

std::optional<Expression::Index> opening_minus(const Expression& tree, Expression::Index node,
                                               const Hand& hand) {
  if (tree.op(node) != Operator::plus || !hand.fractions || !hand.operators.has(Operator::minus) ||
      hand.unary.has(Operator::negate))
    return std::nullopt;
  node = first_term(tree, node);
  while (tree.op(node) == Operator::times || tree.op(node) == Operator::divide) node = tree.left(node);
  return tree.op(node) == Operator::negate ? std::optional(node) : std::nullopt;
}

Expression with_added_terms_first(Expression tree, const Hand& hand) {
  for (Expression::Index plus = 0; plus < tree.size(); ++plus) {
    const std::optional<Expression::Index> minus = opening_minus(tree, plus, hand);
    if (!minus) continue;
    Expression turned;
    const auto copy = [&](Expression::Index from, Expression::Index to) {
      for (; from < to; ++from) turned.push(tree, from);
    };
    // In postfix order, `a neg b - c +` becomes `c a - b -`.
    const Expression::Index past_first_term = first_term(tree, plus) + 1;
    const Expression::Index added_term = tree.left(plus) + 1;
    copy(0, tree.first(plus));
    copy(added_term, plus);
    copy(tree.first(plus), *minus);
    copy(*minus + 1, past_first_term);
    turned.push(Operator::minus);
    copy(past_first_term, added_term);
    copy(plus + 1, tree.size());
    tree = std::move(turned);
    --plus;
  }
  return tree;
}

}  // namespace getting100
