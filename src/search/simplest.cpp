#include "search/simplest.hpp"

#include <algorithm>
#include <vector>

#include "math/numeral.hpp"

namespace getting100 {
namespace {

/// Only a preference hangs on it, so a rough one will do past a word.
double size_of(const Value& value) {
  constexpr double past_a_word = 1e19;
  if (value.is_big()) return past_a_word * static_cast<double>(larger_part_bits(value));
  return static_cast<double>(magnitude(value.numerator())) / static_cast<double>(value.denominator());
}

}  // namespace

SimplestTrees::SimplestTrees(const Derivation& derivation, Meter& meter)
    : meter_(&meter), choices_(2 * derivation.size(), &meter.budget()) {
  derivation.each_node([&](const Node& node) { choose(node); });
}

void SimplestTrees::choose(const Node& node) {
  if (is_chosen({&node})) return;
  const bool signless = node.part->traits().signless;
  if (!node.numerals.empty()) {
    const double size = size_of(*node.value);
    choices_[slot({&node})].cost = {
        .extras = is_plain_numeral(node.numerals[0]) ? 0 : 1, .peak = size, .total = size};
  }
  for (const Way& way : node.ways) {
    meter_->spend(tuning::lookups_per_store);
    if (way.left == nullptr) {
      choose(*way.right);  // it may be of the same part; roots and factorials nest only a few deep
      consider({&node}, way.op, {}, {way.right});
    } else if (signless) {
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
    const Value result = apply(op, value_of(left), value_of(right), {node.part->traits().max_power_digits});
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
  const Value& value = *result.node->value;
  const double size = size_of(value);
  // A leading minus is one of the puzzle's own operators.
  const bool is_extra = is_unary(op) && (op != Operator::negate || result.node->part->traits().signless);
  Awkwardness cost{is_extra ? 1 : 0,
                   value.is_whole() ? 0 : 1,
                   size,
                   value.is_negative() || result.negated ? 1 : 0,
                   0,
                   size};
  const auto add = [&](Signed operand, int needs) {
    const Choice& own = choice(operand);
    const bool is_enclosed = own.right.node != nullptr && facts(own.op).precedence < needs;
    cost = {cost.extras + own.cost.extras,
            cost.fractions + own.cost.fractions,
            std::max(cost.peak, own.cost.peak),
            cost.negatives + own.cost.negatives,
            cost.parentheses + own.cost.parentheses + (is_enclosed ? 1 : 0),
            cost.total + own.cost.total};
  };
  if (left.node != nullptr) add(left, facts(op).left_needs);
  add(right, facts(op).right_needs);
  return cost;
}

void SimplestTrees::consider(Signed result, Operator op, Signed left, Signed right) {
  const Awkwardness cost = cost_of(result, op, left, right);
  if (cost < choice(result).cost) choices_[slot(result)] = {cost, op, left, right};
}

Expression SimplestTrees::tree(const Node& root, bool negated) const {
  Expression expression;
  std::vector<std::pair<Signed, bool>> pending{
      {{&root, negated}, false}};  // and whether its operands are written
  while (!pending.empty()) {
    const auto [value, has_operands] = pending.back();
    const Choice& chosen = choice(value);
    if (chosen.right.node != nullptr && !has_operands) {
      pending.back().second = true;
      pending.emplace_back(chosen.right, false);
      if (chosen.left.node != nullptr) pending.emplace_back(chosen.left, false);
      continue;
    }
    has_operands ? expression.push(chosen.op) : expression.push(value.node->numerals[0]);
    pending.pop_back();
  }
  meter_->spend(expression.size());
  return expression;
}

}  // namespace getting100
