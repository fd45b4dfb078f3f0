#include "rate/difficulty.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace getting100 {
namespace {

/// Every step is one more chance to go astray.
constexpr double any_step = 0.2;

// A step's weight falls as these powers of...
constexpr double sum_effort = 0.8;       // its smaller operand, when it adds or subtracts
constexpr double product_effort = 1.15;  // its smaller operand, when it multiplies or divides
constexpr double distance_effort = 0.4;  // its result's distance from the target

// It is multiplied by these, for...
constexpr double unnatural_result = 0.02;  // a fraction or a negative number
constexpr double factor_of_target = 2.5;
constexpr double multiple_of_ten = 2;
constexpr double equal_operands = 1.8;

/// The steps that lead nowhere grow as this power of how many different numbers there are.
constexpr double distraction = 1.65;

/// To a player, all values past this are alike. It also keeps a product of weights above zero.
constexpr double huge = 1e15;

/// One more than the absolute value, so that it has a logarithm.
double size_of(const Value& value) {
  if (value.is_big()) return huge;
  return std::min(
      huge, 1 + static_cast<double>(magnitude(value.numerator())) / static_cast<double>(value.denominator()));
}

/// To calculate with 300 is no harder than with 3.
Value without_hundreds(const Value& value) {
  if (!value.is_word()) return value;
  std::int64_t digits = value.numerator();
  while (digits != 0 && digits % 100 == 0) digits /= 100;
  return digits;
}

bool divides(const Value& divisor, const Value& value) {
  return divisor.is_whole() && divide_for_whole(value, divisor).is_whole();
}

/// Adds up the weights of all ways to each node of one graph.
class WayWeights {
 public:
  WayWeights(const Value& target, Meter& meter) : target_(&target), meter_(&meter), known_(&meter.budget()) {}

  double weight_of(const Node& root) {
    known_.clear();
    return weigh(root).ways;
  }

 private:
  struct Weights {
    double ways = 0;     // of all ways to the node; 0 until it is weighed
    double as_term = 0;  // of a step whose smaller operand it is
    double as_factor = 0;
  };

  /// It goes no deeper than a puzzle to be rated has numbers, which is eight at most.
  Weights weigh(const Node& node) {
    if (node.index >= known_.size()) known_.resize(2 * node.index + 16);
    if (known_[node.index].ways != 0) return known_[node.index];

    const double log_size = std::log(size_of(without_hundreds(*node.value)));
    Weights own{0, std::exp(-sum_effort * log_size), std::exp(-product_effort * log_size)};
    meter_->spend(node.ways.size());
    for (const Way& way : node.ways) {
      if (is_mirror_image(way)) continue;
      const Weights left = weigh(*way.left);
      const Weights right = weigh(*way.right);
      // People find `a - b = v` as easy as `b + v`, and `a / b = v` as easy as `b * v`.
      const Weights& other = is_inverse(way.op) ? own : left;
      const double step = facts(way.op).direct == Operator::plus ? std::max(other.as_term, right.as_term)
                                                                 : std::max(other.as_factor, right.as_factor);
      own.ways +=
          left.ways * right.ways * step * (*way.left->value == *way.right->value ? equal_operands : 1);
    }
    own.ways = node.ways.empty() ? 1 : own.ways * appeal_of(*node.value);
    return known_[node.index] = own;
  }

  /// Where both sides have the same numbers, the graph holds `a + b` and also `b + a`.
  static bool is_mirror_image(const Way& way) {
    return way.left->part == way.right->part && !is_inverse(way.op) && *way.left->value < *way.right->value;
  }

  [[nodiscard]] double appeal_of(const Value& result) const {
    return any_step * std::pow(size_of(result - *target_), -distance_effort) *
           (result.is_whole() && !result.is_negative() ? 1 : unnatural_result) *
           (divides(result, *target_) ? factor_of_target : 1) * (divides(10, result) ? multiple_of_ten : 1);
  }

  const Value* target_;
  Meter* meter_;
  std::pmr::vector<Weights> known_;  // by the index of the node
};

}  // namespace

std::optional<double> difficulty(const Hand& hand, const Value& target, CombineSearch& search,
                                 Budget& budget) {
  Meter meter(budget);
  WayWeights weights(target, meter);
  double weight = 0;
  search.each_derivation(target, [&](const Node& root) { weight += weights.weight_of(root); });
  if (weight == 0) return std::nullopt;

  double different = 1;
  for (std::size_t i = 1; i < hand.numbers.size(); ++i)
    different += hand.numbers[i] == hand.numbers[i - 1] ? 0 : 1;
  return std::round(10 * std::log1p(std::pow(different, distraction) / weight)) / 10;
}

}  // namespace getting100
