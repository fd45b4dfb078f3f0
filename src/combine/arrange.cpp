#include "combine/arrange.hpp"

#include <algorithm>
#include <vector>

#include "expression/evaluate.hpp"
#include "expression/flatten.hpp"

namespace getting100 {
namespace {

/// The orders of a longer chain are too many to try.
constexpr std::size_t longest_chain_to_order = 7;

Value size_of(const Value& value) {
  return value.is_negative() ? -value : value;
}

std::vector<Value> values_of(const Expression& tree, const HandRules& rules) {
  std::vector<Value> values;
  values.reserve(tree.size());
  evaluate(tree, rules.arithmetic(), [&](const Step& step) {
    values.push_back(step.result);
    return true;
  });
  return values;
}

/// The largest value that no order of a chain's links can avoid.
Value unavoidable_peak(const Expression& tree, const std::vector<Value>& values) {
  Value peak = size_of(values.back());
  for (Expression::Index node = 0; node < tree.size(); ++node) {
    const std::optional<Operator> op = tree.op(node);
    if (!op) continue;
    for (const Expression::Index operand :
         {Expression::right(node), is_unary(*op) ? Expression::right(node) : tree.left(node)}) {
      const std::optional<Operator> inner = tree.op(operand);
      if (!inner || !obeys(*op, regroups) || facts(*inner).direct != facts(*op).direct)
        peak = std::max(peak, size_of(values[operand]));
    }
  }
  return peak;
}

/// Tries the orders of one chain, those nearest the natural one first.
class SmallSteps {
 public:
  SmallSteps(Operator direct, std::span<Link> links, const std::vector<Value>& values,
             const Value& good_enough)
      : direct_(direct),
        best_(links),
        trial_(links.begin(), links.end()),
        values_(&values),
        good_enough_(&good_enough) {}

  void improve() {
    Value so_far = (*values_)[trial_[0].node];
    least_peak_ = *good_enough_;
    for (std::size_t i = 1; i < trial_.size(); ++i) {
      so_far = step(so_far, trial_[i]);
      least_peak_ = std::max(least_peak_, size_of(so_far));
      keeps_whole_ = keeps_whole_ && so_far.is_whole();
      keeps_nonnegative_ = keeps_nonnegative_ && !so_far.is_negative();
    }
    place(0, direct_ == Operator::plus ? 0 : 1, *good_enough_);
  }

 private:
  [[nodiscard]] Value step(const Value& so_far, Link link) const {
    return apply(link.inverted ? facts(direct_).inverse : direct_, so_far, (*values_)[link.node], {});
  }

  void place(std::size_t at, const Value& so_far, const Value& peak) {
    if (at == trial_.size()) {
      least_peak_ = peak;
      std::ranges::copy(trial_, best_.begin());
    }
    const auto here = trial_.begin() + static_cast<std::ptrdiff_t>(at);
    for (auto link = here; link != trial_.end() && peak < least_peak_; ++link) {
      const Value next = step(so_far, *link);
      const bool is_worse = (keeps_whole_ && !next.is_whole()) || (keeps_nonnegative_ && next.is_negative());
      if ((at == 0 ? link->inverted : is_worse) || size_of(next) >= least_peak_) continue;
      std::rotate(here, link, link + 1);
      place(at + 1, next, std::max(peak, size_of(next)));
      std::rotate(here, here + 1, link + 1);
    }
  }

  Operator direct_;
  std::span<Link> best_;
  std::vector<Link> trial_;
  const std::vector<Value>* values_;
  const Value* good_enough_;
  Value least_peak_;
  bool keeps_whole_ = true;  // as the natural order does
  bool keeps_nonnegative_ = true;
};

}  // namespace

Expression arranged(const Expression& tree, const HandRules& rules, Arrangement arrangement) {
  const std::vector<Value> values = values_of(tree, rules);
  const bool keeps_small = arrangement == Arrangement::small_steps;
  const Value peak = keeps_small ? unavoidable_peak(tree, values) : 0;
  return flattened(tree, rules.operators, [&](Operator direct, std::span<Link> links) {
    std::ranges::sort(links, [&](const Link& a, const Link& b) {
      if (a.inverted != b.inverted) return b.inverted;
      return values[a.node] == values[b.node] ? a.node < b.node : values[a.node] > values[b.node];
    });
    if (keeps_small && links.size() > 2 && links.size() <= longest_chain_to_order)
      SmallSteps(direct, links, values, peak).improve();
  });
}

}  // namespace getting100
