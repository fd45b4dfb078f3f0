// Some consecutive targets, as a table. The puzzles of a file often share theirs, so it is kept.
#pragma once

#include <utility>

#include "core/search/table.hpp"
#include "solve/tuning.hpp"

namespace getting100 {

class TargetBlock {
 public:
  explicit TargetBlock(Budget& budget) : budget_(&budget), block_(budget) {}

  /// So many whole numbers from `first` on, but no more than a block; or the one fraction.
  const Table& of(const Value& first, std::int64_t count) {
    const std::int64_t size = std::min(count, tuning::targets_per_block);
    if (std::cmp_equal(block_.size(), size) && block_[0] == first) return block_;
    block_ = Table(*budget_);
    block_.reserve(static_cast<std::size_t>(size));
    for (std::int64_t i = 0; i < size; ++i) block_.insert(first + i);
    return block_;
  }

 private:
  Budget* budget_;
  Table block_;
};

}  // namespace getting100
