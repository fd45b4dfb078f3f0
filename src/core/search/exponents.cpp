#include "core/search/exponents.hpp"

#include <array>
#include <bit>
#include <vector>

#include "core/runtime/shortcuts.hpp"
#include "core/search/join_powers.hpp"

namespace getting100 {
namespace {

/// The bits of a value above and below the line. Everything divides 0, so that has more than any other.
struct Lengths {
  explicit Lengths(const Value& value)
      : above(value.is_zero()  ? unlimited
              : value.is_big() ? bits(value.numerator_limbs())
                               : std::bit_width(magnitude(value.numerator()))),
        below(value.is_big() ? bits(value.denominator_limbs())
                             : std::bit_width(magnitude(value.denominator()))) {}

  static std::uint64_t bits(std::span<const Limb> limbs) {
    return 64 * (limbs.size() - 1) + std::bit_width(limbs.back());
  }

  std::uint64_t above;
  std::uint64_t below;
};

/// Most results are fractions, and reducing them would take most of the time. A whole sum needs equal
/// denominators, and a whole product needs each to divide the other numerator.
bool may_be_whole(Operator op, Lengths a, Lengths b) {
  if (op == Operator::times) return a.below <= b.above && b.below <= a.above;
  if (op == Operator::divide) return a.above == unlimited || (a.below <= b.below && b.above <= a.above);
  return facts(op).direct != Operator::plus || a.below == b.below;
}

/// Whole values by their sign and parity.
class ExponentCounts {
 public:
  explicit ExponentCounts(const Table& wanted) : wanted_(&wanted) {}

  void add(const Value& value, const Value& count) {
    if (!value.is_whole() || wanted_->contains(value)) return;
    const Limb lowest = value.is_big() ? value.numerator_limbs()[0] : magnitude(value.numerator());
    Kind& kind = kinds_[value.is_zero() ? 4 : (value.is_negative() ? 2 : 0) + lowest % 2];
    if (kind.count.is_zero()) kind.example = value;
    kind.count = kind.count + count;
  }

  void each_kind(FunctionRef<void(const Value& example, const Value& count)> visit) const {
    for (const Kind& kind : kinds_) {
      if (!kind.count.is_zero()) visit(kind.example, kind.count);
    }
  }

 private:
  struct Kind {
    Value example;
    Value count;
  };

  const Table* wanted_;
  std::array<Kind, 5> kinds_;
};

ExponentCounts count_split(const Split& split, const Part& part, const Table& wanted, Meter& meter) {
  ExponentCounts counts(wanted);
  const Table& left = split.left->table();
  const Table& right = split.right->table();
  const auto add = [&](Table::Index i, Table::Index j, const Value& value) {
    counts.add(value, left.count(i) * right.count(j));
  };
  ArithmeticRules arithmetic = part.arithmetic();
  arithmetic.whole_only = true;
  for (const Operator op : split.operators) {
    if (op == Operator::power) {
      each_power(left, right, part, meter, add);
      continue;
    }
    for (Table::Index i = 0; i < left.size(); ++i) {
      meter.spend(right.size() * (left.weight() + right.weight() - 1));
      const Lengths own(left[i]);
      for (Table::Index j = 0; j < right.size(); ++j) {
        if (may_be_whole(op, own, Lengths(right[j]))) add(i, j, apply(op, left[i], right[j], arithmetic));
      }
    }
  }
  return counts;
}

}  // namespace

void count_other_exponents(Part& part, const Table& wanted, Table& found, Meter& meter) {
  note(Shortcut::exponents);
  const std::span<const Split> splits = part.splits(meter);
  std::uint64_t steps = 0;
  for (const Split& split : splits)
    steps = saturating_sum(steps, split.steps(split.left->table(), split.right->table()));
  std::vector<ExponentCounts> by_split(splits.size(), ExponentCounts(wanted));
  meter.budget().share_out(splits.size(), steps, meter, [&](std::size_t i, Meter& own) {
    by_split[i] = count_split(splits[i], part, wanted, own);
  });

  ExponentCounts all(wanted);
  part.each_admitted_number(meter, [&](const Value& number, std::string_view) { all.add(number, 1); });
  for (const ExponentCounts& counts : by_split)
    counts.each_kind([&](const Value& example, const Value& count) { all.add(example, count); });
  all.each_kind([&](const Value& example, const Value& count) { found.insert_counted(example, count); });
}

}  // namespace getting100
