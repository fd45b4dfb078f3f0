// A probe for the tests. A shortcut gives the same answers as the plain search, so a test cannot tell from
// the answers whether the shortcut ran. Each shortcut therefore notes here that it was taken.
#pragma once

#include <atomic>
#include <cstdint>

namespace getting100 {

enum class Shortcut : std::uint8_t {
  residues,
  narrowing,
  fitting,
  chains,
  intervals,
  small_puzzle,
  words,
  sweep,
  walking,
  value_listing,
  totals,
};

/// One bit for each, for the whole process. Nothing but a test reads it.
inline std::atomic<unsigned> shortcuts_taken = 0;

inline bool was_taken(Shortcut shortcut) {
  return (shortcuts_taken.load(std::memory_order_relaxed) >> static_cast<unsigned>(shortcut) & 1) != 0;
}

/// It writes only the first time, so threads do not compete for the word.
inline void note(Shortcut shortcut) {
  if (!was_taken(shortcut)) shortcuts_taken |= 1U << static_cast<unsigned>(shortcut);
}

}  // namespace getting100
