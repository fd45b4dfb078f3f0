#include "solve/neighbourhood.hpp"

#include <algorithm>

#include "solve/tuning.hpp"

namespace getting100 {
namespace {

constexpr std::int64_t farthest = 1'000'000;  // from the target: a promise of the manual

}  // namespace

void Neighbourhood::learn(const Table& block, FunctionRef<bool(Table::Index)> is_solved) {
  const Value last = floor(block[block.size() - 1]);
  if (!low_.exists()) {
    low_ = -floor(-block[0]);
    high_ = last;
  }
  high_ = std::max(high_, last);
  // Of what lies below the block, only the nearest can still matter.
  if (const auto above = reachable_.lower_bound(block[0]); above != reachable_.begin())
    reachable_.erase(reachable_.begin(), std::prev(above));
  for (Table::Index i = 0; i < block.size(); ++i) {
    if (is_solved(i) && block[i].is_whole()) reachable_.insert(reachable_.end(), block[i]);
  }
}

std::optional<Value> Neighbourhood::nearest_to(const Value& target) {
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
    // The window grows on the side where it ends sooner.
    const bool goes_down = open_below && (!open_above || target - low_ <= high_ - target);
    const Value covered = floor(goes_down ? target - low_ : high_ - target);
    widen(goes_down, covered, floor(distance) - covered + 1);
  }
}

void Neighbourhood::widen(bool downwards, const Value& covered, const Value& most) {
  const auto next_interval = [&](int growth) {
    const Value stride = std::min(std::max<Value>(covered * growth, 2), most);
    return downwards ? std::pair(low_ - stride, low_ - 1) : std::pair(high_ + 1, high_ + stride);
  };
  auto [first, last] = next_interval(tuning::growth_of_intervals);
  Table candidates(*budget_);
  const auto keep_solved = [&] {
    search_->find(candidates, PuzzleSearch::Want::proof,
                  [&](Table::Index i, const Expression&) { reachable_.insert(candidates[i]); });
    candidates = Table(*budget_);
  };
  if (covered >= tuning::gap_worth_intervals && first.is_word() && last.is_word() &&
      search_->add_candidates(first.numerator(), last.numerator(), candidates)) {
    keep_solved();
  } else {
    std::tie(first, last) = next_interval(tuning::growth_of_numbers);
    candidates = Table(*budget_);
    for (Value next = first; next <= last; next = next + 1) {
      candidates.insert(next);
      if (next == last || candidates.size() == tuning::targets_per_block) keep_solved();
    }
  }
  low_ = std::min(low_, first);
  high_ = std::max(high_, last);
}

}  // namespace getting100
