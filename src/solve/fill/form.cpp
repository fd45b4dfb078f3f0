#include "solve/fill/form.hpp"

#include <algorithm>

#include "solve/tuning.hpp"

namespace getting100::templates {
namespace {

bool is_allowed_step(const Value& value, const ArithmeticRules& arithmetic) {
  return arithmetic.whole_only ? value.is_whole() && !value.is_negative() : value.exists();
}

/// A dropped value that must be whole and not negative.
Quantity as_natural(const Quantity& dropped) {
  const Estimate estimate = dropped.estimate();
  Estimate natural = estimate.restricted_to(Estimate::zero | Estimate::positive).restricted_to_whole();
  natural.is_sure = estimate.is_sure && estimate.is_whole() && !estimate.may_be(Estimate::negative);
  return natural.is_empty() ? Quantity(Value::undefined()) : Quantity(dropped.value, natural);
}

}  // namespace

bool Form::work_out(std::size_t index) {
  const ArithmeticRules& arithmetic = template_->arithmetic;
  Node& node = nodes_[index];
  if (node.op) {
    const Value& right = nodes_[index - 1].value;
    node.value = apply(*node.op, is_unary(*node.op) ? right : nodes_[left(index)].value, right, arithmetic);
    worker_->spend(1 + node.value.heap_bytes() + right.heap_bytes());
  } else {
    node.value = template_->numerals[node.numeral].value(*choices_);
  }
  if (node.value.is_dropped()) [[unlikely]]
    return may_have_value(index);
  return is_allowed_step(node.value, arithmetic);
}

bool Form::may_have_value(std::size_t index) {
  const Node& node = nodes_[index];
  // A step on a dropped operand waits for that operand.
  const bool is_binary = node.op && !is_unary(*node.op);
  if (nodes_[index - 1].value.is_dropped() || (is_binary && nodes_[left(index)].value.is_dropped()))
    return true;
  if (is_chosen_power(index) || (node.value.is_too_large() && !template_->arithmetic.may_widen)) return false;
  has_ever_dropped_ = true;
  return true;
}

bool Form::is_chosen_power(std::size_t index) const {
  if (nodes_[index].op != Operator::power) return false;
  std::size_t last_of_base = left(index);
  while (nodes_[last_of_base].op) --last_of_base;
  return template_->gaps[nodes_[last_of_base].numeral].is_blank;
}

bool Form::finds_dropped_step() const {
  return std::ranges::any_of(nodes_,
                             [&](const Node& node) { return open_in(node) == 0 && node.value.is_dropped(); });
}

Quantity Form::work_out_past_the_limit(int digits) {
  const ArithmeticRules& usual = template_->arithmetic;
  ArithmeticRules wider = usual;
  wider.max_power_digits = digits;
  std::vector<Quantity> known;
  known.reserve(nodes_.size());
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    Node& node = nodes_[i];
    if (open_in(node) != 0) {
      known.emplace_back(Value::too_large(), Estimate::anything());
      continue;
    }
    if (!node.op || node.value.exists()) {
      known.emplace_back(node.value);
      continue;
    }
    const Quantity& right = known.back();
    const Quantity& first = is_unary(*node.op) ? right : known[left(i)];
    const bool has_operands = first.value.exists() && right.value.exists();
    Quantity result = apply(*node.op, first, right, is_chosen_power(i) ? usual : wider);
    worker_->spend(getting100::tuning::steps_per_estimate + result.value.heap_bytes() +
                   first.value.heap_bytes() +
                   (has_operands && result.value.is_too_large() ? magnitude(digits) : 0));
    if (usual.whole_only && result.value.is_dropped()) result = as_natural(result);
    node.value = result.value;
    if (result.value.is_dropped() ? has_operands && !may_have_value(i)
                                  : !is_allowed_step(result.value, usual)) {
      node.value = Value::too_large();  // so that it is judged again
      return Value::undefined();
    }
    known.push_back(std::move(result));
  }
  return known.back();
}

bool Form::work_out() {
  if (nodes_.empty() || nodes_.back().blanks == 0) return true;
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    if (nodes_[i].blanks != 0 && open_in(nodes_[i]) == 0 && !work_out(i)) return false;
  }
  return true;
}

bool Form::with_node(Node node, Next next) {
  if (nodes_.empty()) nodes_.reserve(2 * template_->numerals.size());
  nodes_.push_back(std::move(node));
  const bool is_forbidden = nodes_.back().blanks == 0 && !work_out(nodes_.size() - 1);
  const bool goes_on = is_forbidden || next();
  nodes_.pop_back();
  return goes_on;
}

bool Form::with_step(Operator op, Next next) {
  const Node& opening = nodes_[is_unary(op) ? nodes_.size() - 1 : left(nodes_.size())];
  return with_node({op, opening.first, 0, opening.blanks | nodes_.back().blanks, 0}, next);
}

bool Form::with_each(const OperandRun& run, const SideGrammar& grammar, Next next) {
  if (const Operand* const lone = grammar.lone_operand(run); lone != nullptr && !lone->unary) {
    const BlankSet open = template_->numerals[lone->numeral].blanks & ~choices_->chosen();
    return with_node({std::nullopt, nodes_.size(), lone->numeral, open, 0}, next);
  }
  return grammar.each_last_step(run, [&](const LastStep& step) {
    const auto add_operator = [&] { return with_step(step.op, next); };
    const auto add_right = [&] { return with_each(step.right, grammar, add_operator); };
    return step.left ? with_each(*step.left, grammar, add_right) : add_right();
  });
}

Expression Form::expression() const {
  Expression tree;
  tree.reserve(nodes_.size());
  for (const Node& node : nodes_) {
    if (node.op) {
      tree.push(*node.op);
    } else {
      tree.push(template_->numerals[node.numeral].text(*choices_));
    }
  }
  return tree;
}

}  // namespace getting100::templates
