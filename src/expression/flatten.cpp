#include "expression/flatten.hpp"

#include <variant>
#include <vector>

namespace getting100 {
namespace {

using Index = Expression::Index;

/// From left to right.
std::vector<Link> links_of(const Expression& tree, Index chain, Operator direct) {
  std::vector<Link> links;
  for (std::vector<Link> pending{{chain, false}}; !pending.empty();) {
    const Link link = pending.back();
    pending.pop_back();
    const std::optional<Operator> op = tree.op(link.node);
    if (op && facts(*op).direct == direct) {
      pending.push_back({Expression::right(link.node), link.inverted != is_inverse(*op)});
      pending.push_back({tree.left(link.node), link.inverted});
    } else {
      links.push_back(link);
    }
  }
  return links;
}

}  // namespace

Expression flattened(const Expression& tree, OperatorSet allowed,
                     FunctionRef<void(Operator, std::span<Link>)> order) {
  Expression flat;
  // What is still to be written, the next on top.
  for (std::vector<std::variant<Index, Operator>> pending{tree.root()}; !pending.empty();) {
    const auto next = pending.back();
    pending.pop_back();
    if (const Operator* due = std::get_if<Operator>(&next)) {
      flat.push(*due);
      continue;
    }
    const Index node = std::get<Index>(next);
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

}  // namespace getting100
