// The tuned constants of the sweep. They change its speed, never a tally.
#pragma once

#include <cstddef>
#include <cstdint>

namespace getting100::sweep {

/// Of a larger hand, only so many numbers are swept.
inline constexpr std::size_t most_numbers = 12;
/// Where all must be used, more reach nearly every target, which a search finds sooner.
inline constexpr std::size_t most_numbers_to_use_all = 8;
/// Up to so many numbers, all selections are listed first, which takes little time.
inline constexpr std::size_t most_numbers_at_once = 6;

/// A range is ticked off in blocks, and what stays open is searched in smaller ones, so that memory stays
/// flat.
inline constexpr std::uint64_t targets_per_block = 1 << 20;
inline constexpr std::size_t targets_per_search = 1 << 16;
/// Values kept from earlier puzzles are dropped past this size. All of Countdown's take less than half.
inline constexpr std::size_t cache_bytes = 96 << 20;

/// A search takes about as long as listing this many pairs of values: to start, and for each target.
inline constexpr std::size_t pairs_per_search = 100'000;
inline constexpr std::size_t pairs_per_target = 2048;
/// Listing takes up to 56 bytes of room for each pair.
inline constexpr std::size_t most_pairs = 4'000'000;
/// To list values takes so many times as long as to tick off those in a range.
inline constexpr std::size_t ticks_per_listing = 16;

}  // namespace getting100::sweep
