// The usual parts of a hand. A selection is a sub-multiset of the numbers, and stands for every expression
// that uses all of them. {2, 5, 5} splits into {2, 5} and {5}, or into {5, 5} and {2}. A hand of n different
// numbers has 2^n selections, each made when it is first needed.
//
// A selection is known by its numbers alone, not by the puzzle they came from. So its table serves every
// later puzzle under the same rules (selection_cache.hpp).
#pragma once

#include <tsl/robin_map.h>

#include <deque>
#include <string>

#include "solve/combine/part_rules.hpp"

namespace getting100 {

class Selections {
 public:
  Selections(const PartRules& rules, Budget& budget)
      : rules_(&rules), budget_(&budget), numbers_(budget), parts_(&budget), index_(&budget) {}

  /// Whether the numbers of one more puzzle might not fit in a key.
  [[nodiscard]] bool is_full() const;

  /// Visits each distinct way to take `size` of the numbers, the smallest first, until `visit` returns false.
  void each(std::span<const Value> hand, std::size_t size, FunctionRef<bool(Part&)> visit);

 private:
  /// A multiset of numbers, in the order of a Hand, each as its index among the numbers seen so far.
  using Key = std::u16string_view;

  class Selection final : public Part {
   public:
    Selection(Key key, Selections& owner)
        : Part(owner.traits_of(key), *owner.budget_), key_(key, owner.budget_), owner_(&owner) {}

    [[nodiscard]] Key key() const { return key_; }

    void generate_splits(FunctionRef<bool(const Split&)> visit) override;
    void each_number(OnNumber visit) const override;
    [[nodiscard]] std::uint64_t numbers() const override;

   private:
    std::pmr::u16string key_;
    Selections* owner_;
  };

  struct Hash {
    std::size_t operator()(Key key) const;
  };

  Part& part_for(Key key);
  [[nodiscard]] Part::Traits traits_of(Key key) const;

  const PartRules* rules_;
  Budget* budget_;
  Table numbers_;
  std::pmr::deque<Selection> parts_;
  /// Each key is the part's own. The map stores hashes, so a look-up reads no part but the one that it finds.
  tsl::robin_map<Key, Part*, Hash, std::equal_to<>, std::pmr::polymorphic_allocator<>, true> index_;
};

/// How many selections `Selections::each` would visit.
std::uint64_t count_selections(std::span<const Value> hand, std::size_t size);

}  // namespace getting100
