// Every sequence of operators that fits between the numbers, in the order of the listing. A sequence is
// a head and a tail of fixed length, and those with the same head are a group. With a tail of two, the
// groups of `-++*` are -+(+*, *+), -*(++), +-(+*, *+), ++(-*, *-) and so on.
#pragma once

#include <span>
#include <vector>

#include "core/puzzle/digit_line.hpp"

namespace getting100 {

class OperatorOrders {
 public:
  /// An operator goes before a number. Before the first, it is only a sign.
  struct Placing {
    std::uint16_t place;
    Operator op;
    char symbol;
  };

  OperatorOrders(const DigitLine& line, std::size_t numbers, bool leading_minus, std::size_t largest_group);

  [[nodiscard]] std::size_t group_size() const;

  /// The group's first sequence, and of each later one all from its first change on. So a sequence is
  /// complete whenever the last place is filled.
  std::span<const Placing> placings();

  /// False once it is back at the first group.
  bool next_group();

 private:
  [[nodiscard]] std::size_t count_orders(std::size_t first) const;
  std::size_t advance(std::size_t first);

  bool any_;
  OperatorSet allowed_;
  std::vector<Operator> order_;  // the group's first
  std::size_t tail_ = 1;         // where it begins
  std::vector<Placing> placings_;
};

}  // namespace getting100
