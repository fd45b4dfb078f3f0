#include "solve/combine/fitting.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/runtime/test_probe.hpp"

namespace getting100 {
namespace {

/// How often each different number is used, as one bit field for each number, with a guard bit above it. The
/// usages of two operands are simply added. Adding `slack_` as well makes a count that is too high carry into
/// its guard bit, so one test checks all numbers.
using Usage = std::uint64_t;

class Fitting {
 public:
  Fitting(std::span<const Value> hand, std::size_t nodes, Meter& meter)
      : meter_(&meter), numbers_(meter.budget()), fits_(nodes, &meter.budget()), is_known_(nodes) {
    int shift = 0;
    for (const Value& number : hand) {
      if (numbers_.insert(number) < units_.size()) continue;
      const auto copies = static_cast<Usage>(std::ranges::count(hand, number));
      const auto bits = static_cast<int>(std::bit_width(copies));
      units_.push_back(Usage{1} << shift);
      slack_ += ((Usage{1} << bits) - 1 - copies) << shift;
      guards_ += Usage{1} << (shift + bits);
      shift += bits + 1;
    }
    assert(shift <= 64);
  }

  /// Empty if no expression of the root fits the hand.
  Expression tree_for(const Node& root) {
    Expression tree;
    if (const auto& fits = of(root, true); !fits.empty()) write(root, fits[0], tree);
    return tree;
  }

 private:
  /// One expression for a node. Of those with the same usage, only the first is kept.
  struct Fit {
    Usage usage;
    const Way* way = nullptr;
    const Fit* left = nullptr;
    const Fit* right = nullptr;
  };

  const std::pmr::vector<Fit>& of(const Node& node, bool one_will_do = false) {
    std::pmr::vector<Fit>& fits = fits_[node.index];
    if (is_known_[node.index]) return fits;
    is_known_[node.index] = true;
    if (!node.numerals.empty()) fits.push_back({units_[numbers_.find(*node.value)]});
    std::pmr::unordered_set<Usage> seen(&meter_->budget());
    for (const Way& way : node.ways) {
      const std::pmr::vector<Fit>& rights = of(*way.right);
      for (const Fit& left : of(*way.left)) {
        meter_->spend(1 + rights.size());
        for (const Fit& right : rights) {
          const Usage usage = left.usage + right.usage;
          if (((usage + slack_) & guards_) != 0 || !seen.insert(usage).second) continue;
          fits.push_back({usage, &way, &left, &right});
          if (one_will_do) return fits;
        }
      }
    }
    return fits;
  }

  static void write(const Node& node, const Fit& fit, Expression& tree) {
    if (fit.way == nullptr) return tree.push(node.numerals[0]);
    write(*fit.way->left, *fit.left, tree);
    write(*fit.way->right, *fit.right, tree);
    tree.push(fit.way->op);
  }

  Meter* meter_;
  Table numbers_;
  std::vector<Usage> units_;
  Usage slack_ = 0;
  Usage guards_ = 0;
  std::pmr::vector<std::pmr::vector<Fit>> fits_;  // by node
  std::vector<bool> is_known_;
};

}  // namespace

void solve_by_fitting(Part& repeats, std::span<const Value> hand, OpenTargets& open, Meter& meter) {
  note(Shortcut::fitting);
  const Table& targets = open.open();
  const Table wanted = filtered(targets, meter, [&](Table::Index i) { return open.is_open(targets[i]); });
  // `0 * x` is idle, so one `x` is as good as all.
  BackwardSearch search(repeats, wanted, BackwardSearch::Need::one_way, meter);
  const Derivation derivation(search, repeats, wanted, Derivation::Keep::useful_ways, meter);
  Fitting fitting(hand, derivation.size(), meter);
  for (const Value& target : wanted) {
    const Node* root = derivation.node(repeats, target);
    if (root == nullptr) continue;
    if (const Expression tree = fitting.tree_for(*root); !tree.empty()) open.solve(target, tree);
  }
}

}  // namespace getting100
