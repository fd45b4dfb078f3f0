// Every sequence of operators that fits between the numbers of one cut, in the order of the listing: the
// distinct permutations of OPERATORS, or under `any` all sequences. walk_placements.cpp puts them in.
//
// A sequence has a head, and a tail of fixed length. The sequences with the same head form a group, which a
// thread can skip in one step. With a tail of two, `-++*` has these groups:
//
//   head  -+       -*    +-       ++       ...
//   tail  +*, *+   ++    +*, *+   -*, *-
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

  /// The changes that step through the group: every place of its first sequence, and then of each later
  /// sequence the places from its first change to its end. So a sequence is complete whenever the last place
  /// is filled.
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
