// A large puzzle usually has countless solutions, and a full search would drown before it met one.
// A narrowed part keeps only its first ways to split, down to a small core that keeps all of them.
// Two ways give `core ± a ± b ...`, and three reach larger targets, as `(core * a ± b) * c ...`.
// Its expressions are all real, so what it finds is right; what it does not find proves nothing.
#pragma once

#include <unordered_map>

#include "search/part.hpp"

namespace getting100 {

class Narrowing {
 public:
  Narrowing(int core_size, int ways, Budget& budget)
      : core_size_(core_size), ways_(ways), budget_(&budget), parts_(&budget) {}

  /// Whether keeping so many ways is worth a try.
  static bool suits(Part& part, int ways);

  Part& of(Part& part);

 private:
  class NarrowPart final : public Part {
   public:
    NarrowPart(Part& full, Narrowing& owner)
        : Part(full.traits(), *owner.budget_), full_(&full), owner_(&owner) {}

    void generate_splits(FunctionRef<bool(const Split&)> visit) override;
    [[nodiscard]] Value number() const override { return full_->number(); }
    [[nodiscard]] std::string_view number_text() const override { return full_->number_text(); }

   private:
    Part* full_;
    Narrowing* owner_;
  };

  int core_size_;
  int ways_;
  Budget* budget_;
  std::pmr::unordered_map<const Part*, NarrowPart> parts_;
};

}  // namespace getting100
