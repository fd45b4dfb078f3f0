#include "solve/fill/form.hpp"

namespace getting100::templates {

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
  return arithmetic.whole_only ? node.value.is_whole() && !node.value.is_negative() : node.value.exists();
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
