#include "solve/combine/chains.hpp"

namespace getting100 {

void Chains::Chain::generate_splits(FunctionRef<bool(const Split&)> visit) {
  // One split for each choice of the last number. `offer_splits` offers both orders, so the last number may
  // also be the one that the others are subtracted from, or divided into.
  for (std::size_t link = last_; size_ > 1 && link-- > first_ + size_ - 1;) {
    if (is_repeat(link)) continue;
    Part& others = owner_->part_for(first_, link, size_ - 1);
    if (!owner_->rules_->offer_splits(others, owner_->part_for(link, link + 1, 1), visit)) return;
  }
}

void Chains::Chain::each_number(OnNumber visit) const {
  for (std::size_t i = first_; i < last_ && size_ == 1; ++i) {
    if (!is_repeat(i)) visit(owner_->numbers_[i], numeral_for(owner_->numbers_[i]));
  }
}

}  // namespace getting100
