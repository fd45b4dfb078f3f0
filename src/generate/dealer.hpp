// Fair random draws of numbers and a target from a Deck, solvable or not. An Examiner then decides which to
// keep.
//
// A small deal, such as the 24 game's, must be able to end. So the dealer remembers its draws and skips
// repeats. Once nearly all draws are repeats, it lists the puzzles that are left and gives those in a
// shuffled order.
//
// The seed alone decides the draws. Only the standard library's random engine is used, because its
// distributions differ from one implementation to the next.
#pragma once

#include <array>
#include <optional>
#include <random>

#include "core/search/table.hpp"
#include "generate/deck.hpp"
#include "getting100/generate.hpp"
#include "getting100/limits.hpp"

namespace getting100 {

struct Draw {
  std::array<std::uint64_t, limits::numbers_to_rate> faces{};
  std::size_t size = 0;
  std::uint64_t target = 0;  // how far it is from the deal's first target

  /// Identifies the puzzle. The order of the numbers counts only for a template. In a small deal no two
  /// puzzles share a key. In a vast deal they may, and then the later puzzle is merely taken for a repeat.
  std::int64_t key = 0;
};

class Dealer {
 public:
  Dealer(const Deal& deal, const Deck& deck, std::uint64_t seed, Budget& budget);

  /// A small deal gives each of its puzzles once, and then nothing. A larger deal never ends, and may repeat
  /// a puzzle.
  std::optional<Draw> next();
  [[nodiscard]] bool is_small() const { return is_small_; }

  /// These two may be called from any thread.
  void read_numbers(const Draw& draw, std::vector<Number>& numbers) const;
  [[nodiscard]] Number target_of(const Draw& draw) const;

 private:
  [[nodiscard]] std::uint64_t most_copies(std::uint64_t face) const;
  [[nodiscard]] bool has_few_puzzles() const;
  [[nodiscard]] std::int64_t key_of(Draw draw) const;
  [[nodiscard]] Draw from_key(std::int64_t key) const;
  /// A random number from 0 to `end - 1`, each equally likely.
  std::uint64_t below(std::uint64_t end);
  Draw draw_freely();
  void list_the_rest();

  const Deal* deal_;
  const Deck* deck_;
  std::mt19937_64 engine_;
  Value first_target_;
  std::uint64_t targets_;
  std::uint64_t radix_;  // of a key: odd, so that no digit is lost where a key wraps around
  bool is_small_ = false;
  Table drawn_;  // keys, in a small deal
  bool has_listed_ = false;
  std::pmr::vector<std::int64_t> rest_;
};

}  // namespace getting100
