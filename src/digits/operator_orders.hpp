// Every sequence of operators that fits between the numbers, in the order of the listing. They are
// the same for each way to cut the digits, so unless there are very many, they are made only once.
#pragma once

#include <span>
#include <vector>

#include "puzzle/digit_line.hpp"

namespace getting100 {

class OperatorOrders {
 public:
  /// A sequence has the operator before each of `numbers` numbers. The first is only a sign.
  OperatorOrders(const DigitLine& line, std::size_t numbers, bool leading_minus);

  /// Visits each sequence, and the first place where it differs from the one before.
  template <class Visit>
  void each(Visit visit) {
    do {
      if (!holds_all_) fill_block();
      std::span<const Operator> order(block_.data(), next_.size());
      for (const std::uint16_t changed : changes_) {
        visit(order, changed);
        order = {order.data() + order.size(), order.size()};
      }
    } while (!is_at_start_);
  }

 private:
  void fill_block();
  bool advance();

  const DigitLine* line_;
  std::vector<Operator> next_;
  std::vector<Operator> block_;  // sequences, end to end
  std::vector<std::uint16_t> changes_;
  bool is_at_start_ = true;
  bool holds_all_ = false;
};

}  // namespace getting100
