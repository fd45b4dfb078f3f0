// The cards that numbers are drawn from. A deck may hold long ranges, so it keeps only their ends.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math/arithmetic.hpp"
#include "getting100/targets.hpp"

namespace getting100 {

Number to_number(const Value& value);

/// Cards are counted from 0 in ascending order, and so are faces, the different numbers on them.
class Deck {
 public:
  /// Throws InputError.
  explicit Deck(std::span<const Targets> pieces);

  [[nodiscard]] std::uint64_t cards() const { return cards_; }
  [[nodiscard]] std::uint64_t faces() const { return faces_; }

  [[nodiscard]] std::uint64_t face_of(std::uint64_t card) const;
  [[nodiscard]] std::uint64_t copies_of(std::uint64_t face) const { return run_with(face).copies; }
  [[nodiscard]] Number number_of(std::uint64_t face) const;

 private:
  /// Consecutive numbers, each on equally many cards.
  struct Run {
    Value first_number;
    std::uint64_t first_card;
    std::uint64_t first_face;
    std::uint64_t copies;
  };

  [[nodiscard]] const Run& run_with(std::uint64_t face) const;

  std::vector<Run> runs_;
  std::uint64_t cards_ = 0;
  std::uint64_t faces_ = 0;
};

}  // namespace getting100
