#include "solve/combine/formulas.hpp"

#include <algorithm>

#include "core/runtime/scramble.hpp"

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
      items_(&meter.budget()),
      index_(0, {this}, {this}, &meter.budget()) {
  index_.max_load_factor(0.75F);
}

void Formulas::Draft::insert(Id item) {
  std::size_t at = size++;
  for (; at > 0 && room[at - 1] > item; --at) room[at] = room[at - 1];
  room[at] = item;
}

Formulas::Id Formulas::number(const Value& value, std::string_view numeral) {
  const auto [entry, is_new] = numbers_.emplace(numeral, static_cast<Id>(ids()));
  if (is_new) formulas_.push_back({value, 0, 0, Kind::number, false, false});
  return entry->second;
}

Formulas::Id Formulas::combine(Operator op, Id left, Id right) {
  if (op == Operator::power) return power_of(left, right);
  assert(obeys(op, regroups));
  Draft draft{facts(op).direct == Operator::plus ? Kind::sum : Kind::product};
  add(draft, left, false);
  add(draft, right, is_inverse(op));
  return finish(draft);
}

void Formulas::add(Draft& draft, Id id, bool inverted) const {
  const bool is_nested = formula(id).kind == draft.kind;
  if (draft.kind == Kind::sum) {
    if (!is_nested) return draft.insert(negated_if(inverted, id));
    for (const Id term : items_of(formula(id))) draft.insert(negated_if(inverted != is_flagged(id), term));
    return;
  }
  draft.negated = draft.negated != is_flagged(id);
  const Id flag = inverted ? 1 : 0;
  if (!is_nested) return draft.insert(unflagged(id) | flag);
  for (const Id factor : items_of(formula(id))) draft.insert(factor ^ flag);
}

Formulas::Id Formulas::finish(const Draft& draft) {
  constexpr std::size_t steps_per_formula = 32;
  meter_->spend(steps_per_formula);
  const Items items = draft.items();
  if (items.size() == 1 && (draft.kind == Kind::sum || !is_flagged(items[0])))
    return negated_if(draft.negated, items[0]);
  if (draft.kind == Kind::product) {
    const bool signless = std::ranges::any_of(items, [&](Id factor) { return formula(factor).signless; });
    return negated_if(draft.negated, store(Kind::product, items, signless));
  }
  Draft opposite{Kind::sum};
  for (const Id term : items) opposite.insert(negated_if(true, term));
  if (std::ranges::lexicographical_compare(opposite.items(), items))
    return store(Kind::sum, opposite.items(), false) ^ 1;
  return store(Kind::sum, items, std::ranges::equal(opposite.items(), items));
}

std::size_t Formulas::Hash::operator()(Id id) const {
  auto mixed = static_cast<std::uint64_t>(owner->formula(id).kind);
  for (const Id item : owner->items_of(owner->formula(id)))
    mixed = (std::rotl(mixed, 32) ^ item) * golden_ratio;
  return mixed >> 32;
}

bool Formulas::Same::operator()(Id one, Id other) const {
  const Formula& a = owner->formula(one);
  const Formula& b = owner->formula(other);
  return a.kind == b.kind && std::ranges::equal(owner->items_of(a), owner->items_of(b));
}

Formulas::Id Formulas::store(Kind kind, Items items, bool signless) {
  if (items_.size() > std::numeric_limits<Id>::max() / 2) throw std::bad_alloc();
  // The index holds only ids, so the formula is stored first, and taken back if it is not new.
  const auto id = static_cast<Id>(ids());
  Formula& made =
      formulas_.emplace_back(Formula{kind == Kind::sum ? 0 : 1, static_cast<std::uint32_t>(items_.size()),
                                     static_cast<std::uint8_t>(items.size()), kind, signless, false});
  items_.insert(items_.end(), items.begin(), items.end());
  if (const auto [known, is_new] = index_.insert(id); !is_new) {
    items_.resize(made.first_item);
    formulas_.pop_back();
    return *known;
  }
  made.reducible = std::ranges::any_of(items, [&](Id item) { return formula(item).reducible; });
  if (kind == Kind::power) {
    const auto value_of = [&](Id item) { return with_item(Kind::sum, 0, item); };
    made.value = power(value_of(items[0]), value_of(items[1]), limits::power_digits);
  } else {
    for (const Id item : items) made.value = with_item(kind, made.value, item);
    made.reducible =
        made.reducible || any_neutral_subset(kind, items, [](std::uint32_t, bool) { return true; });
  }
  return id;
}

Value Formulas::with_item(Kind kind, const Value& so_far, Id item) const {
  const Value& value = formula(item).value;
  if (kind == Kind::sum) return is_flagged(item) ? so_far - value : so_far + value;
  return is_flagged(item) ? so_far / value : so_far * value;
}

bool Formulas::any_neutral_subset(Kind kind, Items items, FunctionRef<bool(std::uint32_t, bool)> test) const {
  const std::uint32_t everything = (1U << items.size()) - 1;
  const auto extend = [&](const auto& self, std::size_t from, std::uint32_t subset,
                          const Value& so_far) -> bool {
    for (std::size_t i = from; i < items.size(); ++i) {
      if (i > from && items[i] == items[i - 1]) continue;
      meter_->spend(1 + so_far.heap_bytes());
      const std::uint32_t larger = subset | 1U << i;
      if (larger == everything) continue;
      const Value value = with_item(kind, so_far, items[i]);
      // Factors that give -1 give 1 with the signs placed another way.
      const bool is_neutral = kind == Kind::sum ? value.is_zero() : value == 1 || value == -1;
      if ((is_neutral && test(larger, value == -1)) || self(self, i + 1, larger, value)) return true;
    }
    return false;
  };
  return extend(extend, 0, 0, kind == Kind::sum ? 0 : 1);
}

bool Formulas::any_reduction(Id id, FunctionRef<bool(Id)> test) {
  if (!formula(id).reducible) return false;
  Draft whole{formula(id).kind, false, formula(id).size};
  std::ranges::copy(items_of(formula(id)), whole.room.begin());
  const Items items = whole.items();
  if (whole.kind == Kind::power) {
    const auto test_power = [&](Id base, Id exponent) {
      return test(negated_if(is_flagged(id), power_of(base, exponent)));
    };
    return any_reduction(items[0], [&](Id base) { return test_power(base, items[1]); }) ||
           any_reduction(items[1], [&](Id exponent) { return test_power(items[0], exponent); });
  }
  const auto without = [&](std::uint32_t subset) {
    Draft draft{whole.kind};
    for (std::size_t i = 0; i < items.size(); ++i) {
      if ((subset >> i & 1) == 0) draft.insert(items[i]);
    }
    return draft;
  };
  const auto test_rest = [&](std::uint32_t subset, bool negates) {
    return test(negated_if(negates != is_flagged(id), finish(without(subset))));
  };
  if (any_neutral_subset(whole.kind, items, test_rest)) return true;

  for (std::size_t i = 0; i < items.size(); ++i) {
    const auto test_in_place = [&](Id reduced) {
      Draft draft = without(1U << i);
      add(draft, reduced, is_flagged(items[i]));
      return test(negated_if(is_flagged(id), finish(draft)));
    };
    if (any_reduction(unflagged(items[i]), test_in_place)) return true;
  }
  return false;
}

}  // namespace getting100
