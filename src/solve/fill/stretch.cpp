#include "solve/fill/stretch.hpp"

namespace getting100::blanks {
namespace {

/// The operators that may be applied last on either side of one.
struct Below {
  OperatorSet left;
  OperatorSet right;
};

constexpr Below below(Operator op, Grouping grouping) {
  constexpr OperatorSet all = OperatorSet::binary();
  if (grouping == Grouping::left_to_right) return {all, {}};
  // `a + (b - c)` is written `a + b - c`.
  if (grouping == Grouping::any)
    return {all,
            all.where([&](Operator inner) { return !obeys(op, regroups) || facts(inner).direct != op; })};
  const int right_needs = facts(op).precedence + (obeys(op, regroups) ? 1 : 0);
  return {all.where([&](Operator inner) { return facts(inner).precedence >= facts(op).left_needs; }),
          all.where([&](Operator inner) { return facts(inner).precedence >= right_needs; })};
}

constexpr auto below_table = [] {
  std::array<std::array<Below, binary_operators>, 3> table{};
  for (std::size_t grouping = 0; grouping < table.size(); ++grouping) {
    for (const Operator op : OperatorSet::binary())
      table[grouping][index_of(op)] = below(op, static_cast<Grouping>(grouping));
  }
  return table;
}();

bool overlap(OperatorSet a, OperatorSet b) {
  return (a.bits() & b.bits()) != 0;
}

}  // namespace

Stretch Stretches::root() const {
  return settled(inside(template_->operands.back()));
}

/// Opens a lone bracket, and drops what a lone number cannot use, so that equal stretches compare equal.
Stretch Stretches::settled(Stretch stretch) const {
  while (stretch.last - stretch.first == 1) {
    const Operand& only = template_->operands[stretch.first];
    if (only.first == only.last || stretch.minuses > 0)
      return {stretch.first, stretch.last, {}, stretch.minuses};
    stretch = inside(only);
  }
  return stretch;
}

/// By the usual precedence, every gap needs an operator that binds as tightly as the outermost. With
/// parentheses one gap is enough.
bool Stretches::has_expression(const Stretch& stretch, Grouping grouping) const {
  if (stretch.last - stretch.first == 1 || stretch.outermost == OperatorSet::binary()) return true;
  const bool needs_all = grouping == Grouping::usual;
  for (std::size_t i = stretch.first; i + 1 < stretch.last; ++i) {
    if (overlap(gap_after(i), stretch.outermost) != needs_all) return !needs_all;
  }
  return needs_all;
}

bool Stretches::each_cut(const Stretch& stretch, FunctionRef<bool(const Cut<Stretch>&)> visit) const {
  const Grouping grouping = template_->operands[stretch.first].grouping;
  const auto& sides = below_table[static_cast<std::size_t>(grouping)];
  // Usually a minus takes a whole power: `-2 ^ 2` is -4. Else it is part of its number.
  const bool minus_takes_power = stretch.minuses > 0 && grouping == Grouping::usual;
  if (stretch.minuses > 0 && (minus_takes_power || stretch.last - stretch.first == 1)) {
    const Stretch operand{stretch.first, stretch.last, {Operator::power}, stretch.minuses - 1};
    if (has_expression(operand, grouping) && !visit({std::nullopt, Operator::negate, settled(operand)}))
      return false;
  }
  for (std::size_t cut = stretch.last - 1; cut > stretch.first; --cut) {
    const OperatorSet gap = gap_after(cut - 1);
    for (const Operator op : gap) {
      if (!stretch.outermost.has(op) || (op == Operator::power && minus_takes_power)) continue;
      const Stretch left{stretch.first, cut, sides[index_of(op)].left, stretch.minuses};
      const Stretch right{cut, stretch.last, sides[index_of(op)].right, template_->operands[cut].minuses};
      if (has_expression(right, grouping) && has_expression(left, grouping) &&
          !visit({settled(left), op, settled(right)}))
        return false;
    }
    // No right side reaches across this gap.
    if (grouping != Grouping::any && !overlap(gap, sides[index_of(Operator::plus)].right)) break;
  }
  return true;
}

}  // namespace getting100::blanks
