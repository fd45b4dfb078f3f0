#include "core/search/narrowing.hpp"

#include <unordered_map>

#include "core/runtime/test_probe.hpp"

namespace getting100 {
namespace {

class Narrowing {
 public:
  Narrowing(int core_size, int ways, Budget& budget)
      : core_size_(core_size), ways_(ways), budget_(&budget), parts_(&budget) {}

  Part& of(Part& part) {
    return part.traits().size <= core_size_ ? part : parts_.try_emplace(&part, part, *this).first->second;
  }

 private:
  class NarrowPart final : public Part {
   public:
    NarrowPart(Part& full, Narrowing& owner)
        : Part(without_unary(full.traits()), *owner.budget_), full_(&full), owner_(&owner) {}

    void generate_splits(FunctionRef<bool(const Split&)> visit) override {
      int ways_left = owner_->ways_;
      full_->generate_splits([&](Split split) {
        split.operators = split.operators.where([&](Operator) { return ways_left-- > 0; });
        split.left = &owner_->of(*split.left);
        split.right = &owner_->of(*split.right);
        return visit(split) && ways_left > 0;
      });
    }
    void each_number(OnNumber visit) const override {
      if (full_->numbers() <= tuning::steps_per_inquiry) full_->each_number(visit);
    }

   private:
    static Traits without_unary(Traits traits) {
      traits.unary = {};
      return traits;
    }

    Part* full_;
    Narrowing* owner_;
  };

  int core_size_;
  int ways_;
  Budget* budget_;
  std::pmr::unordered_map<const Part*, NarrowPart> parts_;
};

/// Whether it is worth trying the part with only this many ways to split.
bool suits(Part& part, int ways) {
  const Part::Traits& traits = part.traits();
  if (traits.size < tuning::smallest_part_to_narrow) return false;
  // The third way is a product. Undoing it seldom gives a whole number, but always gives a fraction, so with
  // fractions the questions multiply at each link of a long chain.
  if (ways > 2 && !traits.domain.whole && traits.size > tuning::longest_chain_of_fractions) return false;
  int found = 0;
  part.generate_splits(
      [&](const Split& split) { return (found += static_cast<int>(split.operators.size())) <= ways; });
  return found > ways;
}

}  // namespace

void each_narrowing(Part& root, int largest_core, Budget& budget, FunctionRef<bool(Part&)> visit) {
  for (int core = tuning::smallest_core; core <= largest_core; ++core) {
    for (int ways = 2; ways <= 3 && suits(root, ways); ++ways) {
      note(Shortcut::narrowing);
      if (!visit(Narrowing(core, ways, budget).of(root))) return;
    }
  }
}

}  // namespace getting100
