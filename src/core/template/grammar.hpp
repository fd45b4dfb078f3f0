// The trees that a side of a template can have, as an unambiguous grammar: each choice of operators and
// parentheses has exactly one derivation, so counting derivations counts fillings. The walk and the backward
// search in solve/fill follow it, and so does the checker.
//
// The grammar splits a run of operands at the operator that is applied last. For `8 _ 4 _ 2` with `+` and
// `*`:
//
//     last operator        left run                   right run
//     second gap, +        8 _ 4, ending in + or *    2
//     second gap, *        8 _ 4, ending in *         2
//     first gap, +         8                          4 _ 2, ending in *
//
// Each run says which operators may come last in it, which is how precedence and associativity are kept.
#pragma once

#include <optional>

#include "core/expression/expression.hpp"
#include "core/runtime/function_ref.hpp"
#include "core/template/template.hpp"

namespace getting100::templates {

/// A nonterminal of the grammar: all expressions over the operands from `first` up to `last` whose last
/// operator is one of `outermost`.
struct OperandRun {
  std::size_t first = 0;
  std::size_t last = 0;
  OperatorSet outermost{};  // the operators that may be applied last
  std::size_t minuses = 0;  // before its first operand, and not yet applied

  bool operator==(const OperandRun&) const = default;
};

struct OperandRunHash {
  std::size_t operator()(const OperandRun& run) const {
    return ((run.first * most_tokens + run.last) * most_tokens + run.minuses) * most_tokens +
           run.outermost.bits();
  }
};

/// A production: the last operator of an expression, and the runs on its two sides. A unary operator has
/// nothing on its left.
struct LastStep {
  std::optional<OperandRun> left;
  Operator op;
  OperandRun right;
};

class SideGrammar {
 public:
  explicit SideGrammar(const Template& source) : gaps(source.gaps), template_(&source) {}

  [[nodiscard]] OperandRun root(const TemplateSide& side) const {
    return settled(inside(template_->operands[side.operand]));
  }
  /// What a bracket holds.
  [[nodiscard]] OperandRun inside(const Operand& bracket) const {
    return {bracket.first, bracket.last, OperatorSet::binary(), template_->operands[bracket.first].minuses};
  }
  /// Null unless the run is a plain number, or a root or factorial.
  [[nodiscard]] const Operand* lone_operand(const OperandRun& run) const {
    return run.last - run.first == 1 && run.minuses == 0 ? &template_->operands[run.first] : nullptr;
  }
  [[nodiscard]] OperatorSet gap_after(std::size_t operand) const {
    return gaps[template_->operands[operand].numeral].operators;
  }
  /// Visits each production of the run until `visit` returns false, those with the shortest right side first.
  /// It leaves out any whose left or right run has no expression.
  // NOLINTNEXTLINE(modernize-use-nodiscard): not every caller stops it
  bool each_last_step(const OperandRun& run, FunctionRef<bool(const LastStep&)> visit) const;

  /// Adds the numeral with that index to a tree.
  using PushNumeral = FunctionRef<void(std::size_t numeral, Expression& onto)>;
  /// The tree of a side whose gaps have one operator each, without any parentheses that might be added.
  [[nodiscard]] Expression plainest_tree(const TemplateSide& side, PushNumeral push_numeral) const;

  /// A copy of the template's gaps. A caller narrows one to a single operator to fix that choice.
  std::vector<Gap> gaps;

 private:
  void push_plainest(const OperandRun& run, PushNumeral push_numeral, Expression& tree) const;
  [[nodiscard]] OperandRun settled(OperandRun run) const;
  [[nodiscard]] bool has_expression(const OperandRun& run, Grouping grouping) const;

  const Template* template_;
};

}  // namespace getting100::templates
