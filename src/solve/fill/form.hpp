// A form is a template with its operators and parentheses chosen: a tree in which only digits may be open.
#pragma once

#include <span>

#include "core/expression/expression.hpp"
#include "solve/fill/stretch.hpp"
#include "solve/fill/worker.hpp"

namespace getting100::blanks {

/// It grows and shrinks at its end, and works out each step as soon as its digits are chosen.
class Form {
 public:
  /// In postfix order.
  struct Node {
    std::optional<Operator> op;
    std::size_t first;    // of the nodes that make it up
    std::size_t numeral;  // of a number
    bool is_open;         // it had a blank that was not chosen when the node was made
    Value value;          // if open, as of the last `report`
  };

  Form(const Template& source, const Digits& digits, Worker& worker)
      : template_(&source), digits_(&digits), worker_(&worker) {
    nodes_.reserve(2 * source.numerals.size());
  }

  void push(std::size_t numeral);
  /// Applies `op` to the last expression, or the last two, unless that step is known to be forbidden.
  bool push(Operator op);
  void pop() { nodes_.pop_back(); }

  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] std::size_t left(std::size_t node) const { return nodes_[node - 1].first - 1; }

  /// Once all digits are chosen: hands the filling to the worker, if every step is allowed and the sides
  /// are equal. Returns false to stop.
  bool report();

 private:
  [[nodiscard]] Expression expression(std::size_t root) const;
  [[nodiscard]] Value result_of(Operator op, std::size_t node) const;

  const Template* template_;
  const Digits* digits_;
  Worker* worker_;
  std::vector<Node> nodes_;
};

/// Builds each tree of a grammar in turn. A grammar has a type `Side`, with `root`, `numeral` and
/// `each_cut` as in Stretches.
template <class Grammar>
class FormWalk {
 public:
  using Side = Grammar::Side;

  /// Until `on_form` returns false.
  static bool run(const Grammar& grammar, Form& form, FunctionRef<bool()> on_form) {
    return FormWalk(grammar, form, on_form).expand(grammar.root(), nullptr);
  }

 private:
  FormWalk(const Grammar& grammar, Form& form, FunctionRef<bool()> on_form)
      : grammar_(&grammar), form_(&form), on_form_(on_form) {}

  /// What is left to do once the side in hand is built: the right side of a cut, or its operator.
  struct Pending {
    const Cut<Side>* cut;
    bool has_right;
    const Pending* next;
  };

  bool expand(const Side& side, const Pending* pending) const {
    if (const std::optional<std::size_t> numeral = grammar_->numeral(side)) {
      form_->push(*numeral);
      const bool goes_on = resume(pending);
      form_->pop();
      return goes_on;
    }
    return grammar_->each_cut(side, [&](const Cut<Side>& cut) {
      const Pending then{&cut, !cut.left, pending};
      return expand(cut.left ? *cut.left : cut.right, &then);
    });
  }

  bool resume(const Pending* pending) const {
    if (pending == nullptr) return on_form_();
    if (!pending->has_right) {
      const Pending then{pending->cut, true, pending->next};
      return expand(pending->cut->right, &then);
    }
    if (!form_->push(pending->cut->op)) return true;
    const bool goes_on = resume(pending->next);
    form_->pop();
    return goes_on;
  }

  const Grammar* grammar_;
  Form* form_;
  FunctionRef<bool()> on_form_;
};

}  // namespace getting100::blanks
