#include "solve/combine/arrange.hpp"

#include <algorithm>
#include <vector>

#include "core/expression/evaluate.hpp"
#include "core/expression/flatten.hpp"
#include "core/search/tuning.hpp"

namespace getting100 {
namespace {

/// The value of each node of the tree.
std::vector<Value> values_of(const Expression& tree, const HandRules& rules) {
  std::vector<Value> values;
  values.reserve(tree.size());
  evaluate(tree, rules.arithmetic(), [&](const Step& step) {
    values.push_back(step.result);
    return true;
  });
  return values;
}

/// The size of the largest value that stays whatever the order of the links: a link itself, or the result. It
/// does not pay to keep the steps within a chain below this.
double unavoidable_peak(const Expression& tree, const std::vector<Value>& values) {
  double peak = rough_size(values.back());
  for (Expression::Index node = 0; node < tree.size(); ++node) {
    const std::optional<Operator> op = tree.op(node);
    if (!op) continue;
    for (const Expression::Index operand :
         {Expression::right(node), is_unary(*op) ? Expression::right(node) : tree.left(node)}) {
      const std::optional<Operator> inner = tree.op(operand);
      if (!inner || !obeys(*op, regroups) || facts(*inner).direct != facts(*op).direct)
        peak = std::max(peak, rough_size(values[operand]));
    }
  }
  return peak;
}

/// The natural order of two links. Links of equal value are ordered by the values within them, so that the
/// order does not depend on where they stood in the tree.
bool comes_first(const Link& a, const Link& b, const Expression& tree, const std::vector<Value>& values) {
  if (a.inverted != b.inverted) return b.inverted;
  const Value& one = values[a.node];
  const Value& other = values[b.node];
  if (one != other) return one > other;
  const auto makings = [&](Expression::Index node) {
    std::vector<Value> all(values.begin() + tree.first(node), values.begin() + node);
    std::ranges::sort(all, std::greater());
    return all;
  };
  const auto order = makings(a.node) <=> makings(b.node);
  return std::is_eq(order) ? a.node < b.node : std::is_gt(order);
}

/// Moves each factor or divisor that is 1 to the end of the product, unless it is the first link. Returns the
/// links before those.
std::span<Link> without_ones(std::span<Link> links, const std::vector<Value>& values) {
  for (std::size_t i = links.size() - 1; i > 0; --i) {
    if (values[links[i].node] != 1) continue;
    std::ranges::rotate(links.subspan(i), links.subspan(i + 1).begin());
    links = links.first(links.size() - 1);
  }
  return links;
}

/// Finds the order of one chain whose largest step is the smallest, by branch and bound. The orders nearest
/// to the natural one are tried first, so those win a tie.
class SmallSteps {
 public:
  SmallSteps(Operator direct, std::span<Link> links, const std::vector<Value>& values, double good_enough)
      : direct_(direct),
        best_(links),
        trial_(links.begin(), links.end()),
        values_(&values),
        good_enough_(good_enough) {}

  void improve() {
    Value so_far = (*values_)[trial_[0].node];
    least_peak_ = good_enough_;
    for (std::size_t i = 1; i < trial_.size(); ++i) {
      so_far = step(so_far, trial_[i]);
      least_peak_ = std::max(least_peak_, rough_size(so_far));
      keeps_whole_ = keeps_whole_ && so_far.is_whole();
      keeps_nonnegative_ = keeps_nonnegative_ && !so_far.is_negative();
    }
    place(0, direct_ == Operator::plus ? 0 : 1, good_enough_);
  }

 private:
  [[nodiscard]] Value step(const Value& so_far, Link link) const {
    return apply(link.inverted ? facts(direct_).inverse : direct_, so_far, (*values_)[link.node], {});
  }

  /// Tries each remaining link in the place `at`. The links before that place give `so_far`.
  void place(std::size_t at, const Value& so_far, double peak) {
    if (at == trial_.size()) {
      least_peak_ = peak;
      std::ranges::copy(trial_, best_.begin());
    }
    const auto here = trial_.begin() + static_cast<std::ptrdiff_t>(at);
    for (auto link = here; link != trial_.end() && peak < least_peak_; ++link) {
      const Value next = step(so_far, *link);
      const bool is_worse = (keeps_whole_ && !next.is_whole()) ||
                            (keeps_nonnegative_ && next.is_negative()) ||
                            (!link->inverted && is_idle(direct_, so_far, (*values_)[link->node]));
      if ((at == 0 ? link->inverted : is_worse) || rough_size(next) >= least_peak_) continue;
      std::rotate(here, link, link + 1);
      place(at + 1, next, std::max(peak, rough_size(next)));
      std::rotate(here, here + 1, link + 1);
    }
  }

  Operator direct_;
  std::span<Link> best_;
  std::vector<Link> trial_;
  const std::vector<Value>* values_;
  double good_enough_;
  double least_peak_ = 0;
  // If the natural order has only whole steps, or none below 0, so must a better order.
  bool keeps_whole_ = true;
  bool keeps_nonnegative_ = true;
};

}  // namespace

Expression arranged(const Expression& tree, const HandRules& rules, Arrangement arrangement) {
  const std::vector<Value> values = values_of(tree, rules);
  const bool keeps_small = arrangement == Arrangement::small_steps;
  const double peak = keeps_small ? unavoidable_peak(tree, values) : 0;
  const auto order = [&](Operator direct, std::span<Link> links) {
    std::ranges::sort(links, [&](const Link& a, const Link& b) { return comes_first(a, b, tree, values); });
    if (!keeps_small || links.size() == 2) return;
    if (direct == Operator::times) links = without_ones(links, values);
    const auto is_surd = [&](Link link) { return values[link.node].is_surd(); };
    if (links.size() > 2 && links.size() <= tuning::longest_chain_to_order &&
        std::ranges::none_of(links, is_surd))
      SmallSteps(direct, links, values, peak).improve();
  };
  return within_rules(flattened(tree, rules.operators, order), tree, rules.operators, rules.arithmetic());
}

Expression with_numbers_as_typed(Expression tree, const Hand& hand) {
  if (hand.numbers_are_whole) return tree;
  Expression typed;
  for (Expression::Index node = 0; node < tree.size(); ++node) {
    if (tree.op(node)) {
      typed.push(tree, node);
    } else {
      typed.push(hand.numeral(numeral_value(tree.numeral(node))));
    }
  }
  return typed;
}

}  // namespace getting100
