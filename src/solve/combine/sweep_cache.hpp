// The selections that sweeps have met. One is known by its numbers alone, so its values serve
// every later puzzle under the same rules.
#pragma once

#include <tsl/robin_map.h>

#include <vector>

#include "core/runtime/budget.hpp"
#include "core/runtime/scramble.hpp"
#include "solve/combine/sweep_values.hpp"

namespace getting100::sweep {

struct Split {
  const Values* large;
  const Values* small;
};

/// After an exception it must be dropped.
class Cache {
 public:
  Cache(OperatorSet operators, bool use_all, Budget& budget)
      : operators_(operators),
        use_all_(use_all),
        arena_(&budget),
        selections_(&budget),
        listed_(&budget),
        seen_(&budget) {}

  [[nodiscard]] bool serves(OperatorSet operators, bool use_all) const {
    return operators == operators_ && use_all == use_all_;
  }

  /// The selection of `rest`, or null for none, and a number that is no smaller than any of them.
  Values& selection(const Values* rest, Word number);

  /// Works out a selection's values from its splits, which have `pairs` pairs of values in all.
  void list(Values& values, std::span<const Split> splits, std::size_t pairs, Meter& meter);

 private:
  using Key = std::pair<const Values*, Word>;
  struct Hash {
    Word operator()(const Key& key) const {
      return scrambled(std::bit_cast<Word>(key.first) ^ std::rotl(key.second, 48)) >> 32;
    }
  };

  OperatorSet operators_;
  bool use_all_;
  std::pmr::monotonic_buffer_resource arena_;
  tsl::robin_map<Key, Values*, Hash, std::equal_to<>, std::pmr::polymorphic_allocator<>> selections_;
  std::pmr::vector<Word> listed_;  // room for one selection's values
  std::pmr::vector<Word> seen_;
};

}  // namespace getting100::sweep
