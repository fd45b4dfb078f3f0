#include "solve/rate/word_weights.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "solve/rate/player.hpp"

namespace getting100::words {

/// One value of a table, with every last step to it. A number has none.
struct WayNode {
  struct LastStep {
    WayNode* x;
    WayNode* y;
    double ease;
  };

  Word target = 0;  // for which `weight` was last worked out
  double weight = 0;
  Word value = 0;
  std::span<const LastStep> steps{};
};

namespace {

class WordWeights {
 public:
  WordWeights(WordHand& hand, Word target) : hand_(&hand), target_(target) { found_.reserve(64); }

  /// Of all ways in which a selection makes a value.
  double weigh(Mask mask, Word value) {
    if (WordTable* const table = hand_->indexed(mask)) {
      const WordTable::Index place = table->find(value);
      return place != WordTable::absent ? weigh(node(mask, *table, place)) : 0;
    }
    return weigh_without_table(mask, value);
  }

 private:
  /// A last step, with either the node of its x, or the weight of that.
  struct Found {
    Lack lack;
    WayNode* x;
    double weight_of_x;
  };

  double weigh_without_table(Mask mask, Word value) {
    // First the nodes of all last steps are found, so that memory can fetch them together.
    const std::size_t first = found_.size();
    hand_->any_lack(mask, value, [&](const Lack& lack) {
      if (WordTable* const table = hand_->indexed(lack.halves.large)) {
        const WordTable::Index place = table->find(lack.x);
        if (place == WordTable::absent) return false;
        WayNode& x = node(lack.halves.large, *table, place);
        __builtin_prefetch(&x);
        __builtin_prefetch(&x + 1);  // its steps
        found_.push_back({lack, &x, 0});
      } else if (const double of_x = weigh_without_table(lack.halves.large, lack.x); of_x != 0) {
        found_.push_back({lack, nullptr, of_x});
      }
      return false;
    });
    double weight = 0;
    for (const auto& [lack, x, of_x] : std::span(found_).subspan(first)) {
      WayNode& y = node_of_y(lack);
      weight += (x != nullptr ? weigh(*x) : of_x) * weigh(y) * ease_of(lack, y.value, value);
    }
    found_.resize(first);
    return weight != 0 ? weight * appeal_of(value) : 0;
  }

  static Value exact(Word word) { return static_cast<std::int64_t>(word); }

  [[gnu::flatten]] [[nodiscard]] double ease_of(const Lack& lack, Word y, Word result) const {
    return player_->ease_of(lack.op, exact(lack.y_leads ? y : lack.x), exact(lack.y_leads ? lack.x : y),
                            exact(result));
  }
  [[gnu::flatten]] [[nodiscard]] double appeal_of(Word result) const {
    return player_->appeal_of(exact(result), exact(target_));
  }

  double weigh(WayNode& node) { return node.target == target_ ? node.weight : weigh_anew(node); }

  /// It adds in the same order as `weigh_without_table`, so a rating never depends on earlier puzzles.
  [[gnu::noinline]] double weigh_anew(WayNode& node) {
    if (node.steps.empty()) return 1;
    for (const WayNode::LastStep& step : node.steps) __builtin_prefetch(step.x);
    double weight = 0;
    for (const WayNode::LastStep& step : node.steps) weight += weigh(*step.x) * weigh(*step.y) * step.ease;
    node.target = target_;
    return node.weight = weight * appeal_of(node.value);
  }

  WayNode& node_of_y(const Lack& lack) {
    return node(lack.halves.small, hand_->listed(lack.halves.small), lack.y_place);
  }

  [[gnu::always_inline]] WayNode& node(Mask mask, WordTable& table, WordTable::Index place) {
    WayNode* const known = table.ways != nullptr ? table.ways[place] : nullptr;
    return known != nullptr ? *known : add_node(mask, table, place);
  }

  [[gnu::noinline]] WayNode& add_node(Mask mask, WordTable& table, WordTable::Index place) {
    const Word value = table.values[place];
    const std::size_t first = pending_.size();
    hand_->any_lack(mask, value, [&](const Lack& lack) {
      WordTable& large = hand_->listed(lack.halves.large);
      if (const WordTable::Index x = large.find(lack.x); x != WordTable::absent) {
        WayNode& y = node_of_y(lack);
        pending_.push_back({&node(lack.halves.large, large, x), &y, ease_of(lack, y.value, value)});
      }
      return false;
    });
    TableStore& store = hand_->store();
    if (table.ways == nullptr) table.ways = store.allocate<WayNode*>(table.count);
    WayNode& added = *store.allocate<WayNode>(1);
    const std::span found = std::span(pending_).subspan(first);
    auto* const steps = store.allocate<WayNode::LastStep>(found.size());
    std::ranges::copy(found, steps);
    added = {.value = value, .steps = {steps, found.size()}};
    pending_.resize(first);
    return *(table.ways[place] = &added);
  }

  WordHand* hand_;
  Word target_;
  const Player* player_ = &Player::usual();
  // Two stacks, with the last steps to each value that is being weighed, and to each node that is being
  // added.
  std::vector<Found> found_;
  std::vector<WayNode::LastStep> pending_;
};

}  // namespace

double weight_of_ways(WordHand& hand, Word target) {
  WordWeights weights(hand, target);
  hand.prefetch_filters();
  double weight = 0;
  for (std::size_t size = hand.fewest(); size <= hand.size(); ++size) {
    for (const Mask mask : hand.selections(size)) weight += weights.weigh(mask, target);
  }
  return weight;
}

}  // namespace getting100::words
