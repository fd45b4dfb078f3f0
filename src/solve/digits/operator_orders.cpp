#include "solve/digits/operator_orders.hpp"

#include <algorithm>

#include "getting100/limits.hpp"

namespace getting100 {

static_assert(limits::digits <= std::numeric_limits<decltype(OperatorOrders::Placing::place)>::max());

OperatorOrders::OperatorOrders(const DigitLine& line, std::size_t numbers, bool leading_minus,
                               std::size_t largest_group)
    : any_(line.rules().any),
      allowed_(line.operators()),
      order_{leading_minus ? Operator::minus : Operator::plus} {
  OperatorCounts counts = line.operator_counts();
  if (leading_minus) --counts[index_of(Operator::minus)];
  for (const Operator op : allowed_)
    order_.resize(any_ ? numbers : order_.size() + static_cast<std::size_t>(counts[index_of(op)]), op);
  if (count_orders(1) <= largest_group) return;
  tail_ = numbers;
  for (std::size_t most = allowed_.size(); tail_ > 1 && most <= largest_group; most *= allowed_.size())
    --tail_;
}

/// How many ways there are to order the places from `first` on. It stops counting once that is far more than
/// any group holds.
std::size_t OperatorOrders::count_orders(std::size_t first) const {
  constexpr std::size_t very_many = 1 << 30;
  OperatorCounts seen{};
  std::size_t count = 1;
  for (std::size_t place = first; place < order_.size() && count < very_many; ++place) {
    const auto alike = static_cast<std::size_t>(++seen[index_of(order_[place])]);
    count = any_ ? count * allowed_.size() : count * (place - first + 1) / alike;
  }
  return count;
}

std::size_t OperatorOrders::group_size() const {
  return count_orders(tail_);
}

std::span<const OperatorOrders::Placing> OperatorOrders::placings() {
  const auto placing = [&](std::size_t place) {
    return Placing{static_cast<std::uint16_t>(place), order_[place], facts(order_[place]).symbol};
  };
  // Most groups have the tail of the one before, and need only their head put in.
  bool has_tail = !placings_.empty();
  for (std::size_t place = tail_; has_tail && place < order_.size(); ++place)
    has_tail = placings_[place].op == order_[place];
  if (has_tail) {
    for (std::size_t place = 0; place < tail_; ++place) placings_[place] = placing(place);
    return placings_;
  }
  placings_.clear();
  std::size_t changed = 0;
  do {
    for (std::size_t place = changed; place < order_.size(); ++place) placings_.push_back(placing(place));
    changed = advance(tail_);
  } while (changed != 0);
  return placings_;
}

bool OperatorOrders::next_group() {
  // Go to the group's last sequence, and take one step.
  const std::span<Operator> tail = std::span(order_).subspan(tail_);
  if (any_) {
    for (const Operator op : allowed_) std::ranges::fill(tail, op);
  } else {
    std::ranges::reverse(tail);
  }
  return advance(1) != 0;
}

/// Turns the places from `first` on, like an odometer. Returns the first that changed, or 0 back at the
/// start.
std::size_t OperatorOrders::advance(std::size_t first) {
  std::size_t place = order_.size() - 1;
  if (!any_) {
    while (place > first && order_[place - 1] >= order_[place]) --place;
    const std::size_t changed = place > first ? place - 1 : 0;
    std::ranges::next_permutation(std::span(order_).subspan(std::max(changed, first)));
    return changed;
  }
  for (; place >= first; --place) {
    const OperatorSet later = allowed_.where([&](Operator op) { return op > order_[place]; });
    order_[place] = later.empty() ? *allowed_ : *later;
    if (!later.empty()) return place;
  }
  return 0;
}

}  // namespace getting100
