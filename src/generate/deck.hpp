// The cards that a Dealer draws numbers from. A face is a number that is on one or more cards. Countdown's
// deck has 24 cards and 14 faces, since 1 to 10 are there twice.
//
// A deck may hold ranges of millions of numbers, so it keeps only runs of consecutive faces, and finds a card
// by binary search.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math/arithmetic.hpp"
#include "getting100/targets.hpp"

namespace getting100 {

Number to_number(const Value& value);

/// Cards are numbered from 0 in ascending order, and so are faces.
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
