// The simplest of the shortest solutions, for the engine on words. It is dynamic programming: the formula for
// a value of a selection is the least awkward (core/search/awkwardness.hpp) of the last steps to that value,
// each with the simplest formulas for its operands. A table keeps the formulas that were worked out for its
// values, so later targets and later hands find them ready.
//
// The last steps to one target are found backwards (word_hand.hpp). Those to many targets are found forwards,
// in one pass over the pairs of values (forward_steps.hpp). Both find the same steps, and the order among
// formulas has no ties, so a target gets the same answer alone and in a range.
#pragma once

#include <memory_resource>
#include <vector>

#include "core/search/table.hpp"
#include "solve/combine/words/formula.hpp"
#include "solve/combine/words/forward_steps.hpp"
#include "solve/combine/words/word_hand.hpp"

namespace getting100::words {

/// The formulas that it returns last as long as it does.
class SimplestFormulas {
 public:
  explicit SimplestFormulas(WordHand& hand)
      : hand_(&hand), arena_(&hand.meter().budget()), hits_(&hand.meter().budget()) {}

  /// The formula does not exist if there is no solution.
  Formula solve(Word target);
  /// The same for each of `targets`, which are natural numbers, in their order.
  std::span<const Formula> solve(const Table& targets);

 private:
  class Goals;
  /// A step, found forwards, whose result may be wanted.
  struct Hit {
    Word result;
    WordTable::Index x_place;
    std::uint16_t y_place;
    Operation operation;
  };

  // Backwards, for one value.
  void improve(Formula& best, Mask mask);
  void try_last_steps(Formula& best, Mask mask);
  const Formula* find(Mask mask, Word value);
  const Formula& kept(Mask mask, WordTable& table, WordTable::Index place) {
    const Formula* const known = table.simplest != nullptr ? table.simplest[place] : nullptr;
    return known != nullptr ? *known : keep(mask, table, place);
  }
  const Formula& keep(Mask mask, WordTable& table, WordTable::Index place);

  // Forwards, for many.
  void improve(Goals& goals, Mask mask);
  void try_split(Goals& goals, Halves halves);
  void try_split_without_index(Goals& goals, Halves halves);
  std::span<const Hit> find_hits(const Goals& goals, Halves halves);
  void consider(Formula& best, Operation operation, const Formula& x, const Formula& y) const;

  WordHand* hand_;
  std::pmr::monotonic_buffer_resource arena_;  // of the formulas that no table keeps
  std::pmr::vector<Hit> hits_;
};

}  // namespace getting100::words
