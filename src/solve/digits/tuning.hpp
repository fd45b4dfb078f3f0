// The tuned constants for digits in order. None of them can make an answer wrong.
#pragma once

#include <cstddef>

namespace getting100::tuning {

// The search.

/// With up to two operators, nearly every equation of a longer line has a number of its own, so tables would
/// share nothing.
inline constexpr int longest_line_to_table_for_two_operators = 12;

/// Up to this many equations can be walked one by one in about half a minute.
inline constexpr double equations_worth_walking = 5e8;

/// Without parentheses, one target of such a line has few enough solutions to weigh them all.
inline constexpr int longest_flat_line_weighed_in_full = 9;

/// From these sizes on, a search for all solutions would keep the first one waiting.
inline constexpr int long_line_with_parentheses = 11;
inline constexpr int long_flat_line = 20;

/// A bound on the height of a longer run takes more to work out than it saves.
inline constexpr std::size_t most_digits_worth_a_bound = 100;

// Phrases.

/// Past these, making the text of a run costs more than reusing it saves. The lengths also bound a recursion.
inline constexpr int longest_run_of_phrases = 8;
inline constexpr int longest_run_of_phrases_to_list = 4;
inline constexpr std::size_t most_phrases_of_a_run = 256;
inline constexpr std::size_t most_phrase_bytes = 4 << 20;

// Every value.

/// A piece of this many ways is sorted within a core's cache.
inline constexpr std::size_t ways_per_piece = 1 << 14;

/// Writing so many lines takes about as long as a read from memory.
inline constexpr std::size_t ways_to_fetch_ahead = 8;

/// With more ways than this for each value of its largest side, a part has few values made in many ways.
/// The search's tables then take far less memory.
inline constexpr std::size_t most_ways_per_value = 64;

// The listing.

/// A group is about 100 kB of text: a write pays for itself, and the text is still in the cache.
inline constexpr std::size_t steps_per_group = 24'000;

/// Very long lines are handed over once they fill a block of this size, so that memory stays flat.
inline constexpr std::size_t largest_listing_block = 1 << 20;

/// Blocks are handed over one at a time, so more threads would only wait.
inline constexpr unsigned most_listing_threads = 12;

}  // namespace getting100::tuning
