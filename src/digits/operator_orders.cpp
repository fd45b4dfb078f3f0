#include "digits/operator_orders.hpp"

namespace getting100 {

OperatorOrders::OperatorOrders(const DigitLine& line, std::size_t numbers, bool leading_minus,
                               std::size_t largest_group)
    : any_(line.rules().any),
      allowed_(line.operators()),
      order_{leading_minus ? Operator::minus : Operator::plus},
      tail_(numbers) {
  OperatorCounts counts = line.operator_counts();
  if (leading_minus) --counts[index_of(Operator::minus)];
  for (const Operator op : allowed_) {
    order_.resize(any_ ? numbers : order_.size() + static_cast<std::size_t>(counts[index_of(op)]), op);
    const OperatorSet later = allowed_.where([&](Operator other) { return other > op; });
    successors_[index_of(op)] = later.empty() ? *allowed_ : *later;
  }
  for (std::size_t most = allowed_.size(); tail_ > 1 && most <= largest_group; most *= allowed_.size())
    --tail_;
}

std::size_t OperatorOrders::group_size() const {
  OperatorCounts seen{};
  std::size_t size = 1;
  std::size_t placed = 0;
  for (const Operator op : order().subspan(tail_))
    size = any_ ? size * allowed_.size() : size * ++placed / static_cast<std::size_t>(++seen[index_of(op)]);
  return size;
}

bool OperatorOrders::next_group() {
  // Go to the group's last sequence, and take one step.
  const std::span<Operator> tail = std::span(order_).subspan(tail_);
  if (any_) {
    for (const Operator op : allowed_) std::ranges::fill(tail, op);
  } else {
    std::ranges::reverse(tail);
  }
  return advance_from(1) != 0;
}

}  // namespace getting100
