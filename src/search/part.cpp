#include "search/part.hpp"

#include <algorithm>

#include "search/join.hpp"

namespace getting100 {

std::span<const Split> Part::splits(Meter& meter) {
  constexpr std::size_t steps_per_split = 32;
  if (!has_splits_) {
    splits_.clear();
    generate_splits([&](const Split& split) {
      meter.spend(steps_per_split);
      splits_.push_back(split);
      return true;
    });
    has_splits_ = true;
  }
  return splits_;
}

bool Part::can_table_within(std::uint64_t allowance, Meter& meter) {
  if (table_cost_ > allowance) return false;
  std::uint64_t cost = 0;
  for (const Split& split : splits(meter)) {
    meter.spend(1);
    for (Part* side : {split.left, split.right}) {
      if (side->table_within(allowance, meter)) continue;
      table_cost_ = side->table_cost_;
      return false;
    }
    cost = saturating_sum(cost, split.steps(split.left->table_, split.right->table_));
    table_cost_ = cost;
    if (cost > allowance) return false;
  }
  return true;
}

void Part::build_table(Meter& meter) {
  constexpr std::uint64_t largest_guess = 1 << 12;
  Table table(meter.budget());
  table.reserve(std::min(table_cost_ / 4, largest_guess));
  if (const Value value = number(); value.exists()) {
    meter.spend(value.heap_bytes());
    if (traits_.counted) {
      table.insert_counted(value, 1);
    } else {
      table.insert(value);
    }
  }
  for (const Split& split : splits_) {
    for (const Operator op : split.operators)
      add_results(op, split.left->table_, split.right->table_, *this, table, meter);
  }
  table.trim();
  table_ = std::move(table);
  is_tabled_ = true;
}

bool Part::table_within(std::uint64_t allowance, Meter& meter) {
  if (!is_tabled_ && can_table_within(allowance, meter)) build_table(meter);
  return is_tabled_;
}

Part& table_cheaper_side(const Split& split, Meter& meter) {
  Part& left = *split.left;
  Part& right = *split.right;
  while (!left.is_tabled() && !right.is_tabled()) {
    const auto expense = [](const Part& part) { return std::pair(part.table_cost(), part.traits().size); };
    Part& cheaper = expense(left) < expense(right) ? left : right;
    cheaper.table_within(saturating_product(cheaper.table_cost(), 2), meter);
  }
  return right.is_tabled() ? right : left;
}

}  // namespace getting100
