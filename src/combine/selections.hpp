// Selections of numbers as parts for the search. A part is known by its numbers alone, not by the
// puzzle they came from, so its table serves every later puzzle under the same rules.
#pragma once

#include <deque>
#include <string>

#include "search/part.hpp"

namespace getting100 {

/// The rules that decide which values a selection has.
struct StepRules {
  OperatorSet operators;
  bool whole;
  bool nonnegative;
  bool use_all;

  bool operator==(const StepRules&) const = default;
};

class Selections {
 public:
  /// A multiset of numbers, ascending, each as its index among the numbers seen so far.
  using Key = std::u16string_view;

  Selections(StepRules rules, Budget& budget)
      : rules_(rules), budget_(&budget), numbers_(budget), parts_(&budget), codes_(budget) {}

  [[nodiscard]] const StepRules& rules() const { return rules_; }
  /// Whether the numbers of one more puzzle might not fit in a key.
  [[nodiscard]] bool is_full() const;

  std::u16string key_for(std::span<const Value> ascending);
  Part& part_for(Key key);

  /// Visits each distinct way to take `size` of the numbers, the smallest first, until `visit` returns false.
  static bool each_choice(Key key, std::size_t size, FunctionRef<bool(Key taken, Key rest)> visit);

 private:
  class Selection final : public Part {
   public:
    Selection(Key key, Selections& owner)
        : Part(owner.traits_of(key), *owner.budget_), key_(key, owner.budget_), owner_(&owner) {}

    [[nodiscard]] Key key() const { return key_; }

    void generate_splits(FunctionRef<bool(const Split&)> visit) override;
    [[nodiscard]] Value number() const override {
      return key_.size() == 1 ? owner_->numbers_[key_[0]] : Value::undefined();
    }

   private:
    std::pmr::u16string key_;
    Selections* owner_;
  };

  [[nodiscard]] Part::Traits traits_of(Key key) const;

  StepRules rules_;
  Budget* budget_;
  Table numbers_;
  std::pmr::deque<Selection> parts_;
  Table codes_;  // a hash of each part's key, at the same index
};

}  // namespace getting100
