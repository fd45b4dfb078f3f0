#include "core/search/simplest.hpp"

#include <algorithm>

#include "core/runtime/short_vector.hpp"

namespace getting100 {
namespace {

bool is_signless(const Node& node) {
  return node.part->traits().signless;
}

/// In a signless part, a negative NUMBER stands for its node negated. Empty if there is no such numeral.
std::string_view plainest_numeral(const Node& node, bool negated) {
  std::string_view plainest;
  for (const std::string_view numeral : node.numerals) {
    if ((is_signless(node) && has_minus(numeral)) != negated) continue;
    if (plainest.empty() || oddness_of(numeral) < oddness_of(plainest)) plainest = numeral;
  }
  return plainest;
}

}  // namespace

SimplestTrees::SimplestTrees(const Derivation& derivation, Meter& meter)
    : meter_(&meter), choices_(2 * derivation.size(), &meter.budget()) {
  derivation.each_node([&](const Node& node) { choose(node); });
}

/// The nodes of smaller parts are chosen first, so the recursion only passes through a few roots and
/// factorials.
void SimplestTrees::choose(const Node& node) {
  if (is_chosen({&node})) return;
  const bool signless = is_signless(node);
  for (const bool negated : {false, true}) {
    const std::string_view numeral = plainest_numeral(node, negated);
    if (numeral.empty()) continue;
    // Squared, since the hash is nearly linear: `7 + 6` must not have the pattern of `8 + 5`.
    const std::uint64_t hash = node.value->hash();
    choices_[slot({&node, negated})] = {Awkwardness::of_number(numeral, *node.value), hash * hash};
  }
  for (const Way& way : node.ways) {
    meter_->spend(tuning::lookups_per_store);
    if (way.left != nullptr) choose(*way.left);
    choose(*way.right);
    if (signless && way.left != nullptr) {
      consider_signs(node, way);
    } else {
      consider({&node}, way.op, {way.left}, {way.right});
    }
  }
  for (const bool negated : {true, false}) {
    if (signless && is_chosen({&node, !negated}))
      consider({&node, negated}, Operator::negate, {}, {&node, !negated});
  }
  assert(is_chosen({&node}));
}

/// The way relates magnitudes. This tries each sign for its operands, with each operator that may be written.
void SimplestTrees::consider_signs(const Node& node, const Way& way) {
  const auto fewest_extras = [&](const Node* of) {
    return std::min(choice({of}).cost.extras, choice({of, true}).cost.extras);
  };
  if (fewest_extras(way.left) + fewest_extras(way.right) - 1 > fewest_extras(&node)) return;

  const auto value_of = [](Signed operand) {
    return operand.negated ? -*operand.node->value : *operand.node->value;
  };
  const auto try_order = [&](Operator op, Signed left, Signed right) {
    const Awkwardness cost = cost_of({&node}, op, left, right);
    if (cost >= choice({&node}).cost && cost >= choice({&node, true}).cost) return;
    const Value result = apply(op, value_of(left), value_of(right), node.part->arithmetic());
    if (result == *node.value || -result == *node.value)
      consider({&node, result.is_negative()}, op, left, right);
  };
  for (const Operator op : way.written) {
    if (facts(op).direct != facts(way.op).direct || (facts(op).direct != Operator::plus && op != way.op))
      continue;
    const bool may_swap = way.order == Split::Order::either && op == Operator::minus;
    for (unsigned signs = 0; signs < 4; ++signs) {
      const Signed one{way.left, signs / 2 == 1};
      const Signed other{way.right, signs % 2 == 1};
      if (way.order != Split::Order::swapped) try_order(op, one, other);
      if (way.order == Split::Order::swapped || may_swap) try_order(op, other, one);
    }
  }
}

Awkwardness SimplestTrees::cost_of(Signed result, Operator op, Signed left, Signed right) const {
  const auto operand = [&](Signed value) {
    const Choice& chosen = choice(value);
    return Awkwardness::Operand{chosen.cost, *value.node->value, chosen.right.node == nullptr,
                                facts(chosen.op).precedence};
  };
  const Value& value = *result.node->value;
  Awkwardness cost = left.node != nullptr
                         ? Awkwardness::of_tree(op, operand(left), operand(right), value)
                         : operand(right).within(facts(op).right_needs) + Awkwardness::of_result(value);
  // A leading minus is one of the puzzle's own operators.
  if (is_unary(op) && (op != Operator::negate || is_signless(*result.node))) ++cost.extras;
  if (result.negated) ++cost.negatives;
  return cost;
}

void SimplestTrees::consider(Signed result, Operator op, Signed left, Signed right) {
  std::uint64_t pattern = choice(right).pattern;
  if (op != Operator::negate) {
    if (left.node != nullptr) pattern += std::rotl(choice(left).pattern, obeys(op, commutes) ? 0 : 1);
    pattern = Value(static_cast<std::int64_t>(std::rotl(pattern, 32) + index_of(op))).hash();
  }
  const Choice offered{cost_of(result, op, left, right), pattern, op, left, right};
  if (offered.beats(choice(result))) choices_[slot(result)] = offered;
}

Expression SimplestTrees::tree(std::span<const Node* const> roots, bool negated) const {
  const Node* const root = std::ranges::min(
      roots, [&](const Node* a, const Node* b) { return choice({a, negated}).beats(choice({b, negated})); });
  Expression expression;
  expression.reserve(std::size_t{2} * tuning::largest_root_weighed_in_full);
  ShortVector<std::pair<Signed, bool>> pending;  // and whether its operands are written
  pending->emplace_back(Signed{root, negated}, false);
  while (!pending->empty()) {
    const auto [value, has_operands] = pending->back();
    const Choice& chosen = choice(value);
    if (chosen.right.node == nullptr) {
      expression.push(plainest_numeral(*value.node, value.negated));
      pending->pop_back();
    } else if (has_operands) {
      expression.push(chosen.op);
      pending->pop_back();
    } else {
      pending->back().second = true;
      pending->emplace_back(chosen.right, false);
      if (chosen.left.node != nullptr) pending->emplace_back(chosen.left, false);
    }
  }
  meter_->spend(expression.size());
  return expression;
}

}  // namespace getting100
