// The selections of a hand as bit masks, and the ways to split each in two. Bit 0 is the smallest number.
//
// Equal numbers give several masks for one selection. In the hand 2 5 5, both 011 and 101 are {2, 5}. Only
// the canonical mask is used, which takes the first of equal numbers: 011. Nothing here depends on the
// numbers, but for which of them are equal, so TableStore keeps one Subsets for each such pattern.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <utility>
#include <vector>

namespace getting100::words {

using Mask = std::uint16_t;

/// A selection split in two. `large` has at least as many numbers as `small`.
struct Halves {
  Mask large;
  Mask small;
};

class Subsets {
 public:
  /// `repeats` has a bit for each of the numbers that equals the number before it. The memory is never given
  /// back, so it should be an arena.
  Subsets(std::size_t numbers, Mask repeats, std::pmr::memory_resource& memory)
      : repeats_(repeats),
        sizes_(std::size_t{1} << numbers, &memory),
        of_size_(numbers + 1, &memory),
        splits_(sizes_.size(), &memory) {
    for (std::size_t mask = 1; mask < sizes_.size(); ++mask) {
      sizes_[mask] = static_cast<std::uint8_t>(sizes_[mask & (mask - 1)] + 1);
      if (canonical(mask) == mask) of_size_[sizes_[mask]].push_back(static_cast<Mask>(mask));
    }
  }

  /// The whole hand.
  [[nodiscard]] Mask all() const { return static_cast<Mask>(sizes_.size() - 1); }
  [[nodiscard]] std::size_t size_of(Mask mask) const { return sizes_[mask]; }
  /// Each different selection of `size` numbers.
  [[nodiscard]] std::span<const Mask> of_size(std::size_t size) const { return of_size_[size]; }

  /// Each different way to split a selection. The order depends on the selection alone, not on its hand.
  std::span<const Halves> splits_of(Mask mask) {
    if (splits_[mask].empty()) [[unlikely]]
      find_splits(mask);
    return splits_[mask];
  }

  /// The split of `whole` that has `part` as its larger half. Its `small` is 0 if there is no such split.
  [[nodiscard]] Halves split_off(Mask whole, Mask part) const {
    const Mask rest = canonical(std::size_t{whole} - part);
    const bool is_larger = std::pair(sizes_[part], part) >= std::pair(sizes_[rest], rest);
    return {part, is_larger && canonical(part) == part ? rest : Mask{0}};
  }

 private:
  [[nodiscard]] Mask canonical(std::size_t mask) const {
    // A gap is a number that is left out, though the next number is equal and is taken.
    while (const std::size_t gaps = (mask & repeats_) >> 1 & ~mask) mask ^= gaps | gaps << 1;
    return static_cast<Mask>(mask);
  }

  void find_splits(Mask mask) {
    std::pmr::vector<Halves> splits(splits_.get_allocator());
    for (unsigned part = (mask - 1U) & mask; part != 0; part = (part - 1) & mask) {
      if (const Halves halves = split_off(mask, static_cast<Mask>(part)); halves.small != 0)
        splits.push_back(halves);
    }
    splits_[mask] = std::move(splits);
  }

  Mask repeats_;
  std::pmr::vector<std::uint8_t> sizes_;  // by mask
  std::pmr::vector<std::pmr::vector<Mask>> of_size_;
  std::pmr::vector<std::pmr::vector<Halves>> splits_;  // by mask; each is found at first need
};

}  // namespace getting100::words
