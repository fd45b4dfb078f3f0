// Hashing of machine words, by multiplication (Fibonacci hashing).
#pragma once

#include <cstdint>

namespace getting100 {

/// The golden ratio as a fraction of 2^64. The high bits of a word times this are a quick hash of the word.
inline constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;

/// A better hash, in two rounds. Different words give different results, and the high bits are the well-mixed
/// ones.
constexpr std::uint64_t scrambled(std::uint64_t word) {
  word *= golden_ratio;
  return (word ^ word >> 32) * golden_ratio;
}

}  // namespace getting100
