#include "combine/formulas.hpp"

#include <algorithm>

#include "getting100/limits.hpp"

namespace getting100 {
namespace {

bool is_flagged(Formulas::Id id) {
  return id % 2 == 1;
}

Formulas::Id unflagged(Formulas::Id id) {
  return id & ~1U;
}

}  // namespace

Formulas::Formulas(Meter& meter)
    : meter_(&meter),
      formulas_(&meter.budget()),
      numbers_(&meter.budget()),
      sums_(&meter.budget()),
      products_(&meter.budget()),
      powers_(&meter.budget()) {}

Formulas::Id Formulas::number(const Value& value, std::string_view numeral) {
  const auto [entry, is_new] = numbers_.emplace(numeral, static_cast<Id>(2 * formulas_.size()));
  if (is_new) formulas_.push_back({Kind::number, false, false, value, {}});
  return entry->second;
}

Formulas::Id Formulas::combine(Operator op, Id left, Id right) {
  if (op == Operator::power) return power_of(left, right);
  assert(obeys(op, regroups));
  Draft draft{facts(op).direct == Operator::plus ? Kind::sum : Kind::product};
  add(draft, left, false);
  add(draft, right, is_inverse(op));
  return finish(std::move(draft));
}

void Formulas::add(Draft& draft, Id id, bool inverted) const {
  const bool is_nested = formula(id).kind == draft.kind;
  if (draft.kind == Kind::sum) {
    if (!is_nested) return draft.items.push_back(negated_if(inverted, id));
    for (const Id term : formula(id).items)
      draft.items.push_back(negated_if(inverted != is_flagged(id), term));
    return;
  }
  draft.negated = draft.negated != is_flagged(id);
  const Id flag = inverted ? 1 : 0;
  if (!is_nested) return draft.items.push_back(unflagged(id) | flag);
  for (const Id factor : formula(id).items) draft.items.push_back(factor ^ flag);
}

Formulas::Id Formulas::finish(Draft draft) {
  constexpr std::size_t steps_per_formula = 32;
  meter_->spend(steps_per_formula);
  std::u32string& items = draft.items;
  if (items.size() == 1 && (draft.kind == Kind::sum || !is_flagged(items[0])))
    return negated_if(draft.negated, items[0]);
  std::ranges::sort(items);
  if (draft.kind == Kind::product) {
    const bool signless = std::ranges::any_of(items, [&](Id factor) { return formula(factor).signless; });
    return negated_if(draft.negated, store(Kind::product, items, signless));
  }
  std::u32string opposite = items;
  for (char32_t& term : opposite) term = negated_if(true, term);
  std::ranges::sort(opposite);
  return negated_if(opposite < items, store(Kind::sum, std::min(items, opposite), opposite == items));
}

Formulas::Id Formulas::store(Kind kind, std::u32string_view items, bool signless) {
  Index& index = kind == Kind::sum ? sums_ : kind == Kind::product ? products_ : powers_;
  if (const auto known = index.find(items); known != index.end()) return known->second;
  if (formulas_.size() > std::numeric_limits<Id>::max() / 2) throw std::bad_alloc();
  const auto id = static_cast<Id>(2 * formulas_.size());
  Formula made{kind, signless, false, kind == Kind::sum ? 0 : 1, index.emplace(items, id).first->first};
  made.reducible = std::ranges::any_of(items, [&](Id item) { return formula(item).reducible; });
  if (kind == Kind::power) {
    const auto value_of = [&](Id item) { return with_item(Kind::sum, 0, item); };
    made.value = power(value_of(items[0]), value_of(items[1]), limits::power_digits);
  } else {
    for (const Id item : items) made.value = with_item(kind, made.value, item);
    made.reducible = made.reducible || any_neutral_subset(made, [](std::uint32_t, bool) { return true; });
  }
  formulas_.push_back(std::move(made));
  return id;
}

Value Formulas::with_item(Kind kind, const Value& so_far, Id item) const {
  const Value& value = formula(item).value;
  if (kind == Kind::sum) return is_flagged(item) ? so_far - value : so_far + value;
  return is_flagged(item) ? so_far / value : so_far * value;
}

bool Formulas::any_neutral_subset(const Formula& whole, FunctionRef<bool(std::uint32_t, bool)> test) const {
  const std::uint32_t everything = (1U << whole.items.size()) - 1;
  const auto extend = [&](const auto& self, std::size_t from, std::uint32_t subset,
                          const Value& so_far) -> bool {
    for (std::size_t i = from; i < whole.items.size(); ++i) {
      if (i > from && whole.items[i] == whole.items[i - 1]) continue;
      meter_->spend(1 + so_far.heap_bytes());
      const std::uint32_t larger = subset | 1U << i;
      if (larger == everything) continue;
      const Value value = with_item(whole.kind, so_far, whole.items[i]);
      // Factors that give -1 give 1 with the signs placed another way.
      const bool is_neutral = whole.kind == Kind::sum ? value.is_zero() : value == 1 || value == -1;
      if ((is_neutral && test(larger, value == -1)) || self(self, i + 1, larger, value)) return true;
    }
    return false;
  };
  return extend(extend, 0, 0, whole.kind == Kind::sum ? 0 : 1);
}

bool Formulas::any_reduction(Id id, FunctionRef<bool(Id)> test) {
  if (!formula(id).reducible) return false;
  const Formula whole = formula(id);  // a copy: storing more formulas moves it
  if (whole.kind == Kind::power) {
    const auto test_power = [&](Id base, Id exponent) {
      return test(negated_if(is_flagged(id), power_of(base, exponent)));
    };
    return any_reduction(whole.items[0], [&](Id base) { return test_power(base, whole.items[1]); }) ||
           any_reduction(whole.items[1], [&](Id exponent) { return test_power(whole.items[0], exponent); });
  }
  const auto without = [&](std::uint32_t subset) {
    Draft draft{whole.kind};
    for (std::size_t i = 0; i < whole.items.size(); ++i) {
      if ((subset >> i & 1) == 0) draft.items.push_back(whole.items[i]);
    }
    return draft;
  };
  const auto test_rest = [&](std::uint32_t subset, bool negates) {
    return test(negated_if(negates != is_flagged(id), finish(without(subset))));
  };
  if (any_neutral_subset(whole, test_rest)) return true;

  for (std::size_t i = 0; i < whole.items.size(); ++i) {
    const auto test_in_place = [&](Id reduced) {
      Draft draft = without(1U << i);
      add(draft, reduced, is_flagged(whole.items[i]));
      return test(negated_if(is_flagged(id), finish(std::move(draft))));
    };
    if (any_reduction(unflagged(whole.items[i]), test_in_place)) return true;
  }
  return false;
}

}  // namespace getting100
