// Every sequence of operators that fits between the numbers, in the order of the listing.
// A sequence is a head and a tail of fixed length, and those with the same head are a group:
// with a tail of two, the groups of `-++*` are -+(+*, *+), -*(++), +-(+*, *+), ++(-*, *-) and so on.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "puzzle/digit_line.hpp"

namespace getting100 {

class OperatorOrders {
 public:
  /// A sequence has the operator before each of `numbers` numbers. The first is only a sign.
  OperatorOrders(const DigitLine& line, std::size_t numbers, bool leading_minus, std::size_t largest_group);

  [[nodiscard]] std::span<const Operator> order() const { return order_; }
  [[nodiscard]] std::size_t group_size() const;

  /// Steps on within the group. Returns the first place that changed, or 0 back at the group's start.
  std::size_t next_in_group() { return advance_from(tail_); }

  /// From the start of a group to that of the next. False once it is back at the first.
  bool next_group();

 private:
  /// Turns the places from `first` on, like an odometer.
  std::size_t advance_from(std::size_t first) { return any_ ? count_up(first) : permute(first); }

  std::size_t count_up(std::size_t first) {
    for (std::size_t place = order_.size() - 1; place >= first; --place) {
      const Operator before = order_[place];
      order_[place] = successors_[index_of(before)];
      if (order_[place] > before) return place;
    }
    return 0;
  }

  std::size_t permute(std::size_t first) {
    std::size_t falling = order_.size() - 1;
    while (falling > first && order_[falling - 1] >= order_[falling]) --falling;
    const std::size_t changed = falling > first ? falling - 1 : 0;
    std::ranges::next_permutation(std::span(order_).subspan(std::max(changed, first)));
    return changed;
  }

  bool any_;
  OperatorSet allowed_;
  std::array<Operator, operator_table.size()> successors_{};  // among those allowed, in a ring
  std::vector<Operator> order_;
  std::size_t tail_;  // where it begins
};

}  // namespace getting100
