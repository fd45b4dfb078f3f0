#include "search/narrowing.hpp"

namespace getting100 {

bool Narrowing::suits(Part& part, int ways) {
  const Part::Traits& traits = part.traits();
  if (traits.size < tuning::smallest_part_to_narrow) return false;
  // Undoing a product seldom gives a whole number, but always gives a fraction to ask about.
  if (ways > 2 && !traits.domain.whole && traits.size > tuning::longest_chain_of_fractions) return false;
  int found = 0;
  part.generate_splits(
      [&](const Split& split) { return (found += static_cast<int>(split.operators.size())) <= ways; });
  return found > ways;
}

Part& Narrowing::of(Part& part) {
  return part.traits().size <= core_size_ ? part : parts_.try_emplace(&part, part, *this).first->second;
}

void Narrowing::NarrowPart::generate_splits(FunctionRef<bool(const Split&)> visit) {
  int ways_left = owner_->ways_;
  full_->generate_splits([&](const Split& split) {
    const OperatorSet kept = split.operators.where([&](Operator) { return ways_left-- > 0; });
    return visit({&owner_->of(*split.left), &owner_->of(*split.right), kept}) && ways_left > 0;
  });
}

}  // namespace getting100
