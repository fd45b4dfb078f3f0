#include "solve/combine/distinct.hpp"

#include <unordered_map>

namespace getting100 {
namespace {

using Rank = std::pair<bool, Formulas::Id>;

/// A formula, and the plainest expression seen for it.
struct Variant {
  Formulas::Id formula;
  int negative_steps = 0;
  const std::string_view* numeral = nullptr;
  const Variant* left = nullptr;
  const Variant* right = nullptr;
  Operator op{};
  Rank last_link{};

  /// Whether it is a sum, for `+` or `-`, or a product, for `*` or `/`.
  [[nodiscard]] bool is_chain_of(Operator link) const {
    return numeral == nullptr && facts(op).direct == facts(link).direct;
  }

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

/// Symmetry breaking. A sum of n terms can be split in some 2^n ways, and so can a product. Only one split is
/// followed: the one that takes off the single link of the highest rank. Links that subtract or divide rank
/// highest. So if any order of the links has only whole steps that are not negative, this order has.
Rank rank_of_link(Operator op, const Variant& link) {
  return {is_inverse(op), link.formula};
}

Rank last_link_of(const Variant& left, Operator op, const Variant& right) {
  if (is_inverse(op) || left.is_chain_of(op)) return rank_of_link(op, right);
  return right.is_chain_of(op) ? rank_of_link(op, left)
                               : std::max(rank_of_link(op, left), rank_of_link(op, right));
}

/// Whether another way to the same formula ends in a link of higher rank. The highest is never passed over.
bool is_out_of_order(const Variant* left, Operator op, const Variant* right) {
  if (obeys(op, commutes) && right->is_chain_of(op)) std::swap(left, right);
  if (right->is_chain_of(op)) return true;
  return left->is_chain_of(op) && left->last_link > rank_of_link(op, *right);
}

/// Works out the different formulas of each node, by memoised recursion over its ways.
class Variants {
 public:
  /// Which formulas are left out at every node.
  struct Drops {
    bool idle_powers;
    bool reducible;
    OperatorSet out_of_order;
  };

  Variants(Formulas& formulas, Drops drops, std::pmr::vector<std::uint32_t>& places, Meter& meter)
      : formulas_(&formulas), drops_(drops), places_(&places), meter_(&meter), of_node_(&meter.budget()) {}

  const std::pmr::vector<Variant>& of(const Node& node) {
    const auto [entry, is_new] = of_node_.try_emplace(&node);
    std::pmr::vector<Variant>& variants = entry->second;
    if (!is_new) return variants;
    for (const std::string_view& numeral : node.numerals)
      variants.push_back({formulas_->number(*node.value, numeral), 0, &numeral});

    const int own_negative = node.value->is_negative() ? 1 : 0;
    for (const Way& way : node.ways) {
      if (drops_.idle_powers && is_idle_power(way)) continue;
      const std::pmr::vector<Variant>& rights = of(*way.right);
      for (const Variant& left : of(*way.left)) {
        meter_->spend(rights.size());
        for (const Variant& right : rights) {
          if (drops_.out_of_order.has(way.op) && is_out_of_order(&left, way.op, &right)) continue;
          keep({formulas_->combine(way.op, left.formula, right.formula),
                left.negative_steps + right.negative_steps + own_negative, nullptr, &left, &right, way.op,
                last_link_of(left, way.op, right)},
               variants);
        }
      }
    }
    return variants;
  }

 private:
  void keep(const Variant& variant, std::pmr::vector<Variant>& variants) {
    if (drops_.reducible && formulas_->is_reducible(variant.formula)) return;
    while (places_->size() < formulas_->ids()) places_->push_back(0);
    std::uint32_t& at = (*places_)[variant.formula];
    if (at >= variants.size() || variants[at].formula != variant.formula) {
      at = static_cast<std::uint32_t>(variants.size());
      variants.push_back(variant);
    } else if (variant.negative_steps < variants[at].negative_steps) {
      variants[at] = variant;
    }
  }

  Formulas* formulas_;
  Drops drops_;
  std::pmr::vector<std::uint32_t>* places_;
  Meter* meter_;
  std::pmr::unordered_map<const Node*, std::pmr::vector<Variant>> of_node_;
};

/// The operators whose chains may be limited to one order. `-` is among them only beside `+`, since `a - (b -
/// c)` has no other spelling without `+`. The same goes for `/` and `*`. Under chains.hpp the search has only
/// one order to begin with.
OperatorSet regrouping_operators(const Hand& hand) {
  if (hand.is_one_chain()) return {};
  return hand.operators.where(
      [&](Operator op) { return obeys(op, regroups) && hand.operators.has(facts(op).direct); });
}

/// Whether taking idle numbers out of a solution always leaves a solution. With fractions it does not: take
/// `4 / 4` out of `4 / 4 / 5`, and `/ 5` is left, which is no formula. With whole steps, the rest still has
/// something to subtract from or to divide. It can then be written, provided that `-` comes with `+`, and `/`
/// with `*`.
bool is_every_reduction_legal(const Hand& hand) {
  return !hand.fractions &&
         hand.operators.where([&](Operator op) { return !hand.operators.has(facts(op).direct); }).empty();
}

}  // namespace

DistinctSolutions::DistinctSolutions(const Hand& hand, Meter& meter)
    : leaves_out_idle_(!hand.use_all),
      every_reduction_is_legal_(is_every_reduction_legal(hand)),
      regrouping_(regrouping_operators(hand)),
      meter_(&meter),
      formulas_(meter),
      places_(&meter.budget()),
      solutions_(&meter.budget()) {}

void DistinctSolutions::add(const Node& root, bool may_come_again, OnSolution visit) {
  const bool looks_up_reductions = leaves_out_idle_ && !every_reduction_is_legal_;
  const auto is_known = [&](Formulas::Id formula) { return solutions_.contains(formula); };
  // A narrowed part may lack the one order of a chain that would be followed, so there all orders are.
  const OperatorSet ordered = may_come_again ? OperatorSet() : regrouping_;
  Variants variants(formulas_, {leaves_out_idle_, leaves_out_idle_ && every_reduction_is_legal_, ordered},
                    places_, *meter_);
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
