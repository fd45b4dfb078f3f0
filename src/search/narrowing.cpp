#include "search/narrowing.hpp"

namespace getting100 {

Part& Narrowing::of(Part& part) {
  return part.traits().size <= core_size_ ? part : parts_.try_emplace(&part, part, *this).first->second;
}

void Narrowing::NarrowPart::generate_splits(FunctionRef<bool(const Split&)> visit) {
  int ways_left = 2;
  full_->generate_splits([&](const Split& split) {
    const OperatorSet kept = split.operators.where([&](Operator) { return ways_left-- > 0; });
    return visit({&owner_->of(*split.left), &owner_->of(*split.right), kept}) && ways_left > 0;
  });
}

}  // namespace getting100
