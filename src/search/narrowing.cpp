#include "search/narrowing.hpp"

namespace getting100 {
namespace {

constexpr int ways_kept = 2;

}  // namespace

bool Narrowing::suits(Part& part) {
  if (part.traits().size < tuning::smallest_part_to_narrow) return false;
  unsigned ways = 0;
  part.generate_splits([&](const Split& split) { return (ways += split.operators.size()) <= ways_kept; });
  return ways > ways_kept;
}

Part& Narrowing::of(Part& part) {
  return part.traits().size <= core_size_ ? part : parts_.try_emplace(&part, part, *this).first->second;
}

void Narrowing::NarrowPart::generate_splits(FunctionRef<bool(const Split&)> visit) {
  int ways_left = ways_kept;
  full_->generate_splits([&](const Split& split) {
    const OperatorSet kept = split.operators.where([&](Operator) { return ways_left-- > 0; });
    return visit({&owner_->of(*split.left), &owner_->of(*split.right), kept}) && ways_left > 0;
  });
}

}  // namespace getting100
