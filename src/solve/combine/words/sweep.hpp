// The sweep: which targets of a range have a solution, and how short, without the solutions. It reads the
// tables of the engine on words forwards. It lists the values of each selection, fewest numbers first, and
// ticks off those in the range, like a sieve.
//
// With up to six numbers it settles every target. It also takes larger hands, and there it stops once listing
// would cost more than a search for the targets that are still open.
#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "core/search/table.hpp"
#include "solve/combine/words/word_hand.hpp"

namespace getting100::words {

class Sweep {
 public:
  /// Of a larger hand, only this many numbers are swept.
  static constexpr std::size_t most_numbers = 12;
  /// Where all must be used, more numbers reach nearly every target, which a search finds sooner.
  static constexpr std::size_t most_numbers_to_use_all = 8;
  /// A longer range is swept in blocks, so that memory stays flat.
  static constexpr Word most_targets = 1 << 20;

  Sweep(WordHand& hand, Window targets);

  /// Returns whether it went through all of the hand's formulas, or ticked off every target. With up to six
  /// numbers, it calls `after_size` whenever the ticks are those of the solutions up to the next size.
  bool run(FunctionRef<void()> after_size = [] {});

  [[nodiscard]] bool is_ticked(Word target) const { return ticks_[target - base_] != 0; }
  /// 1 or 0 for each target.
  [[nodiscard]] std::span<const std::uint8_t> ticks() const {
    return std::span(ticks_).first(ticks_.size() - 1);
  }
  std::size_t count_ticks();

 private:
  [[nodiscard]] bool is_done() const { return window_.first > window_.last; }
  [[nodiscard]] auto ticker();
  // These return whether to go on.
  bool list_and_tick(Mask mask);
  bool tick_with_rest(Mask mask);
  bool note_progress(std::size_t work);
  bool is_worth(std::size_t pairs);

  WordHand* hand_;
  Word base_;                             // the first target
  Window window_;                         // it starts at the first target that is not yet ticked
  std::pmr::vector<std::uint8_t> ticks_;  // one for each target, and a spare one for every other result
  std::size_t open_;                      // targets, when the ticks were last counted
};

/// What `WordHand::length_of` gives for each of the ascending `targets`, by a sweep where that is quicker.
/// The hand has up to six numbers.
std::pmr::vector<std::uint8_t> lengths_of(const Table& targets, WordHand& hand);

}  // namespace getting100::words
