#include "solve/combine/largest_product.hpp"

#include <algorithm>
#include <vector>

namespace getting100 {
namespace {

/// A number with some ones added to it.
struct PaddedFactor {
  [[nodiscard]] Value value() const { return number + ones; }

  Value number;
  std::int64_t ones = 0;
};

Value product_of(const std::vector<PaddedFactor>& factors) {
  Value product = 1;
  for (const PaddedFactor& factor : factors) product = product * factor.value();
  return product;
}

/// Tries each count of factors that are made of ones alone. Every other 1 gains most on the smallest factor.
std::vector<PaddedFactor> best_factors(const Hand& hand) {
  const std::int64_t ones = std::ranges::count(hand.numbers, 1);
  std::vector<PaddedFactor> best;
  for (std::int64_t new_factors = 0; new_factors <= ones; ++new_factors) {
    std::vector<PaddedFactor> factors(magnitude(new_factors), {1});
    for (const Value& number : hand.numbers) {
      if (number > 1) factors.push_back({number});
    }
    if (factors.empty()) continue;
    for (std::int64_t spare = ones - new_factors; spare > 0; --spare)
      ++std::ranges::min_element(factors, {}, &PaddedFactor::value)->ones;
    if (best.empty() || product_of(factors) > product_of(best)) best = std::move(factors);
  }
  return best;
}

}  // namespace

Expression largest_product(const Hand& hand) {
  Expression expression;
  const bool needs_sums = hand.numbers[0] < 2;
  if (!hand.is_basic() || !hand.is_natural() || !hand.operators.has(Operator::times) ||
      hand.numbers.back() == 0 || (needs_sums && (hand.fractions || !hand.operators.has(Operator::plus))))
    return expression;
  const auto add = [&](std::string_view numeral) {
    expression.push(numeral);
    expression.push(Operator::plus);
  };
  for (const PaddedFactor& factor : best_factors(hand)) {
    const bool is_first = expression.empty();
    expression.push(factor.number.text());
    for (std::int64_t i = 0; i < factor.ones; ++i) add("1");
    if (!is_first) expression.push(Operator::times);
  }
  for (const Value& number : hand.numbers) {
    if (number.is_zero() && hand.use_all) add("0");
  }
  return expression;
}

}  // namespace getting100
