// Presents the runs of the digits' grammar (grammar.hpp) as the Parts that the shared search works on
// (core/search/part.hpp). Each part is made when the search first reaches it and is then memoised, so equal
// runs share one table of values.
#pragma once

#include <unordered_map>

#include "solve/digits/grammar.hpp"

namespace getting100 {

class RunParts {
 public:
  RunParts(const Grammar& grammar, bool counted, Budget& budget)
      : grammar_(grammar), counted_(counted), budget_(&budget), parts_(&budget) {}

  /// The part for `Grammar::root`, or null.
  Part* root(int operators = 0, bool allows_leading_minus = true);

 private:
  class RunPart final : public Part {
   public:
    RunPart(const DigitRun& run, RunParts& owner)
        : Part(owner.traits_of(run), *owner.budget_), run_(run), owner_(&owner) {}

    void generate_splits(FunctionRef<bool(const Split&)> visit) override;
    void each_number(OnNumber visit) const override;

   private:
    DigitRun run_;
    RunParts* owner_;
  };

  struct RunHash {
    std::size_t operator()(const DigitRun& run) const;
  };

  Part& part_for(const DigitRun& run) { return parts_.try_emplace(run, run, *this).first->second; }
  [[nodiscard]] Part::Traits traits_of(const DigitRun& run) const;

  Grammar grammar_;
  bool counted_;
  Budget* budget_;
  std::pmr::unordered_map<DigitRun, RunPart, RunHash> parts_;
};

}  // namespace getting100
