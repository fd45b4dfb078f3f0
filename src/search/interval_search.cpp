#include "search/interval_search.hpp"

#include <algorithm>

#include "math/inverse.hpp"

namespace getting100 {
namespace {

using Wide = __int128_t;
using Words = std::pmr::vector<std::int64_t>;

struct Interval {
  Wide first;
  Wide last;
};

struct Sorted final : Table::View {
  static constexpr std::size_t slot = 2;

  Sorted(const Table& table, Meter& meter) : words(&meter.budget()) {
    words.reserve(table.size());
    for (const Value& value : table) words.push_back(value.numerator());
    std::ranges::sort(words, [&](std::int64_t a, std::int64_t b) {
      meter.spend(1);
      return a < b;
    });
  }

  Words words;
};

/// The divisor is positive.
std::int64_t floor_of(std::int64_t dividend, std::int64_t divisor) {
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

/// Where the other operand must lie for a result from `first` to `last`, with `known` on `side`.
Interval other_operands(Operator op, Side side, std::int64_t known, std::int64_t first, std::int64_t last) {
  if (op == Operator::plus) return {Wide{first} - known, Wide{last} - known};
  if (op == Operator::minus)
    return side == Side::left ? Interval{Wide{known} - last, Wide{known} - first}
                              : Interval{Wide{first} + known, Wide{last} + known};
  assert(known != 0 && obeys(op, regroups));
  if (known < 0) return other_operands(op, side, -known, -last, -first);
  if (op == Operator::times) return {-floor_of(-first, known), floor_of(last, known)};
  if (side == Side::right) return {Wide{first} * known, Wide{last} * known};
  if (known < first) return {0, -1};
  return first > 0 ? Interval{std::max<std::int64_t>(known / last, 1), known / first}
                   : Interval{-known, known};
}

Interval bounds_of(const Part& part) {
  const Domain& domain = part.traits().domain;
  const std::int64_t highest = domain.max_height().numerator();
  return {domain.nonnegative ? 0 : -highest, highest};
}

/// Those of the `known` operands that leave the other a chance to lie within its `bounds`. From zero up, they
/// are neighbours: as one grows, the other must shrink in a sum or product, and grow under `-` or `/`.
std::span<const std::int64_t> promising(std::span<const std::int64_t> known, Operator op, Side side,
                                        std::int64_t first, std::int64_t last, Interval bounds) {
  if (first <= 0 || known.empty() || known.front() < 0) return known;
  if (known.front() == 0 && facts(op).direct == Operator::times) known = known.subspan(1);
  const auto lies_beyond = [&](std::int64_t operand, bool above) {
    const Interval needed = other_operands(op, side, operand, first, last);
    return above ? needed.first > bounds.last : needed.last < bounds.first;
  };
  const auto begin =
      std::ranges::partition_point(known, [&](auto x) { return lies_beyond(x, !is_inverse(op)); });
  return {begin,
          std::partition_point(begin, known.end(), [&](auto x) { return !lies_beyond(x, is_inverse(op)); })};
}

/// Appends to `found`, perhaps with repeats. It is no deeper than a word has digits, or a hand numbers.
void collect(Part& part, Interval interval, Words& found, Meter& meter) {
  const Interval bounds = bounds_of(part);
  interval = {std::max(interval.first, bounds.first), std::min(interval.last, bounds.last)};
  if (interval.first > interval.last) return;
  const auto first = static_cast<std::int64_t>(interval.first);
  const auto last = static_cast<std::int64_t>(interval.last);
  if (part.table_within(part.steps_asked(), meter)) {
    const Words& words = part.table().view<Sorted>(meter).words;
    for (auto word = std::ranges::lower_bound(words, first); word != words.end() && *word <= last; ++word)
      found.push_back(*word);
    return;
  }

  const auto keep = [&](const Value& value) {
    return value.is_word() && value.numerator() >= first && value.numerator() <= last;
  };
  part.each_admitted_number(meter, [&](const Value& value, std::string_view) {
    if (keep(value)) found.push_back(value.numerator());
  });
  for (const Split& split : part.splits(meter)) {
    const Part& known = table_cheaper_side(split, meter);
    const Side side = &known == split.left ? Side::left : Side::right;
    Part& other = side == Side::left ? *split.right : *split.left;
    for (const Operator op : split.operators) {
      std::span<const std::int64_t> operands = known.table().view<Sorted>(meter).words;
      operands = promising(operands, op, side, first, last, bounds_of(other));
      meter.spend(tuning::lookups_per_store * (1 + operands.size()));
      part.add_steps_asked((4 + operands.size()) / 5);
      for (const std::int64_t operand : operands) {
        if (operand == 0 && facts(op).direct == Operator::times) {
          if (keep(0)) found.push_back(0);
          continue;
        }
        // The other operands go to the end of `found`, and the results take their place.
        const std::size_t start = found.size();
        collect(other, other_operands(op, side, operand, first, last), found, meter);
        meter.spend(found.size() - start);
        std::size_t end = start;
        for (std::size_t i = start; i < found.size(); ++i) {
          const Value value = side == Side::left ? apply(op, operand, found[i], part.arithmetic())
                                                 : apply(op, found[i], operand, part.arithmetic());
          if (keep(value)) found[end++] = value.numerator();
        }
        found.resize(end);
      }
    }
  }
}

}  // namespace

bool add_values_within(Part& root, std::int64_t first, std::int64_t last, Table& values, Meter& meter) {
  const Part::Traits& traits = root.traits();
  // A power has no bound on its height.
  if (traits.domain.whole && traits.domain.max_height().is_word() && traits.unary.empty() &&
      !traits.signless) {
    Words found(&meter.budget());
    collect(root, {first, last}, found, meter);
    for (const std::int64_t word : found) values.insert(word);
    return true;
  }
  if (!root.table_within(saturating_sum(root.steps_asked(), magnitude(last - first)), meter)) return false;
  const auto add = [&](const Value& value) {
    if (value.is_word() && value.numerator() >= first && value.numerator() <= last) values.insert(value);
  };
  for (const Value& value : root.table()) {
    meter.spend(1);
    add(value);
    if (traits.signless) add(-value);
  }
  return true;
}

}  // namespace getting100
