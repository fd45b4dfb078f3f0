// A form is a side with its operators and parentheses chosen: a tree in which only numbers may be open. With
// `+` and `*`, the side `A _ 2 _ 3` has four forms, among them `A + 2 * 3`.
//
// The searches settle the forms first, and the digits second. A form keeps its tree in postfix order, here
// `A 2 3 * +`, so a search can add a node and take it back in constant time. Each node keeps its value, and
// so `2 * 3` is worked out once for all values of A.
#pragma once

#include <span>

#include "core/expression/expression.hpp"
#include "core/math/estimate.hpp"
#include "core/template/grammar.hpp"
#include "solve/fill/worker.hpp"

namespace getting100::templates {

/// A form grows and shrinks at its end, and works out each step as soon as the blanks of that step are
/// chosen.
class Form {
 public:
  /// A number, or an operator whose right operand is the node just before it.
  struct Node {
    std::optional<Operator> op;
    std::size_t first;    // the first node of its subtree
    std::size_t numeral;  // of a number
    BlankSet blanks;      // the blanks of its subtree that were open when the node was made
    Value value;          // with such blanks, it is as of the last `work_out`
  };
  /// Goes on with the search, and returns false to stop it.
  using Next = FunctionRef<bool()>;

  Form(const Template& source, const Choices& choices, FillWorker& worker)
      : template_(&source), choices_(&choices), worker_(&worker) {}

  /// Calls `next` with `op` applied to the last expression, or the last two, unless the rules forbid that
  /// step.
  bool with_step(Operator op, Next next);
  /// Calls `next` with each expression of the run added in turn.
  bool with_each(const OperandRun& run, const SideGrammar& grammar, Next next);

  /// Works out the steps whose blanks have been chosen since, and says whether the rules allow them.
  bool work_out();
  /// Whether a step that is worked out has no value, although it may have one: see dropped_steps.hpp.
  [[nodiscard]] bool has_dropped_step() const { return has_ever_dropped_ && finds_dropped_step(); }
  /// After `work_out`: tries the dropped steps again with this many digits, and gives the form's value or an
  /// estimate of it. That is undefined if the rules forbid a step.
  Quantity work_out_past_the_limit(int digits);

  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] std::size_t left(std::size_t node) const { return nodes_[node - 1].first - 1; }
  [[nodiscard]] BlankSet open_in(const Node& node) const { return node.blanks & ~choices_->chosen(); }
  /// Null while the form is empty or has an open blank, and if its value was dropped.
  [[nodiscard]] const Value* value() const {
    return nodes_.empty() || open_in(nodes_.back()) != 0 || nodes_.back().value.is_dropped()
               ? nullptr
               : &nodes_.back().value;
  }
  [[nodiscard]] Expression expression() const;

 private:
  bool with_node(Node node, Next next);
  bool work_out(std::size_t index);
  /// For a node without a value: whether the search goes on with it as a dropped step.
  bool may_have_value(std::size_t index);
  /// Whether the node is a `^` that the search has put in a blank. The limit on digits is a rule for it.
  [[nodiscard]] bool is_chosen_power(std::size_t index) const;
  [[nodiscard]] bool finds_dropped_step() const;

  const Template* template_;
  const Choices* choices_;
  FillWorker* worker_;
  std::vector<Node> nodes_;
  bool has_ever_dropped_ = false;
};

}  // namespace getting100::templates
