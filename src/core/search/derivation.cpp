#include "core/search/derivation.hpp"

#include <algorithm>
#include <ranges>

#include "core/search/awkwardness.hpp"
#include "core/search/join.hpp"

namespace getting100 {

/// A way to make `node` from one split.
struct Derivation::Candidate {
  const Value* left;
  const Value* right;
  Table::Index node;
  Operator op;

  /// An estimate from the two operands alone.
  [[nodiscard]] Awkwardness awkwardness() const {
    Awkwardness step;
    if (is_idle(op, *left, *right)) step.make_idle(false);
    return Awkwardness::of_result(*left) + Awkwardness::of_result(*right) + step;
  }
  bool operator<(const Candidate& other) const {
    if (node != other.node) return node < other.node;
    if (const auto order = awkwardness() <=> other.awkwardness(); std::is_neq(order))
      return std::is_lt(order);
    if (op != other.op) return op < other.op;
    return *left == *other.left ? *right < *other.right : *left < *other.left;
  }
};

Derivation::Derivation(BackwardSearch& search, std::span<Part* const> roots, const Table& values, Keep keep,
                       Meter& meter)
    : search_(&search),
      keep_(keep),
      meter_(&meter),
      arena_(&meter.budget()),
      nodes_(&meter.budget()),
      needs_(&meter.budget()) {
  for (Part* root : roots) {
    const Table& found = search.found(*root);
    meter.spend(std::min(found.size(), values.size()));
    for (const Value& value : found.size() < values.size() ? found : values) {
      const Table::Index i = found.find(value);
      if (i != Table::absent && values.contains(value)) node_for(needs_of(*root), *root, found[i]);
    }
  }
  // A part's ways only add smaller parts to the map, which the loop has yet to reach.
  for (auto& entry : needs_) {
    Part& part = *entry.first.second;
    Needs& needs = entry.second;
    add_unary_ways(part, needs);
    part.each_admitted_number(meter, [&](const Value& value, std::string_view numeral) {
      const Table::Index i = needs.values.find(value);
      if (i == Table::absent) return;
      char* const copy = std::pmr::polymorphic_allocator<char>(&arena_).allocate(numeral.size());
      needs.nodes[i]->numerals.emplace_back(copy, numeral.copy(copy, numeral.size()));
    });
    add_binary_ways(part, needs);
  }
}

const Node* Derivation::node(Part& root, const Value& value) const {
  const auto entry = needs_.find({root.traits().size, &root});
  const Table::Index index = entry == needs_.end() ? Table::absent : entry->second.values.find(value);
  return index == Table::absent ? nullptr : entry->second.nodes[index];
}

void Derivation::each_node(FunctionRef<void(const Node&)> visit) const {
  for (const auto& [part, needs] : std::views::reverse(needs_)) {
    for (const Node* node : needs.nodes) visit(*node);
  }
}

Derivation::Needs& Derivation::needs_of(Part& part) {
  Budget& budget = meter_->budget();
  return needs_
      .try_emplace({part.traits().size, &part}, Needs{Table(budget), std::pmr::vector<Node*>(&budget)})
      .first->second;
}

/// `value` stands in the part's table of found values, so its address stays good.
const Node* Derivation::node_for(Needs& needs, const Part& part, const Value& value) {
  const Table::Index index = needs.values.insert(value);
  if (index == needs.nodes.size()) {
    Budget* const budget = &meter_->budget();
    needs.nodes.push_back(
        &nodes_.emplace_back(Node{&part, &value, nodes_.size(), std::pmr::vector<std::string_view>(budget),
                                  std::pmr::vector<Way>(budget)}));
  }
  return needs.nodes[index];
}

void Derivation::add_unary_ways(Part& part, Needs& needs) {
  const Table& found = search_->found(part);
  for (std::size_t i = 0; i < needs.nodes.size() && !part.traits().unary.empty(); ++i) {
    Node& node = *needs.nodes[i];
    for (const Operator op : part.traits().unary) {
      meter_->spend(tuning::lookups_per_store + node.value->heap_bytes());
      const Table::Index operand = found.find(operand_of(op, *node.value, part.arithmetic()));
      if (operand != Table::absent) node.ways.push_back({nullptr, node_for(needs, part, found[operand]), op});
    }
  }
}

bool Derivation::is_kept(const Split& split, const Candidate& way, const Value& result) {
  if (keep_ == Keep::useful_ways && (*way.left == result || *way.right == result)) return false;
  if (result.height() > 2) return true;
  // In `0 * x`, the search asked for one witness x. Any other x was found only because its part happens to be
  // tabled, and keeping it would make the output depend on the cache.
  bool is_by_chance = false;
  for (const Side side : {Side::left, Side::right}) {
    const bool is_left = side == Side::left;
    const Value& known = is_left ? *way.left : *way.right;
    if (!absorbs(way.op, side, known, result)) continue;
    const std::optional<Value> witness =
        search_->witness(way.op, side, known, result, is_left ? *split.right : *split.left);
    if (!witness || *witness == (is_left ? *way.right : *way.left)) return true;
    is_by_chance = true;
  }
  return !is_by_chance;
}

void Derivation::add_binary_ways(Part& part, const Needs& needs) {
  // An operand that looks simple may take many unary operators to make, so those parts keep a few ways.
  const std::size_t likely = part.traits().unary.empty() ? 1 : tuning::likely_ways_under_unary;
  std::pmr::vector<std::size_t> room(needs.nodes.size(), keep_ == Keep::likely_ways ? likely : unlimited,
                                     &meter_->budget());
  for (std::size_t i = 0; i < room.size(); ++i) room[i] -= std::min(room[i], needs.nodes[i]->numerals.size());
  std::size_t unsettled = room.size() - static_cast<std::size_t>(std::ranges::count(room, 0U));

  const Table* open = &needs.values;
  Table remaining(meter_->budget());
  std::pmr::vector<Candidate> candidates(&meter_->budget());
  for (const Split& split : unsettled > 0 ? part.splits(*meter_) : std::span<const Split>()) {
    if (unsettled == 0) return;
    if (unsettled <= open->size() / 2) {
      remaining = filtered(needs.values, *meter_, [&](Table::Index i) { return room[i] > 0; });
      open = &remaining;
    }
    const Table& left = search_->found(*split.left);
    const Table& right = search_->found(*split.right);
    if (left.empty() || right.empty()) continue;
    candidates.clear();
    for (const Operator op : split.operators) {
      join(op, left, right, *open, part, *meter_, [&](Triple way) {
        const Table::Index node = open == &remaining ? needs.values.find(remaining[way.result]) : way.result;
        const Candidate candidate{&left[way.left], &right[way.right], node, op};
        if (room[node] > 0 && is_kept(split, candidate, needs.values[node])) candidates.push_back(candidate);
      });
    }
    if (!candidates.empty()) unsettled -= add_ways(split, candidates, needs, room);
  }
}

/// Adds the simplest candidates that each node has `room` for, and returns how many nodes that fills.
std::size_t Derivation::add_ways(const Split& split, std::span<Candidate> candidates, const Needs& needs,
                                 std::span<std::size_t> room) {
  std::ranges::sort(candidates, [&](const Candidate& a, const Candidate& b) {
    meter_->spend(1);
    return a < b;
  });
  Needs* const left_needs = split.left->traits().size == 0 ? nullptr : &needs_of(*split.left);
  Needs& right_needs = needs_of(*split.right);
  std::size_t filled = 0;
  for (const Candidate& way : candidates) {
    if (room[way.node] == 0) continue;
    if (--room[way.node] == 0) ++filled;
    meter_->spend(tuning::lookups_per_store);
    const Node* const operand = node_for(right_needs, *split.right, *way.right);
    // The search takes a leading minus for `0 - x`. From here on it is a negation.
    needs.nodes[way.node]->ways.push_back(left_needs == nullptr
                                              ? Way{nullptr, operand, Operator::negate}
                                              : Way{node_for(*left_needs, *split.left, *way.left), operand,
                                                    way.op, split.written, split.order});
  }
  return filled;
}

}  // namespace getting100
