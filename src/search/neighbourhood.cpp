#include "search/neighbourhood.hpp"

#include <algorithm>

#include "search/target_block.hpp"

namespace getting100 {
namespace {

constexpr std::int64_t farthest = 1'000'000;

}  // namespace

std::optional<Value> Neighbourhood::nearest_to(const Value& target) {
  if (!low_.exists()) {
    high_ = floor(target);
    low_ = high_ + 1;
  }
  for (;;) {
    std::optional<Value> nearest;
    Value distance = farthest;
    const auto above = reachable_.lower_bound(target);
    if (above != reachable_.end() && *above - target <= distance) {
      nearest = *above;
      distance = *above - target;
    }
    if (above != reachable_.begin() && target - *std::prev(above) <= distance) {
      nearest = *std::prev(above);
      distance = target - *nearest;
    }

    // It stands once nothing outside the window could take its place.
    const bool open_below = target - (low_ - 1) <= distance;
    const bool open_above = nearest ? high_ + 1 - target < distance : high_ + 1 - target <= distance;
    if (!open_below && !open_above) return nearest;
    if (open_below) {
      examine(low_ - stride_, low_ - 1);
      low_ = low_ - stride_;
    }
    if (open_above) {
      examine(high_ + 1, high_ + stride_);
      high_ = high_ + stride_;
    }
    stride_ = std::min(stride_ * 4, tuning::targets_per_block);
  }
}

void Neighbourhood::examine(const Value& first, const Value& last) {
  TargetBlock candidates(*budget_);
  const Table& block = candidates.of(first, last);
  finder_->find(block, Finder::Want::proof,
                [&](Table::Index i, std::string_view) { reachable_.insert(block[i]); });
}

}  // namespace getting100
