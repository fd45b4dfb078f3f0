// The trees of a side, as a grammar in which each choice of operators and parentheses has exactly one
// derivation. The walk, the backward search and the judge all follow it.
#pragma once

#include <optional>

#include "core/expression/expression.hpp"
#include "core/runtime/function_ref.hpp"
#include "core/template/template.hpp"

namespace getting100::templates {

/// All expressions of one kind over some neighbouring operands.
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

/// Of an expression. A unary operator has nothing on its left.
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
  /// The shortest right sides first, until `visit` returns false. Both sides always have an expression.
  // NOLINTNEXTLINE(modernize-use-nodiscard): not every caller stops it
  bool each_last_step(const OperandRun& run, FunctionRef<bool(const LastStep&)> visit) const;

  /// Adds the numeral with that index to a tree.
  using PushNumeral = FunctionRef<void(std::size_t numeral, Expression& onto)>;
  /// The tree of a side whose gaps have one operator each, without any parentheses that might be added.
  [[nodiscard]] Expression plainest_tree(const TemplateSide& side, PushNumeral push_numeral) const;

  /// The template's, until a caller narrows them.
  std::vector<Gap> gaps;

 private:
  void push_plainest(const OperandRun& run, PushNumeral push_numeral, Expression& tree) const;
  [[nodiscard]] OperandRun settled(OperandRun run) const;
  [[nodiscard]] bool has_expression(const OperandRun& run, Grouping grouping) const;

  const Template* template_;
};

}  // namespace getting100::templates
