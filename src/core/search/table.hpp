// A hash set of values that numbers them in the order in which they came, with an optional count for each.
// The search keeps a part's values, and the values that it wants, in these.
//
// It is written here, and not taken from a library, for two reasons. The joins need the numbering. And nearly
// all look-ups are for values that are absent, so a filter with one bit for each look-up stands before the
// hash index. All memory is charged to the Budget.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <vector>

#include "core/math/arithmetic.hpp"
#include "core/runtime/budget.hpp"
#include "core/search/tuning.hpp"

namespace getting100 {

class Table {
 public:
  using Index = std::uint32_t;
  static constexpr Index absent = std::numeric_limits<Index>::max();

  explicit Table(Budget& budget) : budget_(&budget), values_(&budget), counts_(&budget), index_(&budget) {}
  Table(Table&& other) noexcept : Table(*other.budget_) { swap(other); }
  Table& operator=(Table&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Table() {
    if (heap_bytes_ != 0) budget_->release(heap_bytes_);
    for (const View* view = views_.load(std::memory_order_relaxed); view != nullptr;)
      delete std::exchange(view, view->next);
  }

  [[nodiscard]] Index size() const { return static_cast<Index>(values_.size()); }
  [[nodiscard]] bool empty() const { return values_.empty(); }
  const Value& operator[](Index index) const { return values_[index]; }
  [[nodiscard]] auto begin() const { return values_.begin(); }
  [[nodiscard]] auto end() const { return values_.end(); }

  /// Roughly how many steps it takes to calculate with one of the values.
  [[nodiscard]] std::size_t weight() const { return heap_bytes_ == 0 ? 1 : 1 + heap_bytes_ / values_.size(); }

  [[gnu::always_inline]] [[nodiscard]] Index find(const Value& value) const {
    const std::uint64_t hash = value.hash();
    const std::uint64_t bit = hash >> filter_shift_;
    if ((filter_[bit / 32] >> (bit % 32) & 1) == 0) [[likely]]
      return absent;
    return (index_[slot_for(value, hash)] & slot_mask_) - 1;
  }
  [[nodiscard]] bool contains(const Value& value) const { return find(value) != absent; }

  /// The value's index, whether it is new or not.
  [[gnu::always_inline]] Index insert(const Value& value) {
    assert(views_ == nullptr);
    if (size() == room_) [[unlikely]]
      reserve(std::size_t{size()} + 1);
    const std::uint64_t hash = value.hash();
    const Index slot = slot_for(value, hash);
    if (index_[slot] != 0) return (index_[slot] & slot_mask_) - 1;
    if (value.is_big()) [[unlikely]] {
      append_big(value);
    } else {
      values_.push_back(value);
    }
    enter(slot, hash, size() - 1);
    return size() - 1;
  }

  void reserve(std::size_t values);
  /// Gives back the room kept for more values.
  void trim() { values_.shrink_to_fit(); }

  void insert_counted(const Value& value, const Value& count);
  [[nodiscard]] const Value& count(Index index) const { return counts_[index]; }

  /// Data worked out from a finished table and cached with it, such as its values in sorted order.
  struct View {
    virtual ~View() = default;
    const char* kind = nullptr;
    const View* next = nullptr;
  };
  /// Null if it is not made yet.
  template <class Kind>
  [[nodiscard]] const Kind* find_view() const {
    const View* view = views_.load(std::memory_order_acquire);
    while (view != nullptr && view->kind != &name_of_kind<Kind>) view = view->next;
    return static_cast<const Kind*>(view);
  }
  /// Makes the view if it is not there yet. If two threads both make it, both copies are kept, so no lock is
  /// needed.
  template <class Kind>
  const Kind& view(Meter& meter) const {
    if (const Kind* known = find_view<Kind>()) return *known;
    auto* const made = new Kind(*this, meter);
    made->kind = &name_of_kind<Kind>;
    while (!views_.compare_exchange_weak(made->next, made)) {
    }
    return *made;
  }

 private:
  static constexpr Index empty_filter = 0;
  template <class Kind>
  static constexpr char name_of_kind = 0;  // its address tells one kind of View from another

  // A slot holds 0, or an index + 1 in its low bits and, in the rest, bits of that value's hash.
  [[nodiscard]] Index tag(std::uint64_t hash) const { return static_cast<Index>(hash >> 8) & ~slot_mask_; }
  [[nodiscard]] Index home(std::uint64_t hash) const {
    return static_cast<Index>(hash >> filter_shift_ >> filter_bits_per_slot_log);
  }

  /// The slot that holds the value, or the free one where it belongs.
  [[nodiscard]] Index slot_for(const Value& value, std::uint64_t hash) const {
    for (Index slot = home(hash);; slot = (slot + 1) & slot_mask_) {
      const Index held = index_[slot];
      if (held == 0 || ((held & ~slot_mask_) == tag(hash) && values_[(held & slot_mask_) - 1] == value))
        return slot;
    }
  }
  void enter(Index slot, std::uint64_t hash, Index index) {
    index_[slot] = tag(hash) | (index + 1);
    const std::uint64_t bit = hash >> filter_shift_;
    index_[slot_mask_ + 1 + bit / 32] |= 1U << (bit % 32);
  }
  void append_big(const Value& big);
  void swap(Table& other) noexcept;

  static constexpr unsigned filter_bits_per_slot_log = 4;

  Budget* budget_;
  std::pmr::vector<Value> values_;
  std::pmr::vector<Value> counts_;
  std::pmr::vector<Index> index_;  // the slots, then the filter
  const Index* filter_ = &empty_filter;
  mutable std::atomic<const View*> views_ = nullptr;  // a list
  std::size_t heap_bytes_ = 0;
  Index room_ = 0;
  Index slot_mask_ = 0;
  unsigned filter_shift_ = 63;
};

/// The values of `table` that `keep` holds for, by index.
Table filtered(const Table& table, Meter& meter, FunctionRef<bool(Table::Index)> keep);

inline Table table_of(const Value& only, Budget& budget) {
  Table table(budget);
  table.insert(only);
  return table;
}

}  // namespace getting100
