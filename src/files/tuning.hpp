// The tuned constants of batches. They change speed and memory, never a result.
#pragma once

#include <chrono>
#include <cstddef>

namespace getting100::files::tuning {

/// As much as a pipe holds, and little enough to stay in the processor's cache.
inline constexpr std::size_t bytes_per_read = 64 << 10;
/// How soon a thread that waits for input notices that it is cancelled.
inline constexpr int milliseconds_per_wait = 100;

/// One large row may use the whole memory limit, while the rows on other threads share a third of it. The
/// manual promises one and a half times the limit in all, and the program, its stacks and the allocator need
/// the rest.
inline constexpr std::size_t shares_in_limit = 3;
/// When rows are slow, their text is held back at most this long, which a person does not notice.
inline constexpr std::chrono::milliseconds flush_interval{50};
/// Reading the clock after every row would slow down a file of easy puzzles.
inline constexpr std::size_t rows_between_clocks = 8;

}  // namespace getting100::files::tuning
