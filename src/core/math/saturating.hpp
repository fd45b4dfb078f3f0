// Saturating arithmetic, for estimates of how much work a search is: a result that would overflow becomes
// `unlimited`, and never wraps round to a small number.
#pragma once

#include <cstdint>
#include <limits>

namespace getting100 {

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

inline std::uint64_t saturating_product(std::uint64_t a, std::uint64_t b) {
  std::uint64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? unlimited : product;
}

inline std::uint64_t saturating_sum(std::uint64_t a, std::uint64_t b) {
  return a + b < a ? unlimited : a + b;
}

}  // namespace getting100
