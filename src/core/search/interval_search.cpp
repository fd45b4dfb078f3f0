#include "core/search/interval_search.hpp"

#include <algorithm>

#include "core/math/inverse.hpp"
#include "core/runtime/test_probe.hpp"

namespace getting100 {
namespace {

using Wide = __int128_t;
using Words = std::pmr::vector<std::int64_t>;

struct Interval {
  Wide first;
  Wide last;
};

struct Sorted final : Table::View {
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

/// Rounds the quotient down. The divisor is positive.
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

/// Those of the sorted `known` operands for which the other operand could lie within its `bounds`. Among
/// natural numbers they form one run, which two binary searches find: as the known operand grows, the other
/// must shrink in a sum or product, and grow in a difference or quotient.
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

/// A part, and the interval that is asked of it.
class IntervalInquiry {
 public:
  /// Appends the part's values in the interval to `found`, perhaps with repeats. The recursion is shallow: a
  /// part whose values all fit in a word has few digits, and a hand has few numbers.
  static void collect(Part& part, Interval interval, Words& found, Meter& meter) {
    const Interval bounds = bounds_of(part);
    interval = {std::max(interval.first, bounds.first), std::min(interval.last, bounds.last)};
    if (interval.first <= interval.last) IntervalInquiry(part, interval, found, meter).answer();
  }

 private:
  IntervalInquiry(Part& part, Interval interval, Words& found, Meter& meter)
      : part_(&part),
        first_(static_cast<std::int64_t>(interval.first)),
        last_(static_cast<std::int64_t>(interval.last)),
        found_(&found),
        meter_(&meter) {}

  [[nodiscard]] bool is_within(const Value& value) const {
    return value.is_word() && value.numerator() >= first_ && value.numerator() <= last_;
  }

  void answer() {
    if (part_->table_within(part_->steps_asked(), *meter_)) {
      const Words& words = part_->table().view<Sorted>(*meter_).words;
      for (auto word = std::ranges::lower_bound(words, first_); word != words.end() && *word <= last_; ++word)
        found_->push_back(*word);
      return;
    }
    part_->each_admitted_number(*meter_, [&](const Value& value, std::string_view) {
      if (is_within(value)) found_->push_back(value.numerator());
    });
    for (const Split& split : part_->splits(*meter_)) {
      const Part& known = table_cheaper_side(split, *meter_);
      const Side side = &known == split.left ? Side::left : Side::right;
      Part& other = side == Side::left ? *split.right : *split.left;
      const Words& words = known.table().view<Sorted>(*meter_).words;
      for (const Operator op : split.operators) {
        const auto operands = promising(words, op, side, first_, last_, bounds_of(other));
        meter_->spend(tuning::lookups_per_store * (1 + operands.size()));
        // A table has to be sorted too, so it takes several questions to pay for one of its steps.
        part_->add_steps_asked((operands.size() + 4) / 5);
        for (const std::int64_t operand : operands) ask(other, op, side, operand);
      }
    }
  }

  /// For the results of `op` with `known` on `side`.
  void ask(Part& other, Operator op, Side side, std::int64_t known) {
    Words& found = *found_;
    if (known == 0 && facts(op).direct == Operator::times) {
      if (is_within(0)) found.push_back(0);
      return;
    }
    // The other operands go to the end of `found`, and the results take their place.
    const std::size_t start = found.size();
    collect(other, other_operands(op, side, known, first_, last_), found, *meter_);
    meter_->spend(found.size() - start);
    std::size_t end = start;
    for (std::size_t i = start; i < found.size(); ++i) {
      const Value value = side == Side::left ? apply(op, known, found[i], part_->arithmetic())
                                             : apply(op, found[i], known, part_->arithmetic());
      if (is_within(value)) found[end++] = value.numerator();
    }
    found.resize(end);
  }

  Part* part_;
  std::int64_t first_;
  std::int64_t last_;
  Words* found_;
  Meter* meter_;
};

}  // namespace

bool add_values_within(Part& root, std::int64_t first, std::int64_t last, Table& values, Meter& meter) {
  const Part::Traits& traits = root.traits();
  // A power has no bound on its height.
  if (traits.domain.whole && traits.domain.max_height().is_word() && traits.unary.empty() &&
      !traits.signless) {
    note(Shortcut::intervals);
    Words found(&meter.budget());
    IntervalInquiry::collect(root, {first, last}, found, meter);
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
