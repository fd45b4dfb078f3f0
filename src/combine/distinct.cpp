#include "combine/distinct.hpp"

#include <unordered_map>

namespace getting100 {
namespace {

/// A formula, and the plainest expression seen for it.
struct Variant {
  Formulas::Id formula;
  int negative_steps = 0;
  const std::string_view* numeral = nullptr;
  const Variant* left = nullptr;
  const Variant* right = nullptr;
  Operator op{};

  void write(Expression& tree) const {
    if (numeral != nullptr) return tree.push(*numeral);
    left->write(tree);
    right->write(tree);
    tree.push(op);
  }
};

/// `x ^ 1`, `1 ^ x`, and `x ^ 0` where `x` has several numbers.
bool is_idle_power(const Way& way) {
  return way.op == Operator::power && (*way.left->value == 1 || *way.right->value == 1 ||
                                       (way.right->value->is_zero() && way.left->part->traits().size > 1));
}

/// The formulas of each node. Duplicates are dropped at every node, before they can multiply.
class Variants {
 public:
  Variants(Formulas& formulas, bool drops_idle_powers, bool drops_reducible, Budget& budget)
      : formulas_(&formulas),
        drops_idle_powers_(drops_idle_powers),
        drops_reducible_(drops_reducible),
        budget_(&budget),
        of_node_(&budget) {}

  const std::pmr::vector<Variant>& of(const Node& node) {
    const auto [entry, is_new] = of_node_.try_emplace(&node);
    std::pmr::vector<Variant>& variants = entry->second;
    if (!is_new) return variants;
    for (const std::string_view& numeral : node.numerals)
      variants.push_back({formulas_->number(*node.value, numeral), 0, &numeral});

    std::pmr::unordered_map<Formulas::Id, std::size_t> position(budget_);
    const int own_negative = node.value->is_negative() ? 1 : 0;
    for (const Way& way : node.ways) {
      if (drops_idle_powers_ && is_idle_power(way)) continue;
      const std::pmr::vector<Variant>& rights = of(*way.right);
      for (const Variant& left : of(*way.left)) {
        for (const Variant& right : rights) {
          const Variant variant{formulas_->combine(way.op, left.formula, right.formula),
                                left.negative_steps + right.negative_steps + own_negative,
                                nullptr,
                                &left,
                                &right,
                                way.op};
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
  bool drops_idle_powers_;
  bool drops_reducible_;
  Budget* budget_;
  std::pmr::unordered_map<const Node*, std::pmr::vector<Variant>> of_node_;
};

/// Take `4 / 4` out of `4 / 4 / 5`, and `/ 5` is left, which is no formula. That cannot happen with
/// whole steps: what is left still has something to subtract from or to divide. It can then be
/// written, provided that each `-` or `/` at hand comes with its `+` or `*`.
bool is_every_reduction_legal(const Hand& hand) {
  return !hand.fractions &&
         hand.operators.where([&](Operator op) { return !hand.operators.has(facts(op).direct); }).empty();
}

}  // namespace

DistinctSolutions::DistinctSolutions(const Hand& hand, Meter& meter)
    : leaves_out_idle_(!hand.use_all),
      every_reduction_is_legal_(is_every_reduction_legal(hand)),
      meter_(&meter),
      formulas_(meter),
      solutions_(&meter.budget()) {}

void DistinctSolutions::add(const Node& root, bool may_come_again, OnSolution visit) {
  const bool looks_up_reductions = leaves_out_idle_ && !every_reduction_is_legal_;
  const auto is_known = [&](Formulas::Id formula) { return solutions_.contains(formula); };
  Variants variants(formulas_, leaves_out_idle_, leaves_out_idle_ && every_reduction_is_legal_,
                    meter_->budget());
  for (const Variant& variant : variants.of(root)) {
    meter_->spend(1);
    if (is_known(variant.formula)) continue;
    if (looks_up_reductions || may_come_again) solutions_.insert(variant.formula);
    if (looks_up_reductions && formulas_.any_reduction(variant.formula, is_known)) continue;
    visit([&] {
      Expression tree;
      variant.write(tree);
      return tree;
    });
  }
}

}  // namespace getting100
