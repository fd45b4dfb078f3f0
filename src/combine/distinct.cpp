#include "combine/distinct.hpp"

#include <unordered_map>

namespace getting100 {
namespace {

/// A formula, and the plainest expression seen for it.
struct Variant {
  Formulas::Id formula;
  int negative_steps;
  Spelling expression;
};

/// The formulas of each node. Duplicates are dropped at every node, before they can multiply.
class Variants {
 public:
  Variants(Formulas& formulas, bool drops_reducible, Budget& budget)
      : formulas_(&formulas), drops_reducible_(drops_reducible), budget_(&budget), of_node_(&budget) {}

  const std::pmr::vector<Variant>& of(const Node& node) {
    const auto [entry, is_new] = of_node_.try_emplace(&node);
    std::pmr::vector<Variant>& variants = entry->second;
    if (!is_new) return variants;
    if (node.is_number) variants.push_back({formulas_->number(*node.value), 0, {node.value}});

    std::pmr::unordered_map<Formulas::Id, std::size_t> position(budget_);
    const int own_negative = node.value->is_negative() ? 1 : 0;
    for (const Way& way : node.ways) {
      const std::pmr::vector<Variant>& rights = of(*way.right);
      for (const Variant& left : of(*way.left)) {
        for (const Variant& right : rights) {
          const Variant variant{formulas_->combine(way.op, left.formula, right.formula),
                                left.negative_steps + right.negative_steps + own_negative,
                                {node.value, &left.expression, &right.expression, way.op}};
          if (drops_reducible_ && formulas_->is_reducible(variant.formula)) continue;
          const std::size_t at = position.try_emplace(variant.formula, variants.size()).first->second;
          if (at == variants.size()) variants.push_back(variant);
          if (variant.negative_steps < variants[at].negative_steps) variants[at] = variant;
        }
      }
    }
    return variants;
  }

 private:
  Formulas* formulas_;
  bool drops_reducible_;
  Budget* budget_;
  std::pmr::unordered_map<const Node*, std::pmr::vector<Variant>> of_node_;
};

}  // namespace

DistinctSolutions::DistinctSolutions(const Hand& hand, Meter& meter)
    : leaves_out_idle_(!hand.use_all),
      // With whole steps, what is left still has something to subtract from or to divide. So it can
      // be written, provided that each inverse operator comes with its direct one.
      every_reduction_is_legal_(
          !hand.fractions &&
          hand.operators.where([&](Operator op) { return !hand.operators.has(facts(op).direct); }).empty()),
      meter_(&meter),
      formulas_(meter),
      solutions_(&meter.budget()) {}

void DistinctSolutions::add(const Node& root, FunctionRef<void(const Spelling&)> visit) {
  Variants variants(formulas_, leaves_out_idle_ && every_reduction_is_legal_, meter_->budget());
  for (const Variant& variant : variants.of(root)) {
    if (leaves_out_idle_ && !every_reduction_is_legal_) {
      solutions_.insert(variant.formula);
      if (formulas_.any_reduction(variant.formula,
                                  [&](Formulas::Id rest) { return solutions_.contains(rest); }))
        continue;
    }
    meter_->spend(1);
    visit(variant.expression);
  }
}

}  // namespace getting100
