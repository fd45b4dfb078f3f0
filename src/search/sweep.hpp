// The fast path for proving a long range of targets. Where a part's values are all natural numbers
// that fit a word, the pairs from each split that could land in the range are simply worked out,
// and tick off their results. The inner loops have no table, no overflow check and no branch.
#pragma once

#include <vector>

#include "search/part.hpp"

namespace getting100 {

class Sweep {
 public:
  /// Whether the targets are consecutive natural numbers that fit a word, in order.
  static bool suits(const Table& targets);

  Sweep(const Table& targets, Meter& meter);

  /// Ticks off the values of `root`, unless they are of another kind or cost more than `allowance` steps.
  bool try_part(Part& root, std::uint64_t allowance);

  [[nodiscard]] bool is_ticked(Table::Index target) const { return ticks_[target] != 0; }

 private:
  bool can_afford(Part& part, std::uint64_t allowance);
  void list_values(Part& part);

  Meter* meter_;
  std::pmr::vector<Naturals::Word> listed_;  // room for one part's values
  Naturals::Word first_;
  Naturals::Word last_;
  std::vector<std::uint8_t> ticks_;  // one for each target, and a spare one for every other result
};

}  // namespace getting100
