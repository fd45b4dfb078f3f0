#include "core/expression/flatten.hpp"

#include <variant>
#include <vector>

#include "core/expression/evaluate.hpp"

namespace getting100 {
namespace {

using Index = Expression::Index;

/// Marks where an operand ends that must keep its parentheses.
struct Closing {};

/// The links of the chain whose last operator is at `chain`, from left to right.
std::vector<Link> links_of(const Expression& tree, Index chain, Operator direct) {
  std::vector<Link> links;
  for (std::vector<Link> pending{{chain, false}}; !pending.empty();) {
    const Link link = pending.back();
    pending.pop_back();
    const std::optional<Operator> op = tree.op(link.node);
    if (op && facts(*op).direct == direct && (link.node == chain || !tree.is_enclosed(link.node))) {
      pending.push_back({Expression::right(link.node), link.inverted != is_inverse(*op)});
      pending.push_back({tree.left(link.node), link.inverted});
    } else {
      links.push_back(link);
    }
  }
  return links;
}

}  // namespace

Expression as_written(const Expression& tree) {
  const auto is_chain = [&](Index node, int precedence) {
    const std::optional<Operator> op = tree.op(node);
    return op && obeys(*op, regroups) && facts(*op).precedence == precedence && !tree.is_enclosed(node);
  };
  // In `a + (b - c)`, the `+` stands before a chain that is printed without parentheses. A reader applies it
  // right after that chain's first link, so in postfix order it moves forward: `a b c - +` becomes `a b + c
  // -`.
  std::vector<Index> first_link(tree.size());
  std::vector<std::optional<Index>> due_after(tree.size());
  std::vector<bool> is_early(tree.size());
  for (Index node = 0; node < tree.size(); ++node) {
    const std::optional<Operator> op = tree.op(node);
    if (!op) continue;
    const OperatorFacts& row = facts(*op);
    if (!is_unary(*op))
      first_link[node] =
          is_chain(tree.left(node), row.precedence) ? first_link[tree.left(node)] : tree.left(node);
    is_early[node] = row.right_needs == row.precedence && is_chain(Expression::right(node), row.precedence);
    if (is_early[node]) due_after[first_link[Expression::right(node)]] = node;
  }
  Expression read;
  for (Index node = 0; node < tree.size(); ++node) {
    if (!is_early[node]) read.push(tree, node);
    if (const std::optional<Index> due = due_after[node]) read.push(tree, *due);
  }
  return read;
}

Expression flattened(const Expression& tree, OperatorSet allowed,
                     FunctionRef<void(Operator, std::span<Link>)> order) {
  Expression flat;
  // What is still to be written, the next on top.
  for (std::vector<std::variant<Index, Operator, Closing>> pending{tree.root()}; !pending.empty();) {
    const auto next = pending.back();
    pending.pop_back();
    if (const Operator* due = std::get_if<Operator>(&next)) {
      flat.push(*due);
      continue;
    }
    if (std::holds_alternative<Closing>(next)) {
      flat.enclose(flat.root());
      continue;
    }
    const Index node = std::get<Index>(next);
    if (tree.is_enclosed(node)) pending.emplace_back(Closing());
    const std::optional<Operator> op = tree.op(node);
    if (!op) {
      flat.push(tree.numeral(node));
    } else if (obeys(*op, regroups) && allowed.has(facts(*op).direct)) {
      std::vector<Link> links = links_of(tree, node, facts(*op).direct);
      order(facts(*op).direct, links);
      assert(!links[0].inverted);
      for (; links.size() > 1; links.pop_back()) {
        pending.emplace_back(links.back().inverted ? facts(*op).inverse : facts(*op).direct);
        pending.emplace_back(links.back().node);
      }
      pending.emplace_back(links[0].node);
    } else {
      pending.emplace_back(*op);
      pending.emplace_back(Expression::right(node));
      if (!is_unary(*op)) pending.emplace_back(tree.left(node));
    }
  }
  return flat;
}

Expression flattened(const Expression& tree, OperatorSet allowed) {
  return flattened(tree, allowed, [](Operator, std::span<Link>) {});
}

void enclose_inner_chains(Expression& tree) {
  for (Index node = 0; node < tree.size(); ++node) {
    const std::optional<Operator> op = tree.op(node);
    const std::optional<Operator> inner = op ? tree.op(Expression::right(node)) : std::nullopt;
    if (op && inner && obeys(*op, regroups) && facts(*inner).direct == facts(*op).direct)
      tree.enclose(Expression::right(node));
  }
}

Expression within_rules(Expression tidied, const Expression& tree, OperatorSet allowed,
                        ArithmeticRules arithmetic) {
  const auto is_allowed = [&](const Expression& text) {
    return evaluate(as_written(text), arithmetic).exists();
  };
  if (arithmetic.surd_roots == 0 || is_allowed(tidied)) return tidied;
  Expression guarded = tree;
  enclose_inner_chains(guarded);
  for (Index node = 0; node < tree.size(); ++node) {
    if (!guarded.is_enclosed(node)) continue;
    guarded.enclose(node, false);
    guarded.enclose(node, !is_allowed(flattened(guarded, allowed)));
  }
  return flattened(guarded, allowed);
}

}  // namespace getting100
