#include "solve/combine/selection_cache.hpp"

#include <algorithm>

#include "core/runtime/test_probe.hpp"

namespace getting100 {

void HandParts::turn_to(std::span<const Value> numbers) {
  if (std::ranges::equal(numbers, numbers_)) return;
  repeats_.reset();
  chains_.reset();
  numbers_.assign(numbers.begin(), numbers.end());
}

void HandParts::each_root(std::span<const Value> numbers, std::size_t size, FunctionRef<bool(Part&)> visit) {
  if (rules_.reuse) {
    visit(with_repeats(numbers, size));
  } else if (rules_.is_one_chain) {
    note(Shortcut::chains);
    turn_to(numbers);
    visit((chains_ ? *chains_ : chains_.emplace(rules_, numbers, *budget_)).part(size));
  } else {
    selections_.each(numbers, size, visit);
  }
}

Part& HandParts::with_repeats(std::span<const Value> numbers, std::size_t size) {
  turn_to(numbers);
  return (repeats_ ? *repeats_ : repeats_.emplace(rules_, numbers, *budget_)).part(size);
}

HandParts& SelectionCache::under(const PartRules& rules) {
  const auto known = std::ranges::find(kept_, rules, &HandParts::rules);
  return known != kept_.end() ? *known : kept_.emplace_back(rules, *budget_);
}

}  // namespace getting100
