// The tuned constants of in_order.hpp. They change its speed, never a result.
#pragma once

#include <chrono>
#include <cstddef>

namespace getting100::tuning {

/// The calling thread works alone for this long. A shorter job is over before a second thread would pay for
/// its start.
inline constexpr std::chrono::milliseconds time_before_threads{2};

/// A piece should take long enough to pay for its locks and its write, and no longer.
inline constexpr std::chrono::milliseconds time_of_piece{2};
inline constexpr std::size_t largest_portion = 2048;

/// Enough that a slow piece seldom holds up the other threads, and few enough to take little memory.
inline constexpr std::size_t results_waiting_per_job = 16;

/// Often enough for a display of progress, and for Ctrl-C.
inline constexpr std::chrono::milliseconds longest_silent_wait{50};

}  // namespace getting100::tuning
