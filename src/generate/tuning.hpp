// The tuned constants of dealing. None can let a wrong puzzle through, but they decide where a deal ends
// and where its thirds lie, so a change may change what a seed deals.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "getting100/limits.hpp"

namespace getting100::tuning {

/// A small deal remembers every draw, so that it can be dealt to its end. A million take about 40 MB.
inline constexpr double puzzles_in_small_deal = 1'000'000;
/// Enough for Deal::blanks, which has 2.1 million.
inline constexpr double templates_in_small_deal = 2'500'000;
/// After this many repeats in a row, the puzzles that are left in a small deal are too rare to wait for.
inline constexpr int most_repeated_draws = 1000;

/// The constants that depend on how many numbers a puzzle has, as the time to solve it does.
struct Effort {
  std::uint64_t of_draw;  // what one draw counts towards `patience`
  std::size_t sample;     // how many puzzles are rated to find the thirds
};
inline constexpr std::array<Effort, limits::numbers_to_rate + 1> efforts{
    {{}, {1, 3000}, {1, 3000}, {1, 3000}, {1, 3000}, {20, 1500}, {100, 600}, {500, 150}, {2000, 45}}};

/// A large deal is given up after this much effort without a new puzzle: at most some seconds' worth.
inline constexpr std::uint64_t patience = 4'000'000;
/// Where puzzles are so scarce that the sample for the thirds uses up `patience`, it ends at this size.
inline constexpr std::size_t smallest_sample = 30;

/// Each thread has a Solver and a share of the memory. More threads would leave each too little.
inline constexpr unsigned most_jobs_to_deal = 256;

}  // namespace getting100::tuning
