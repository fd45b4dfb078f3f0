#include "core/search/part.hpp"

#include <algorithm>

#include "core/runtime/short_vector.hpp"
#include "core/search/closure.hpp"
#include "core/search/join.hpp"

namespace getting100 {

std::span<const Split> Part::splits(Meter& meter) {
  constexpr std::size_t steps_per_split = 32;
  if (!has_splits_) {
    splits_.clear();
    generate_splits([&](const Split& split) {
      assert(split.left->traits_.size < traits_.size && split.right->traits_.size < traits_.size);
      meter.spend(steps_per_split);
      splits_.push_back(split);
      return true;
    });
    has_splits_ = true;
  }
  return splits_;
}

void Part::each_admitted_number(Meter& meter, OnNumber visit) const {
  each_number([&](const Value& value, std::string_view numeral) {
    meter.spend(numeral.size() + value.heap_bytes());
    if (traits_.signless && value.is_negative()) return visit(-value, numeral);
    if (traits_.domain.admits(value)) visit(value, numeral);
  });
}

bool Part::can_table_within(std::uint64_t allowance, Meter& meter) {
  if (table_cost_ > allowance) return false;
  // Depth first, on a stack of our own: a line of digits may be thousands of parts deep.
  struct Visit {
    Part* part;
    std::span<const Split> splits_left;
    std::uint64_t cost;
  };
  ShortVector<Visit, 32> room;
  std::pmr::vector<Visit>& path = *room;
  const auto give_up = [&](std::uint64_t cost) {
    for (const Visit& visit : path) visit.part->table_cost_ = std::max(visit.part->table_cost_, cost);
    return false;
  };
  for (path.push_back({this, splits(meter), numbers()});;) {
    meter.spend(1);
    Visit& top = path.back();
    top.part->table_cost_ = std::max(top.part->table_cost_, top.cost);
    if (top.cost > allowance) return give_up(top.cost);
    if (top.splits_left.empty()) {
      if (top.part == this) return true;
      top.part->build_table(meter);
      path.pop_back();
      continue;
    }
    const Split& split = top.splits_left.front();
    Part& side = split.left->is_tabled_ ? *split.right : *split.left;
    if (side.is_tabled_) {
      top.cost = saturating_sum(top.cost, split.steps(split.left->table_, split.right->table_));
      top.splits_left = top.splits_left.subspan(1);
    } else if (side.table_cost_ > allowance) {
      return give_up(side.table_cost_);
    } else {
      path.push_back({&side, side.splits(meter), side.numbers()});
    }
  }
}

void Part::build_table(Meter& meter) {
  constexpr std::uint64_t largest_guess = 1 << 12;
  Table table(meter.budget());
  table.reserve(std::min(table_cost_ / 4, largest_guess));
  each_admitted_number(meter, [&](const Value& value, std::string_view) {
    if (traits_.counted) return table.insert_counted(value, 1);
    table.insert(value);
  });
  for (const Split& split : splits_) {
    assert(split.left->is_tabled_ && split.right->is_tabled_);
    for (const Operator op : split.operators)
      add_results(op, split.left->table_, split.right->table_, *this, table, meter);
  }
  add_unary_results(*this, table, meter);
  drop_needless(table, meter);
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
  if (left.is_tabled() && right.is_tabled()) return left.table().size() < right.table().size() ? left : right;
  return right.is_tabled() ? right : left;
}

}  // namespace getting100
