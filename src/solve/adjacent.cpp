#include "solve/adjacent.hpp"

#include <algorithm>

#include "core/math/inverse.hpp"
#include "solve/every_value.hpp"
#include "solve/tuning.hpp"

namespace getting100 {

void Adjacent::add(const Value& value) {
  if (!value.exists() || value == point) return;
  // Going up from the point, what lies below it comes last.
  const auto is_below = [&](const Value& other) { return point.exists() && other < point; };
  const auto comes_sooner = [&](const Value& a, const Value& b) {
    return is_below(a) == is_below(b) ? a < b : is_below(b);
  };
  if (!after.exists() || comes_sooner(value, after)) after = value;
  if (!before.exists() || comes_sooner(before, value)) before = value;
}

const Value& Adjacent::nearest() const {
  return !before.exists() || absolute(before - point) <= absolute(after - point) ? before : after;
}

bool has_basic_steps(Part& part, Meter& meter) {
  return part.traits().unary.empty() && part.traits().surds == 0 &&
         std::ranges::all_of(part.splits(meter), [](const Split& split) {
           return (split.operators | four_operators) == four_operators;
         });
}

/// If the domain forbids the result of the nearest operand, the next operand would be needed, and is not
/// known.
bool AdjacentSearch::can_ask_sides(Part& part) {
  const Part::Traits& traits = part.traits();
  return traits.size <= tuning::largest_part_to_ask_for_adjacent && !traits.signless &&
         has_basic_steps(part, *meter_) && std::ranges::all_of(part.splits(*meter_), [&](const Split& split) {
           return (!traits.domain.whole || split.operators.all_obey(keeps_whole)) &&
                  (!traits.domain.nonnegative || split.operators.all_obey(keeps_nonnegative));
         });
}

Adjacent AdjacentSearch::around(Part& part, const Value& point) {
  const auto [place, is_new] = entries_.try_emplace(&part, meter_->budget());
  Entry& entry = place->second;
  std::optional<Adjacent>& kept = point.exists() ? entry.at_zero : entry.at_infinity;
  const bool recurs = !point.exists() || point.is_zero();
  if (recurs && kept) return *kept;

  Adjacent found{point};
  const std::uint64_t lookups_before = lookups_;
  if (is_new && !can_ask_sides(part)) part.table_within(unlimited, *meter_);
  if (part.table_within(entry.lookups, *meter_)) {
    look_up(part, entry, found);
  } else {
    part.each_admitted_number(*meter_, [&](const Value& value, std::string_view) { found.add(value); });
    for (const Split& split : part.splits(*meter_)) ask_sides(split, found);
  }
  entry.lookups += lookups_ - lookups_before;
  if (recurs) kept = found;
  return found;
}

void AdjacentSearch::look_up(Part& part, Entry& entry, Adjacent& found) {
  ++lookups_;
  // Sorting pays only from the second question on. A part with surds, or a signless one, is only asked as a
  // root.
  if (entry.lookups == 0 || part.traits().surds != 0 || part.traits().signless)
    return each_value_of(part, *meter_, [&](const Value& value) { found.add(value); });
  std::pmr::vector<const Value*>& values = entry.ascending;
  if (part.table().empty()) return;
  const std::size_t steps_each = part.table().weight();
  const auto is_less = [&](const Value* a, const Value* b) {
    meter_->spend(steps_each);
    return *a < *b;
  };
  if (values.empty()) {
    values.reserve(part.table().size());
    for (const Value& value : part.table()) values.push_back(&value);
    std::ranges::sort(values, is_less);
  }
  const auto above =
      found.point.exists() ? std::ranges::upper_bound(values, &found.point, is_less) : values.end();
  auto below = above;
  if (below != values.begin() && **(below - 1) == found.point) --below;
  found.add(above == values.end() ? *values.front() : **above);
  found.add(below == values.begin() ? *values.back() : **(below - 1));
}

void AdjacentSearch::ask_sides(const Split& split, Adjacent& found) {
  Part& tabled = table_cheaper_side(split, *meter_);
  const Side side = &tabled == split.left ? Side::left : Side::right;
  Part& other = side == Side::left ? *split.right : *split.left;
  for (const Operator op : split.operators) {
    const bool asks_for_divisor = op == Operator::divide && side == Side::left;
    for (const Value& known : tabled.table()) {
      meter_->spend(tuning::lookups_per_store + known.heap_bytes());
      const auto add_results = [&](const Adjacent& operands) {
        for (const Value* x : {&operands.before, &operands.after})
          found.add(side == Side::left ? apply(op, known, *x, {}) : apply(op, *x, known, {}));
      };
      // With a known 0, the point is infinity, and any operand gives the product or quotient.
      const bool is_pole = asks_for_divisor && !found.point.exists();
      const Adjacent operands = around(other, is_pole ? 0 : other_operand(op, side, known, found.point, {}));
      add_results(operands);
      // A divisor of 0 gives no value, so the one beyond it counts.
      if (asks_for_divisor && (operands.before.is_zero() || operands.after.is_zero()))
        add_results(around(other, 0));
    }
  }
}

void add_adjacent_values(PuzzleSearch& search, Adjacent& found, Meter& meter,
                         FunctionRef<bool(Part&)> worth_asking) {
  AdjacentSearch parts(meter);
  const bool has_roots = search.each_root([&](Part& root) {
    if (!worth_asking(root)) return true;
    const Adjacent own = parts.around(root, found.point);
    found.add(own.before);
    found.add(own.after);
    return true;
  });
  if (has_roots) return;
  Table values(meter.budget());
  search.add_values(values);
  for (const Value& value : values) found.add(value);
}

}  // namespace getting100
