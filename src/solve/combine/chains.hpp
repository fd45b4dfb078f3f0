// With only `+ -`, or only `* /`, a formula is one chain, and the order of its links does not matter.
// So the numbers are taken in the order of the hand, and one part stands for any so many of the first so
// many: 20 numbers have 400 parts, where they have a million selections.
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
    /// Of equal numbers, the last stands for all.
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
