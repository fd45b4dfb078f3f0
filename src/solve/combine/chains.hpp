// The parts of a hand whose operators are only `+ -`, or only `* /`. They take the place of selections.hpp.
//
// Every formula is then one chain, a single sum or product, and the order of its links does not change its
// value. So the search needs to build each chain in one order only, that of the hand. A part stands for all
// chains of `size` numbers from among the first `last` numbers, and splits into its last number and a shorter
// chain. For 1 2 5 with `+`, the chains of two numbers are "one of {1, 2}, then 5" and "one of {1}, then 2".
//
// This is the dynamic programming for subset sums. 20 numbers have about 400 such parts, where they have a
// million selections.
#pragma once

#include <map>

#include "solve/combine/part_rules.hpp"

namespace getting100 {

class Chains {
 public:
  Chains(const PartRules& rules, std::span<const Value> hand, Budget& budget)
      : rules_(&rules), budget_(&budget), numbers_(hand.begin(), hand.end()) {}

  /// The chains of any `size` of the numbers.
  Part& part(std::size_t size) { return part_for(0, numbers_.size(), size); }

 private:
  /// The chains of `size` of the numbers from `first` up to `last`.
  class Chain final : public Part {
   public:
    Chain(std::size_t first, std::size_t last, std::size_t size, Chains& owner)
        : Part(owner.rules_->traits_for(std::span(owner.numbers_).subspan(last - size, size)),
               *owner.budget_),
          first_(first),
          last_(last),
          size_(size),
          owner_(&owner) {}

    void generate_splits(FunctionRef<bool(const Split&)> visit) override;
    void each_number(OnNumber visit) const override;

   private:
    /// Whether the next number is equal. Of equal numbers only the last is tried, so that no chain comes
    /// twice.
    [[nodiscard]] bool is_repeat(std::size_t i) const {
      return i + 1 < last_ && owner_->numbers_[i] == owner_->numbers_[i + 1];
    }

    std::size_t first_;
    std::size_t last_;
    std::size_t size_;
    Chains* owner_;
  };

  Part& part_for(std::size_t first, std::size_t last, std::size_t size) {
    return parts_.try_emplace({first, last, size}, first, last, size, *this).first->second;
  }

  const PartRules* rules_;
  Budget* budget_;
  std::vector<Value> numbers_;
  std::map<std::array<std::size_t, 3>, Chain> parts_;
};

}  // namespace getting100
