#include "solve/every_value.hpp"

#include <algorithm>
#include <numeric>

#include "solve/tuning.hpp"

namespace getting100 {

void each_value_of(Part& root, Meter& meter, FunctionRef<void(const Value&)> visit) {
  root.table_within(unlimited, meter);
  for (const Value& value : root.table()) {
    meter.spend(tuning::lookups_per_store + value.heap_bytes());
    if (value.is_surd()) continue;
    visit(value);
    if (root.traits().signless) visit(-value);
  }
}

EveryValue::EveryValue(PuzzleSearch& search, bool sorts, Budget& budget)
    : budget_(&budget), values_(budget), ascending_(&budget), block_(budget) {
  search.add_values(values_);
  if (!sorts) return;
  ascending_.resize(values_.size());
  std::iota(ascending_.begin(), ascending_.end(), 0U);
  Meter meter(budget);
  const std::size_t steps_each = values_.weight();
  std::ranges::sort(ascending_, [&](Table::Index a, Table::Index b) {
    meter.spend(steps_each);
    return values_[a] < values_[b];
  });
}

const Table& EveryValue::block_from(std::uint64_t first) {
  block_ = Table(*budget_);
  const std::uint64_t last = std::min<std::uint64_t>(size(), first + tuning::targets_per_block);
  for (std::uint64_t place = first; place < last; ++place) block_.insert((*this)[place]);
  return block_;
}

}  // namespace getting100
