#pragma once

#include <cstdint>

namespace getting100 {

/// As a fraction of 2^64. A product with it is a quick hash, in its high bits.
inline constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;

/// A better hash. Different words stay different. The high bits are the well-mixed ones.
constexpr std::uint64_t scrambled(std::uint64_t word) {
  word *= golden_ratio;
  return (word ^ word >> 32) * golden_ratio;
}

}  // namespace getting100
