#include "core/template/grammar.hpp"

namespace getting100::templates {
namespace {

/// The operators that may be applied last in the left and in the right operand of an operator.
struct Below {
  OperatorSet left;
  OperatorSet right;
};

constexpr Below below(Operator op, Grouping grouping) {
  constexpr OperatorSet all = OperatorSet::binary();
  if (grouping == Grouping::left_to_right) return {all, {}};
  // `a + (b - c)` would be printed as `a + b - c`, which another derivation gives already.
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

/// Opens a lone bracket, and drops what a lone number cannot use, so that equal runs compare equal.
OperandRun SideGrammar::settled(OperandRun run) const {
  while (run.last - run.first == 1) {
    const Operand& lone = template_->operands[run.first];
    if (lone.first == lone.last || lone.unary || run.minuses > 0)
      return {run.first, run.last, {}, run.minuses};
    run = inside(lone);
  }
  return run;
}

/// Whether the run derives anything. By the usual precedence, every gap must offer one of the `outermost`
/// operators, since a looser one would come last instead. Where parentheses may be added, one such gap is
/// enough.
bool SideGrammar::has_expression(const OperandRun& run, Grouping grouping) const {
  if (run.last - run.first == 1 || run.outermost == OperatorSet::binary()) return true;
  const bool needs_all = grouping == Grouping::usual;
  for (std::size_t i = run.first; i + 1 < run.last; ++i) {
    if (overlap(gap_after(i), run.outermost) != needs_all) return !needs_all;
  }
  return needs_all;
}

bool SideGrammar::each_last_step(const OperandRun& run, FunctionRef<bool(const LastStep&)> visit) const {
  if (const Operand* const lone = lone_operand(run))
    return !lone->unary || visit({std::nullopt, *lone->unary, settled(inside(*lone))});
  const Grouping grouping = template_->operands[run.first].grouping;
  const auto& sides = below_table[static_cast<std::size_t>(grouping)];
  // Usually a minus takes a whole power: `-2 ^ 2` is -4. Under the other groupings it is part of its number.
  const bool minus_takes_power = run.minuses > 0 && grouping == Grouping::usual;
  if (run.minuses > 0 && (minus_takes_power || run.last - run.first == 1)) {
    const OperandRun operand{run.first, run.last, {Operator::power}, run.minuses - 1};
    if (has_expression(operand, grouping) && !visit({std::nullopt, Operator::negate, settled(operand)}))
      return false;
  }
  for (std::size_t cut = run.last - 1; cut > run.first; --cut) {
    const OperatorSet gap = gap_after(cut - 1);
    for (const Operator op : gap) {
      if (!run.outermost.has(op) || (op == Operator::power && minus_takes_power)) continue;
      const OperandRun left{run.first, cut, sides[index_of(op)].left, run.minuses};
      const OperandRun right{cut, run.last, sides[index_of(op)].right, template_->operands[cut].minuses};
      if (has_expression(right, grouping) && has_expression(left, grouping) &&
          !visit({settled(left), op, settled(right)}))
        return false;
    }
    // This gap has only `+` or `-`. Without parentheses it cannot lie within a right operand, so no cut
    // further left is possible.
    if (grouping != Grouping::any && !overlap(gap, sides[index_of(Operator::plus)].right)) break;
  }
  return true;
}

void SideGrammar::push_plainest(const OperandRun& run, PushNumeral push_numeral, Expression& tree) const {
  if (const Operand* const lone = lone_operand(run); lone != nullptr && !lone->unary)
    return push_numeral(lone->numeral, tree);
  // Where parentheses may be added, the loosest operator comes last, and of equals the first that is offered.
  const bool is_free = template_->operands[run.first].grouping == Grouping::any;
  std::optional<LastStep> last;
  each_last_step(run, [&](const LastStep& step) {
    if (!last || facts(step.op).precedence < facts(last->op).left_needs) last = step;
    return is_free;
  });
  if (!last) return;
  if (last->left) push_plainest(*last->left, push_numeral, tree);
  push_plainest(last->right, push_numeral, tree);
  tree.push(last->op);
}

Expression SideGrammar::plainest_tree(const TemplateSide& side, PushNumeral push_numeral) const {
  Expression tree;
  push_plainest(root(side), push_numeral, tree);
  return tree;
}

}  // namespace getting100::templates
