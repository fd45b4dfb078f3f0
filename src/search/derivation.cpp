#include "search/derivation.hpp"

#include <algorithm>
#include <tuple>

#include "search/join.hpp"

namespace getting100 {
namespace {

/// A way to make `node` from one split.
struct Candidate {
  const Value* left;
  const Value* right;
  Table::Index node;
  Operator op;

  /// Lower for what a person finds simpler: nothing negative, no fraction, small numbers.
  [[nodiscard]] auto awkwardness() const {
    return std::tuple(left->is_negative() || right->is_negative(), !left->is_whole() || !right->is_whole(),
                      saturating_sum(left->height(), right->height()), op);
  }
  bool operator<(const Candidate& other) const {
    if (node != other.node) return node < other.node;
    if (const auto order = awkwardness() <=> other.awkwardness(); std::is_neq(order))
      return std::is_lt(order);
    return *left == *other.left ? *right < *other.right : *left < *other.left;
  }
};

}  // namespace

Derivation::Derivation(const Search& search, Part& root, const Table& values, Keep keep, Meter& meter)
    : search_(&search),
      keep_(keep),
      meter_(&meter),
      nodes_(&meter.budget()),
      needs_(&meter.budget()),
      roots_(&needs_of(root)) {
  const Table& found = search.found(root);
  for (const Value& value : values) node_for(needs_of(root), root, found[found.find(value)]);
  // Explaining a part adds only parts that come later in the map.
  for (const auto& [key, needs] : needs_) explain(*key.second, needs);
}

Derivation::Needs& Derivation::needs_of(Part& part) {
  Budget& budget = meter_->budget();
  return needs_
      .try_emplace({part.traits().size, &part}, Needs{Table(budget), std::pmr::vector<Node*>(&budget)})
      .first->second;
}

const Node* Derivation::node_for(Needs& needs, const Part& part, const Value& value) {
  const Table::Index index = needs.values.insert(value);
  if (index == needs.nodes.size()) {
    needs.nodes.push_back(&nodes_.emplace_back(
        Node{&part, &value, nodes_.size(), false, std::pmr::vector<Way>(&meter_->budget())}));
  }
  return needs.nodes[index];
}

void Derivation::explain(Part& part, const Needs& needs) {
  const auto is_settled = [&](Table::Index i) {
    return keep_ == Keep::simplest_way && (needs.nodes[i]->is_number || !needs.nodes[i]->ways.empty());
  };
  Table::Index unsettled = needs.values.size();
  if (const Table::Index i = needs.values.find(part.number()); i != Table::absent) {
    needs.nodes[i]->is_number = true;
    if (is_settled(i)) --unsettled;
  }

  const Table* open = &needs.values;
  Table remaining(meter_->budget());
  std::pmr::vector<Candidate> candidates(&meter_->budget());
  for (const Split& split : part.splits(*meter_)) {
    if (unsettled == 0) return;
    if (unsettled <= open->size() / 2) {
      remaining = filtered(needs.values, *meter_, [&](Table::Index i) { return !is_settled(i); });
      open = &remaining;
    }
    const Table& left = search_->found(*split.left);
    const Table& right = search_->found(*split.right);
    if (left.empty() || right.empty()) continue;
    candidates.clear();
    for (const Operator op : split.operators) {
      join(op, left, right, *open, part, *meter_, [&](Triple way) {
        const Table::Index node = open == &remaining ? needs.values.find(remaining[way.result]) : way.result;
        if (!is_settled(node)) candidates.push_back({&left[way.left], &right[way.right], node, op});
      });
    }
    if (candidates.empty()) continue;

    std::ranges::sort(candidates, [&](const Candidate& a, const Candidate& b) {
      meter_->spend(1);
      return a < b;
    });
    Needs& left_needs = needs_of(*split.left);
    Needs& right_needs = needs_of(*split.right);
    for (const Candidate& way : candidates) {
      if (is_settled(way.node)) continue;
      meter_->spend(tuning::lookups_per_store);
      needs.nodes[way.node]->ways.push_back({node_for(left_needs, *split.left, *way.left),
                                             node_for(right_needs, *split.right, *way.right), way.op});
      if (is_settled(way.node)) --unsettled;
    }
  }
}

}  // namespace getting100
