#include "core/search/table.hpp"

#include <algorithm>
#include <bit>

namespace getting100 {

void Table::reserve(std::size_t values) {
  constexpr std::size_t fewest = 8;
  constexpr std::size_t most = std::size_t{1} << 30;
  if (values <= room_) return;
  if (values > most) throw std::bad_alloc();
  const std::size_t room = std::bit_ceil(std::max(values, fewest));
  const std::size_t slots = 2 * room;
  const std::size_t filter_bits = slots << filter_bits_per_slot_log;
  values_.reserve(room);
  index_ = std::pmr::vector<Index>(slots + filter_bits / 32, budget_);
  filter_ = &index_[slots];
  room_ = static_cast<Index>(room);
  slot_mask_ = static_cast<Index>(slots - 1);
  filter_shift_ = static_cast<unsigned>(64 - std::countr_zero(filter_bits));
  for (Index i = 0; i < size(); ++i) {
    const std::uint64_t hash = values_[i].hash();
    Index slot = home(hash);
    while (index_[slot] != 0) slot = (slot + 1) & slot_mask_;
    enter(slot, hash, i);
  }
}

void Table::insert_counted(const Value& value, const Value& count) {
  const Index index = insert(value);
  if (index == counts_.size()) counts_.emplace_back();
  Value total = counts_[index] + count;
  if (total.heap_bytes() > counts_[index].heap_bytes()) {
    const std::size_t growth = total.heap_bytes() - counts_[index].heap_bytes();
    budget_->charge(growth);
    heap_bytes_ += growth;
  }
  counts_[index] = std::move(total);
}

void Table::append_big(const Value& big) {
  const std::size_t bytes = big.heap_bytes() + Budget::allocator_overhead;
  budget_->charge(bytes);
  heap_bytes_ += bytes;
  values_.push_back(big);
}

void Table::swap(Table& other) noexcept {
  values_.swap(other.values_);
  counts_.swap(other.counts_);
  index_.swap(other.index_);
  std::swap(filter_, other.filter_);
  std::swap(heap_bytes_, other.heap_bytes_);
  std::swap(room_, other.room_);
  std::swap(slot_mask_, other.slot_mask_);
  std::swap(filter_shift_, other.filter_shift_);
  const View* own = views_.load(std::memory_order_relaxed);
  views_.store(other.views_.load(std::memory_order_relaxed), std::memory_order_relaxed);
  other.views_.store(own, std::memory_order_relaxed);
}

Table filtered(const Table& table, Meter& meter, FunctionRef<bool(Table::Index)> keep) {
  Table kept(meter.budget());
  for (Table::Index i = 0; i < table.size(); ++i) {
    meter.spend(1 + table[i].heap_bytes());
    if (keep(i)) kept.insert(table[i]);
  }
  return kept;
}

}  // namespace getting100
