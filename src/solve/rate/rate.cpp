#include "solve/rate/rate.hpp"

#include <vector>

#include "getting100/limits.hpp"
#include "solve/combine/words/sweep.hpp"
#include "solve/rate/player.hpp"
#include "solve/rate/word_weights.hpp"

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
  /// The recursion is no deeper than the hand has numbers, which is eight at most.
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

  /// Where both operands have the same numbers, the graph holds `a + b` and also `b + a`. Only one of them
  /// counts.
  static bool is_mirror_image(const Way& way) {
    return way.left->part == way.right->part && !is_inverse(way.op) && *way.left->value < *way.right->value;
  }

  const Value* target_;
  Meter* meter_;
  std::pmr::vector<double> known_;  // by the index of the node; 0 until it is weighed
};

/// From 0 up, in tenths, for the weight of all ways. Nothing if there is no way.
std::optional<double> difficulty(const Hand& hand, double weight) {
  if (weight == 0) return std::nullopt;

  std::size_t different = 1;
  for (std::size_t i = 1; i < hand.numbers.size(); ++i)
    different += hand.numbers[i] == hand.numbers[i - 1] ? 0 : 1;
  return Player::rating(weight, different);
}

}  // namespace

void check_rules_to_rate(const CombineRules& rules, const char* asker) {
  const HandRules read(rules);
  if (read.is_basic() && read.max_power_digits == CombineRules().max_power_digits) return;
  if (read.operators.has(Operator::power))
    throw RuleError{"", asker, " does not take '^': expected ", "operators", " of + - * /"};
  std::string rule = "max_power_digits";
  if (!read.unary.empty()) rule = rule_for(*read.unary);
  if (read.numerals.points) rule = point_rule(rules.extras);
  if (read.join) rule = "join";
  if (read.reuse) rule = "reuse";
  throw RuleError{"",        asker, " does not take ", rule,    ": expected no rule but ",
                  "use_all", ", ",  "fractions",       " and ", "operators"};
}

void check_hand_to_rate(const Hand& hand) {
  hand.require_natural("rate");
  if (hand.numbers.size() > limits::numbers_to_rate) {
    throw RuleError{"there are " + std::to_string(hand.numbers.size()) + " NUMBERs; the limit for ", "rate",
                    " is " + std::to_string(limits::numbers_to_rate)};
  }
}

double weight_by_search(const Value& target, CombineSearch& search, Budget& budget) {
  Meter meter(budget);
  WayWeights weights(target, meter);
  double weight = 0;
  search.each_derivation(target, [&](const Node& root) { weight += weights.weight_of(root); });
  return weight;
}

Summary rate_targets(const Hand& hand, CombineSearch& search, words::WordSolver& engine,
                     AnswerStream& stream) {
  const auto send = [&](double weight) {
    const std::optional<double> rating = difficulty(hand, weight);
    stream.summary().solved += rating ? 1 : 0;
    stream.finish_next({.kind = rating ? Answer::Kind::difficulty : Answer::Kind::no_solution,
                        .difficulty = rating.value_or(0)});
  };
  // In a range, one search for all targets first rules out those without a solution.
  const auto rate_by_search = [&](const Table& block) {
    const std::vector<bool> worth_asking = search.may_have_solutions(block);
    for (Table::Index i = 0; i < block.size(); ++i)
      send(worth_asking[i] ? weight_by_search(block[i], search, stream.budget()) : 0);
  };
  const auto rate_on_words = [&](const Table& block) {
    words::WordHand& on_words = engine.with_every_way(hand);
    const auto weigh = [&](const Value& target) {
      return target.is_zero() ? weight_by_search(target, search, stream.budget())
                              : words::weight_of_ways(on_words, words::word_for(target));
    };
    if (block.size() == 1) return send(weigh(block[0]));
    const std::pmr::vector<std::uint8_t> lengths = words::lengths_of(block, on_words);
    for (Table::Index i = 0; i < block.size(); ++i) send(lengths[i] != 0 ? weigh(block[i]) : 0);
  };
  return words::WordSolver::suits(hand) ? stream.run(rate_on_words) : stream.run(rate_by_search);
}

}  // namespace getting100
