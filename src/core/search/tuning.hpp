// The constants of the shared search that trade one cost for another. None of them can make an answer wrong.
// Costs are counted in *steps*. A step is one operation on two small values with its look-up: a few
// nanoseconds.
#pragma once

#include <cstddef>
#include <cstdint>

namespace getting100::tuning {

/// Storing a value takes about this many times as long as looking one up.
inline constexpr std::uint64_t lookups_per_store = 4;

/// Merely setting up a question to a part takes about this long, so a cheaper table is made at once.
inline constexpr std::uint64_t steps_per_inquiry = 100;

/// Tables kept from earlier puzzles are dropped past this size. All of Countdown's fit.
inline constexpr std::size_t cache_bytes = 96 << 20;

/// A search that needs a wider limit on digits starts again with this many times as many. Its time grows
/// faster than the digits do, so the earlier tries add little.
inline constexpr int growth_of_the_digit_limit = 10;

/// Residues are not worth setting up for fewer pairs than this, for each table.
inline constexpr std::uint64_t pairs_worth_residues = 24;

/// A step with surds takes about this many times as long as finding a residue.
inline constexpr std::uint64_t steps_for_surds = 4;

/// Under square roots, a wanted value brings about this many with it.
inline constexpr std::uint64_t squares_per_value = 3;

/// Up to these sizes the simplest answer is chosen among all, and past them among a few ways at each step.
inline constexpr int largest_root_weighed_in_full = 6;
inline constexpr int largest_root_weighed_in_full_with_extras = 4;
inline constexpr std::size_t likely_ways_under_unary = 3;

/// The orders of a longer sum or product are too many to try for the smallest steps.
inline constexpr std::size_t longest_chain_to_order = 7;

/// With this many selections of one size, a search that lets numbers repeat is the quicker.
inline constexpr std::uint64_t selections_worth_relaxing = 200;

/// Before a long search for all solutions, narrowed ones give about this many at most.
inline constexpr std::size_t early_solutions = 20'000;

/// Small parts share a search, and so their questions. A large one would hold back their answers.
inline constexpr std::size_t roots_per_search = 70;
inline constexpr int largest_shared_root = 7;

/// The sizes of core that a narrowed search tries. Smaller puzzles are quick to search in full.
inline constexpr int smallest_core = 4;
inline constexpr int largest_core = 12;
inline constexpr int first_core_for_many_numbers = 6;
inline constexpr int smallest_part_to_narrow = 8;

/// With fractions, each link of a chain that may multiply triples its values.
inline constexpr int longest_chain_of_fractions = 20;

}  // namespace getting100::tuning
