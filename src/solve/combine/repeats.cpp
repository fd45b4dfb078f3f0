#include "solve/combine/repeats.hpp"

#include <algorithm>

namespace getting100 {

Repeats::Repeats(const PartRules& rules, std::span<const Value> hand, Budget& budget)
    : rules_(&rules), budget_(&budget) {
  std::ranges::unique_copy(hand, std::back_inserter(numbers_));
}

Part& Repeats::part(std::size_t uses) {
  while (parts_.size() < uses) parts_.emplace_back(parts_.size() + 1, *this);
  return parts_[uses - 1];
}

Repeats::Uses::Uses(std::size_t count, Repeats& owner)
    : Part(owner.rules_->traits_for(std::vector(count, owner.numbers_.back())), *owner.budget_),
      count_(count),
      owner_(&owner) {}

void Repeats::Uses::generate_splits(FunctionRef<bool(const Split&)> visit) {
  for (std::size_t small = 1; small <= count_ / 2; ++small) {
    if (!owner_->rules_->offer_splits(owner_->part(count_ - small), owner_->part(small), visit)) return;
  }
}

std::uint64_t Repeats::Uses::numbers() const {
  const PartRules& rules = *owner_->rules_;
  const Value& highest = traits().domain.max_height();
  const bool are_too_long = !rules.numerals.points && highest.exists() && highest.text().size() < count_;
  if (count_ > 1 && (!rules.join || are_too_long)) return 0;
  std::uint64_t strings = 1;
  for (std::size_t i = 0; i < count_; ++i) strings = saturating_product(strings, owner_->numbers_.size());
  return strings;
}

void Repeats::Uses::each_number(OnNumber visit) const {
  const std::vector<Value>& choices = owner_->numbers_;
  const std::uint64_t strings = numbers();
  for (std::uint64_t which = 0; which < strings; ++which) {
    std::string digits;
    for (std::uint64_t rest = which, i = 0; i < count_; ++i, rest /= choices.size())
      digits += numeral_for(choices[rest % choices.size()]);
    owner_->rules_->each_number(digits, visit);
  }
}

void Repeats::Uses::drop_needless(Table& table, Meter& meter) const {
  if (!owner_->rules_->reuse || count_ == 1) return;
  // All smaller parts are sides of its splits, so they are tabled.
  const auto smaller = owner_->parts_.begin() + static_cast<std::ptrdiff_t>(count_ - 1);
  table = filtered(table, meter, [&](Table::Index i) {
    return std::none_of(owner_->parts_.begin(), smaller,
                        [&](const Part& part) { return part.table().contains(table[i]); });
  });
}

}  // namespace getting100
