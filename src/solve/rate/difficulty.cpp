#include "solve/rate/difficulty.hpp"

#include <vector>

#include "solve/rate/player.hpp"

namespace getting100 {
namespace {

/// Adds up the weights of all ways to each node of one graph.
class WayWeights {
 public:
  WayWeights(const Value& target, Meter& meter) : target_(&target), meter_(&meter), known_(&meter.budget()) {}

  double weight_of(const Node& root) {
    known_.clear();
    return weigh(root);
  }

 private:
  /// It goes no deeper than a puzzle to be rated has numbers, which is eight at most.
  double weigh(const Node& node) {
    if (node.ways.empty()) return 1;
    if (node.index >= known_.size()) known_.resize(2 * node.index + 16);
    if (known_[node.index] != 0) return known_[node.index];

    const Player& player = Player::usual();
    double weight = 0;
    meter_->spend(node.ways.size());
    for (const Way& way : node.ways) {
      if (is_mirror_image(way)) continue;
      weight += weigh(*way.left) * weigh(*way.right) *
                player.ease_of(way.op, *way.left->value, *way.right->value, *node.value);
    }
    return known_[node.index] = weight * player.appeal_of(*node.value, *target_);
  }

  /// Where both sides have the same numbers, the graph holds `a + b` and also `b + a`.
  static bool is_mirror_image(const Way& way) {
    return way.left->part == way.right->part && !is_inverse(way.op) && *way.left->value < *way.right->value;
  }

  const Value* target_;
  Meter* meter_;
  std::pmr::vector<double> known_;  // by the index of the node; 0 until it is weighed
};

}  // namespace

std::optional<double> difficulty(const Hand& hand, const Value& target, CombineSearch& search,
                                 Budget& budget) {
  Meter meter(budget);
  WayWeights weights(target, meter);
  double weight = 0;
  search.each_derivation(target, [&](const Node& root) { weight += weights.weight_of(root); });
  if (weight == 0) return std::nullopt;

  std::size_t different = 1;
  for (std::size_t i = 1; i < hand.numbers.size(); ++i)
    different += hand.numbers[i] == hand.numbers[i - 1] ? 0 : 1;
  return Player::rating(weight, different);
}

}  // namespace getting100
