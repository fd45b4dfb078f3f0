// The targets of `all`, for numbers in any order.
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

}  // namespace getting100
