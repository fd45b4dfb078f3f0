#pragma once

#include <cstdint>

namespace getting100 {

/// Each bit of the result depends on every bit of the word, and different words stay different.
constexpr std::uint64_t scrambled(std::uint64_t word) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  word *= golden_ratio;
  word = (word ^ word >> 32) * golden_ratio;
  return word ^ word >> 32;
}

}  // namespace getting100
