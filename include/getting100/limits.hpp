// The limits on input. Input past one of them is refused at once, with an InputError that gives the figure.
#pragma once

#include <cstddef>
#include <cstdint>

namespace getting100::limits {

inline constexpr std::size_t digits = 10'000;
inline constexpr std::size_t numbers = 20;
inline constexpr std::size_t numbers_to_rate = 8;  // and to deal
inline constexpr int uses = 64;                    // of all numbers together, where they may be reused
inline constexpr std::int64_t targets = 10'000'000;
inline constexpr std::uint64_t puzzles_to_deal = 10'000'000;
inline constexpr int power_digits = 100'000;
inline constexpr int surd_roots = 10;

}  // namespace getting100::limits
