// The table of the engine on words (see word_solver.hpp): the values that one selection of numbers can make,
// as plain machine words. A selection is some of a hand's numbers, and each of its values uses them all. The
// table of {3, 6} holds 2, 3, 9 and 18.
//
// A table is read in two directions. Forwards, a loop runs over the values that lie in an interval
// (forward_steps.hpp). Backwards, a search asks whether one value is there (word_hand.hpp). TableStore makes
// the tables and owns their memory.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>

#include "core/runtime/scramble.hpp"

namespace getting100::words {

using Word = std::uint64_t;

/// No value is larger, so the sum of two values cannot overflow.
inline constexpr Word largest = std::numeric_limits<std::int64_t>::max();

/// The results that a caller has a use for, both ends included.
struct Window {
  Word first = 0;
  Word last = largest;
};

/// Values grouped by their number of bits. For finding those in an interval that is nearly as good as
/// sorting them, and it takes only one pass of a counting sort.
struct GroupedWords {
  static unsigned group_of(Word word) { return static_cast<unsigned>(std::bit_width(word)); }

  [[nodiscard]] std::span<const Word> all() const { return {words, starts[groups]}; }
  /// The values from `low` to `high`, and some near them. `high` must not be below `low`.
  [[nodiscard]] std::span<const Word> around(Word low, Word high) const {
    return {words + starts[std::min(group_of(low), groups)],
            words + starts[std::min(group_of(high) + 1, groups)]};
  }

  const Word* words = nullptr;
  const std::uint32_t* starts = nullptr;  // where each group starts, and where the last one ends
  unsigned groups = 0;
};

/// A Bloom filter with one bit for each value, chosen by the value's low bits. Nearly every value that a
/// search asks for is absent, and this shows it without a branch.
struct BitFilter {
  static constexpr Word passes_all = ~Word{0};

  /// 0 if the value is surely absent, and otherwise 1.
  [[nodiscard]] Word may_have(Word value) const { return bits[value / 64 & mask] >> value % 64 & 1; }

  const Word* bits = &passes_all;
  Word mask = 0;
};

/// Whether the last step to a value is `+ -` or `* /`. A plain number counts as both.
enum Family : std::uint8_t { sums, products };

struct Formula;
struct WayNode;

struct WordTable {
  using Index = std::uint32_t;
  static constexpr Index absent = std::numeric_limits<Index>::max();

  /// The table of a selection with up to this many numbers has a hash index, and holds each value once.
  /// A larger table is only read forwards, and may hold a value twice.
  static constexpr std::size_t most_indexed = 4;

  /// A table is empty until its values are listed.
  [[nodiscard]] bool is_listed() const { return numbers != 0; }
  [[nodiscard]] bool is_indexed() const { return slots != nullptr; }

  [[nodiscard]] std::span<const Word> all() const { return {values, count}; }
  /// All values, as one group for each family.
  [[nodiscard]] std::span<const GroupedWords> families() const {
    return std::span(of_family).first(numbers == 1 ? 1 : 2);
  }
  [[nodiscard]] std::span<const GroupedWords> only(Family family) const {
    return std::span(of_family).subspan(family, 1);
  }

  /// The place of `value` in `values`, or `absent`. The table must be indexed.
  [[nodiscard]] Index find(Word value) const { return Index{slots[slot_for(value)]} - 1; }
  /// The slot that holds `value`, or the free slot where it belongs.
  [[nodiscard]] std::size_t slot_for(Word value) const {
    std::size_t slot = home_of(value);
    while (slots[slot] != 0 && values[slots[slot] - 1] != value) slot = (slot + 1) & slot_mask;
    return slot;
  }
  [[nodiscard]] std::size_t home_of(Word value) const { return value * golden_ratio >> 48 & slot_mask; }

  // A file's tables are larger than a processor's caches, so a search says early what it is going to read.
  void prefetch_filter() const {
    for (Word i = 0; i <= filter.mask; i += 8) __builtin_prefetch(filter.bits + i);
    __builtin_prefetch(values);
  }
  void prefetch_slot(Word value) const {
    if (is_indexed()) __builtin_prefetch(slots + home_of(value));
  }
  /// It reads the slot, which most likely has the value's place.
  void prefetch_value(Word value) const {
    if (!is_indexed()) return;
    const std::size_t place = std::max<std::size_t>(slots[home_of(value)], 1) - 1;
    __builtin_prefetch(values + place);
    if (ways != nullptr) __builtin_prefetch(static_cast<const void*>(ways + place));
  }

  const Word* values = nullptr;
  Index count = 0;
  std::uint16_t slot_mask = 0;
  std::uint8_t numbers = 0;    // of the selection, once the table is listed
  std::uint8_t questions = 0;  // that were answered without the table
  BitFilter filter{};
  const std::uint16_t* slots = nullptr;  // each holds 0, or 1 more than a place in `values`

  // What searches have learnt about each value, by its place. Both arrays are made at first need.
  const Formula** simplest = nullptr;  // see simplest_formulas.hpp
  WayNode** ways = nullptr;            // see rate/word_weights.hpp

  std::array<GroupedWords, 2> of_family{};
};

}  // namespace getting100::words
