// The trees of a template, as a grammar in which each choice of operators and parentheses has exactly one
// derivation. The walk, the backward search and the judge all follow it.
#pragma once

#include <optional>

#include "core/runtime/function_ref.hpp"
#include "solve/fill/template.hpp"

namespace getting100::blanks {

/// All expressions of one kind over some neighbouring operands.
struct Stretch {
  std::size_t first = 0;
  std::size_t last = 0;
  OperatorSet outermost{};  // the operators that may be applied last
  std::size_t minuses = 0;  // before its first operand, and not yet applied

  bool operator==(const Stretch&) const = default;
};

/// The last step of an expression. A negation has no left side.
template <class Side>
struct Cut {
  std::optional<Side> left;
  Operator op;
  Side right;
};

class Stretches {
 public:
  using Side = Stretch;

  explicit Stretches(const Template& source) : template_(&source) {}

  [[nodiscard]] Stretch root() const;
  /// Nothing unless the stretch is a plain number.
  [[nodiscard]] std::optional<std::size_t> numeral(const Stretch& stretch) const {
    if (stretch.last - stretch.first > 1 || stretch.minuses > 0) return std::nullopt;
    return template_->operands[stretch.first].numeral;
  }
  /// The shortest right sides first, until `visit` returns false. Both sides always have an expression.
  [[nodiscard]] bool each_cut(const Stretch& stretch, FunctionRef<bool(const Cut<Stretch>&)> visit) const;

  [[nodiscard]] OperatorSet gap_after(std::size_t operand) const {
    return template_->gaps[template_->operands[operand].numeral];
  }
  /// What a bracket holds.
  [[nodiscard]] Stretch inside(const Operand& bracket) const {
    return {bracket.first, bracket.last, OperatorSet::binary(), template_->operands[bracket.first].minuses};
  }

 private:
  [[nodiscard]] Stretch settled(Stretch stretch) const;
  [[nodiscard]] bool has_expression(const Stretch& stretch, Grouping grouping) const;

  const Template* template_;
};

}  // namespace getting100::blanks
