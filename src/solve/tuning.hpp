// The constants of this folder that trade one cost for another. They change its speed, and never a result.
#pragma once

#include <cstdint>

namespace getting100::tuning {

/// A range is searched in blocks of this many targets, so that answers stream in flat memory.
inline constexpr std::uint64_t targets_per_block = 1 << 16;

/// The blocks of `1..` double from this size, so that little is searched past the gap.
inline constexpr std::uint64_t first_open_block = 64;

/// Solved targets are taken out of a search once one in this many is solved. That takes a pass over all
/// targets.
inline constexpr unsigned solved_worth_dropping = 16;

/// Once the search for the nearest number has covered a gap this wide, it asks for whole intervals.
inline constexpr int gap_worth_intervals = 2;

/// The window of that search grows by a multiple of what it has covered. An interval costs about the same
/// whatever its width, but each number asked for adds to a search.
inline constexpr int growth_of_intervals = 63;
inline constexpr int growth_of_numbers = 3;

/// A window that has covered such a gap in vain leaps to the next value of the puzzle. A leap may need tables
/// of the whole puzzle, which a window does not.
inline constexpr std::int64_t gap_worth_a_leap = 1'000'000;
/// After this many leaps that landed on a fraction, all values of the puzzle are gone through.
inline constexpr int most_leaps_to_fractions = 16;

/// One operation on Estimates takes about this many steps.
inline constexpr std::uint64_t steps_per_estimate = 32;

/// To outline one step of a part takes about this long, so a cheaper part is tabled, which is exact.
inline constexpr std::uint64_t steps_per_outline = 200;

/// Bounds the depth of a recursion. A larger part is tabled: if it can be solved at all, it has few values.
inline constexpr int largest_part_to_ask_for_adjacent = 64;

}  // namespace getting100::tuning
