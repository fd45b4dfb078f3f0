// Every value, for numbers in any order.
#include "solve/every_value.hpp"

#include "solve/combine/combine_search.hpp"

namespace getting100 {

void CombineSearch::add_values(Table& values) {
  HandParts& parts = cache_->under(PartRules(*hand_));
  for (std::size_t size = fewest(); size <= most(); ++size) {
    parts.each_root(hand_->numbers, size, [&](Part& root) {
      each_value_of(root, meter_, [&](const Value& value) {
        // A chain is searched with fractions even where the rules have none.
        if (hand_->fractions || value.is_whole()) values.insert(value);
      });
      return true;
    });
  }
}

bool CombineSearch::each_root(FunctionRef<bool(Part&)> visit) {
  HandParts& parts = cache_->under(PartRules(*hand_));
  if (!hand_->fractions && !parts.rules().whole) return false;  // such a chain has other values too
  bool goes_on = true;
  for (std::size_t size = fewest(); size <= most() && goes_on; ++size) {
    parts.each_root(hand_->numbers, size, [&](Part& root) {
      meter_.spend(tuning::steps_per_inquiry);
      return goes_on = visit(root);
    });
  }
  return true;
}

}  // namespace getting100
