#include "digits/operator_orders.hpp"

#include <algorithm>

namespace getting100 {

OperatorOrders::OperatorOrders(const DigitLine& line, std::size_t numbers, bool leading_minus)
    : line_(&line), next_{leading_minus ? Operator::minus : Operator::plus} {
  OperatorCounts counts = line.operator_counts();
  if (leading_minus) --counts[index_of(Operator::minus)];
  for (const Operator op : line.operators()) {
    next_.resize(line.rules().any ? numbers : next_.size() + static_cast<std::size_t>(counts[index_of(op)]),
                 op);
  }
}

void OperatorOrders::fill_block() {
  constexpr std::size_t block_size = 1 << 17;
  const bool starts_afresh = is_at_start_;
  block_.clear();
  changes_.clear();
  do {
    const auto same = block_.empty() ? next_.begin()
                                     : std::ranges::mismatch(next_, std::span(block_).last(next_.size())).in1;
    changes_.push_back(static_cast<std::uint16_t>(same - next_.begin()));
    block_.insert(block_.end(), next_.begin(), next_.end());
    is_at_start_ = !advance();
  } while (!is_at_start_ && block_.size() < block_size);
  holds_all_ = starts_afresh && is_at_start_;
}

/// False once it is back at the first sequence.
bool OperatorOrders::advance() {
  if (!line_->rules().any) return std::next_permutation(next_.begin() + 1, next_.end());
  for (std::size_t place = next_.size() - 1; place > 0; --place) {
    const OperatorSet later = line_->operators().where([&](Operator op) { return op > next_[place]; });
    next_[place] = later.empty() ? *line_->operators() : *later;
    if (!later.empty()) return true;
  }
  return false;
}

}  // namespace getting100
