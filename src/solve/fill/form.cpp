#include "solve/fill/form.hpp"

namespace getting100::blanks {

/// It does not exist if the rules forbid it.
Value Form::result_of(Operator op, std::size_t node) const {
  const bool whole = template_->whole;
  const ArithmeticRules arithmetic{template_->max_power_digits, whole};
  const Value& right = nodes_[node - 1].value;
  Value result = is_unary(op) ? -right : apply(op, nodes_[left(node)].value, right, arithmetic);
  worker_->spend(1 + result.heap_bytes() + right.heap_bytes());
  if (whole && (!result.is_whole() || result.is_negative())) return Value::undefined();
  return result;
}

void Form::push(std::size_t numeral) {
  const Numeral& number = template_->numerals[numeral];
  const bool is_open = !number.is_known(*digits_);
  nodes_.push_back({std::nullopt, nodes_.size(), numeral, is_open, is_open ? 0 : number.value(*digits_)});
}

bool Form::push(Operator op) {
  const Node& opening = nodes_[is_unary(op) ? nodes_.size() - 1 : left(nodes_.size())];
  const bool is_open = opening.is_open || nodes_.back().is_open;
  Value value = is_open ? 0 : result_of(op, nodes_.size());
  if (!value.exists()) return false;
  nodes_.push_back({op, opening.first, 0, is_open, std::move(value)});
  return true;
}

bool Form::report() {
  const std::size_t root = nodes_.size() - 1;
  for (std::size_t i = nodes_[root].is_open ? 0 : nodes_.size(); i < nodes_.size(); ++i) {
    Node& node = nodes_[i];
    if (!node.is_open) continue;
    node.value = node.op ? result_of(*node.op, i) : template_->numerals[node.numeral].value(*digits_);
    if (!node.value.exists()) return true;
  }
  const bool is_equation = template_->is_equation();
  if (is_equation && !nodes_[root].value.is_zero()) return true;
  if (worker_->only_counts()) {
    worker_->count(1);
    return true;
  }
  const std::size_t side = is_equation ? left(root) : root;
  return worker_->send(
      {expression(side), is_equation ? expression(root - 1) : Expression(), nodes_[side].value});
}

Expression Form::expression(std::size_t root) const {
  Expression tree;
  tree.reserve(root + 1 - nodes_[root].first);
  for (std::size_t i = nodes_[root].first; i <= root; ++i) {
    const Node& node = nodes_[i];
    node.op ? tree.push(*node.op) : tree.push(template_->numerals[node.numeral].text(*digits_));
  }
  return tree;
}

}  // namespace getting100::blanks
