#include "check/readings.hpp"

#include <algorithm>

#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

/// The root of the smallest part that starts at `leaf` and spells `number`.
std::optional<Expression::Index> part_that_spells(const Expression& tree, Expression::Index leaf,
                                                  const Value& number, const Notation& notation) {
  constexpr Expression::Index most_nodes = 4;  // of `-1/2`
  for (Expression::Index root = leaf; root < std::min(tree.size(), leaf + most_nodes); ++root) {
    if (tree.first(root) == leaf && spelled_value(tree, root, notation) == number) return root;
  }
  return std::nullopt;
}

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

Expression with_listed_numbers(const Expression& tree, const DigitLine& line, const Notation& notation) {
  Expression read;
  int next = 0;
  for (Expression::Index node = 0; node < tree.size(); ++node) {
    if (!tree.op(node) && next++ < line.size()) {
      const std::string_view due = line.digits(next - 1, next);
      if (const auto root =
              is_digits(due) ? std::nullopt : part_that_spells(tree, node, numeral_value(due), notation)) {
        read.push(due);
        node = *root;
        continue;
      }
    }
    read.push(tree, node);
  }
  return read;
}

Expression from_left_to_right(const Expression& tree) {
  // By the node of each number: the binary operator before it, and the unary operators on it.
  std::vector<std::optional<Operator>> before(tree.size());
  std::vector<std::vector<Operator>> unary(tree.size());
  for (Expression::Index node = 0; node < tree.size(); ++node) {
    const std::optional<Operator> op = tree.op(node);
    if (op && is_unary(*op)) unary[tree.first(node)].push_back(*op);
    if (op && !is_unary(*op)) before[tree.first(Expression::right(node))] = op;
  }
  Expression chain;
  for (Expression::Index node = 0; node < tree.size(); ++node) {
    if (tree.op(node)) continue;
    chain.push(tree.numeral(node));
    for (const Operator op : unary[node]) chain.push(op);
    if (const std::optional<Operator> op = before[node]) chain.push(*op);
  }
  return chain;
}

}  // namespace getting100
