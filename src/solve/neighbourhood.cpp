#include "solve/neighbourhood.hpp"

#include <algorithm>

#include "solve/adjacent.hpp"
#include "solve/extremes.hpp"
#include "solve/nearby_fractions.hpp"
#include "solve/tuning.hpp"

namespace getting100 {

Neighbourhood::Neighbourhood(PuzzleSearch& search, const Value& unsolved, Budget& budget)
    : Neighbourhood(search, budget) {
  learn(table_of(unsolved, budget), [](Table::Index) { return false; });
}

void Neighbourhood::learn(const Table& block, FunctionRef<bool(Table::Index)> is_solved) {
  const Value last = floor(block[block.size() - 1]);
  if (!low_.exists()) {
    low_ = -floor(-block[0]);
    high_ = last;
  }
  high_ = std::max(high_, last);
  // Of the values below the block, only the nearest can still matter.
  if (const auto above = reachable_.lower_bound(block[0]); above != reachable_.begin())
    reachable_.erase(reachable_.begin(), std::prev(above));
  for (Table::Index i = 0; i < block.size(); ++i) {
    if (is_solved(i) && block[i].is_whole()) reachable_.insert(reachable_.end(), block[i]);
  }
}

std::optional<Value> Neighbourhood::nearest_to(const Value& target) {
  if (target.is_whole()) {
    if (std::optional<Value> whole = nearest_whole_to(target)) return whole;
  }
  return search_->widest_traits().domain.whole ? nearest_whole_to(target) : nearest_rational_to(target);
}

std::optional<Value> Neighbourhood::nearest_whole_to(const Value& target) {
  for (;;) {
    std::optional<Value> nearest;
    const auto above = reachable_.lower_bound(target);
    if (above != reachable_.end()) nearest = *above;
    if (above != reachable_.begin() && (!nearest || target - *std::prev(above) <= *nearest - target))
      nearest = *std::prev(above);
    const Value distance = nearest ? absolute(*nearest - target) : tuning::gap_worth_a_leap;

    // The nearest value stands once nothing outside the window could take its place.
    const bool is_open_below = !is_at_bottom_ && (!nearest || target - (low_ - 1) <= distance);
    const bool is_open_above = !is_at_top_ && (!nearest || high_ + 1 - target < distance);
    if (!is_open_below && !is_open_above) return nearest;
    // The window grows on the side where it ends sooner.
    const bool goes_down = is_open_below && (!is_open_above || target - low_ <= high_ - target);
    const Value covered = floor(goes_down ? target - low_ : high_ - target);
    if (covered >= tuning::gap_worth_a_leap) {
      leap(goes_down);
    } else {
      widen(goes_down, covered, std::min<Value>(floor(distance), tuning::gap_worth_a_leap) - covered + 1);
    }
  }
}

std::optional<Value> Neighbourhood::nearest_rational_to(const Value& target) {
  Meter meter(*budget_);
  Adjacent found{target};
  // A factorial makes a whole number out of an operand that lies elsewhere, which a scan would miss.
  if (!search_->widest_traits().unary.where([](Operator op) { return op != Operator::sqrt; }).empty())
    found.add(nearest_whole_to(target).value_or(Value::undefined()));
  add_adjacent_values(*search_, found, meter, [&](Part& root) {
    if (root.is_tabled() || (has_basic_steps(root, meter) && !root.traits().signless)) return true;
    add_nearby_fractions(root, found, meter);
    return false;
  });
  return found.before.exists() ? std::optional(found.nearest()) : std::nullopt;
}

void Neighbourhood::widen(bool downwards, const Value& covered, const Value& most) {
  const auto next_interval = [&](int growth) {
    const Value stride = std::min(std::max<Value>(covered * growth, 2), most);
    return downwards ? std::pair(low_ - stride, low_ - 1) : std::pair(high_ + 1, high_ + stride);
  };
  auto [first, last] = next_interval(tuning::growth_of_intervals);
  Table candidates(*budget_);
  if (covered >= tuning::gap_worth_intervals && first.is_word() && last.is_word() &&
      search_->add_candidates(first.numerator(), last.numerator(), candidates)) {
    keep_solved(candidates);
  } else {
    std::tie(first, last) = next_interval(tuning::growth_of_numbers);
    candidates = Table(*budget_);
    for (Value next = first; next <= last; next = next + 1) {
      candidates.insert(next);
      if (next == last || candidates.size() == tuning::targets_per_block)
        keep_solved(std::exchange(candidates, Table(*budget_)));
    }
  }
  low_ = std::min(low_, first);
  high_ = std::max(high_, last);
}

void Neighbourhood::leap(bool downwards) {
  if (leaps_ == tuning::most_leaps_to_fractions) {
    // Fractions lie thick here, so it is quicker to go through all values once.
    Table values(*budget_);
    search_->add_values(values);
    for (const Value& value : values) {
      if (value.is_whole()) reachable_.insert(value);
    }
    is_at_bottom_ = is_at_top_ = true;
    return;
  }
  Value& edge = downwards ? low_ : high_;
  const std::optional<Value> next = next_value_beyond(edge, downwards);
  if (!next) {
    (downwards ? is_at_bottom_ : is_at_top_) = true;
  } else if (next->is_whole()) {
    reachable_.insert(edge = *next);
  } else {
    ++leaps_;
    edge = floor(*next) + (downwards ? 0 : 1);
    keep_solved(table_of(edge, *budget_));
  }
}

std::optional<Value> Neighbourhood::next_value_beyond(const Value& point, bool downwards) {
  const auto is_beyond = [&](const Value& value) { return downwards ? value < point : value > point; };
  const Part::Traits traits = search_->widest_traits();
  if (point <= 0 && downwards && traits.domain.nonnegative && !traits.signless) return std::nullopt;
  // A point so far from every whole value usually lies past all values, and an extreme is quick to find.
  const bool is_high = point >= 0;
  std::optional<Value> extreme =
      extreme_within_limit(*search_, is_high ? End::largest : End::smallest, *budget_);
  if (!extreme) return std::nullopt;
  if (is_high == downwards && is_beyond(*extreme)) return extreme;
  if (is_high != downwards && !is_beyond(*extreme)) return std::nullopt;

  Meter meter(*budget_);
  Adjacent found{point};
  add_adjacent_values(*search_, found, meter, [](Part&) { return true; });
  const Value& next = downwards ? found.before : found.after;
  return next.exists() && is_beyond(next) ? std::optional(next) : std::nullopt;
}

void Neighbourhood::keep_solved(const Table& candidates) {
  search_->find(candidates, PuzzleSearch::Want::proof,
                [&](Table::Index i, const Expression&) { reachable_.insert(candidates[i]); });
}

}  // namespace getting100
