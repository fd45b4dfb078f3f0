#include "solve/fill/subtree_cache.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <utility>

#include "solve/fill/tuning.hpp"

namespace getting100::templates {

SubtreeCache::SubtreeCache(std::vector<std::size_t> slots, std::pmr::memory_resource& memory)
    : slots_(std::move(slots)), state_(slots_.size() + 1), entries_(&memory) {}

std::span<std::int64_t> SubtreeCache::entry_for(std::span<const std::int64_t> state) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 0;
  for (const std::int64_t word : state)
    hash = (hash ^ (hash >> 32) ^ static_cast<std::uint64_t>(word)) * golden_ratio;
  return std::span(entries_).subspan((hash >> (64 - bits_)) * entry_size(), entry_size());
}

std::optional<std::int64_t> SubtreeCache::find(std::uint64_t spare_items,
                                               std::span<const std::int64_t> coefficients) {
  state_.back() = static_cast<std::int64_t>(spare_items);
  for (std::size_t i = 0; i < slots_.size(); ++i) state_[i] = coefficients[slots_[i]];
  credit_ -= tuning::branches_per_lookup;
  if (entries_.empty()) return std::nullopt;
  const std::span<const std::int64_t> entry = entry_for(state_);
  if (entry.back() == 0 || !std::ranges::equal(state_, entry.first(state_.size()))) return std::nullopt;
  credit_ += entry.back() / 2;
  return entry[state_.size()];
}

void SubtreeCache::store(std::int64_t solutions, std::int64_t work) {
  if (--stores_until_growth_ < 0) grow();
  if (entries_.empty()) return;
  const std::span<std::int64_t> entry = entry_for(state_);
  std::ranges::copy(state_, entry.begin());
  entry[state_.size()] = solutions;
  entry.back() = work;
}

/// The search works without a cache, so a table that cannot grow stays as it is.
void SubtreeCache::grow() {
  constexpr int fewest_bits = 8;
  const int bits = std::max(bits_ + 1, fewest_bits);
  stores_until_growth_ = std::numeric_limits<std::int64_t>::max();
  if ((entry_size() << bits) * sizeof(std::int64_t) > tuning::most_bytes_per_cache) return;
  std::pmr::vector<std::int64_t> other(entries_.get_allocator());
  try {
    other.resize(entry_size() << bits);
  } catch (const std::bad_alloc&) {
    return;
  }
  entries_.swap(other);
  bits_ = bits;
  stores_until_growth_ = std::int64_t{1} << (bits - 1);
  for (std::size_t at = 0; at < other.size(); at += entry_size()) {
    const auto entry = std::span(other).subspan(at, entry_size());
    if (entry.back() != 0) std::ranges::copy(entry, entry_for(entry.first(state_.size())).begin());
  }
}

}  // namespace getting100::templates
