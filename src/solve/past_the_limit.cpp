#include "solve/past_the_limit.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "solve/part_facts.hpp"
#include "solve/tuning.hpp"

namespace getting100 {
namespace {

constexpr double bits_per_digit = std::numbers::ln10 / std::numbers::ln2;

constexpr auto has_sides_always = [](Part& /*part*/) { return true; };

/// Values that a part surely has, chosen to be large: 0, and of each sign the largest that was offered and
/// the largest whole one, which may serve as an exponent. They are found greedily, each from those of the
/// sides.
class Giants {
 public:
  void offer(const Quantity& quantity, const Part::Traits& traits) {
    const Estimate estimate = quantity.estimate();
    const bool is_admitted = quantity.value.exists()
                                 ? traits.domain.admits(quantity.value) && quantity.value.is_rational()
                                 : estimate.is_sure && (estimate.is_whole() || !traits.domain.whole) &&
                                       (estimate.signs == Estimate::positive ||
                                        (estimate.signs == Estimate::negative && !traits.domain.nonnegative));
    if (!is_admitted) return;
    keep(quantity, estimate);
    if (!traits.signless) return;
    const Quantity opposite = apply(Operator::negate, quantity, quantity, {});
    keep(opposite, opposite.estimate());
  }

  [[nodiscard]] std::vector<Quantity> all() const {
    std::vector<Quantity> found;
    for (const Kept& kept : kept_) {
      if (!kept.quantity.value.is_undefined()) found.push_back(kept.quantity);
    }
    return found;
  }

 private:
  struct Kept {
    Quantity quantity = Value::undefined();
    double least_bits = 0;
  };

  void keep(const Quantity& quantity, const Estimate& estimate) {
    const std::size_t place =
        estimate.signs == Estimate::zero
            ? 0
            : (estimate.signs == Estimate::negative ? 1U : 3U) + (estimate.is_whole() ? 1U : 0U);
    Kept& kept = kept_[place];
    if (kept.quantity.value.is_undefined() || estimate.low > kept.least_bits) kept = {quantity, estimate.low};
  }

  std::array<Kept, 5> kept_{};
};

Giants giants_of(Part& part, const PartFacts<Giants>& known, Meter& meter) {
  // Any limit will do, since an estimate takes over where exact arithmetic ends.
  constexpr ArithmeticRules arithmetic{.max_power_digits = 18};
  const Part::Traits& traits = part.traits();
  Giants giants;
  part.each_admitted_number(meter,
                            [&](const Value& number, std::string_view) { giants.offer(number, traits); });
  for (const Split& split : part.splits(meter)) {
    const std::vector<Quantity> right = known[split.right].all();
    for (const Quantity& a : known[split.left].all()) {
      for (const Quantity& b : right) {
        meter.spend(tuning::steps_per_estimate + a.value.heap_bytes() + b.value.heap_bytes());
        for (const Operator op : split.operators) giants.offer(apply(op, a, b, arithmetic), traits);
      }
    }
  }
  // Five factorials take 3, and five double factorials take 4, past any limit.
  for (int round = 0; round < 5; ++round) {
    for (const Operator op : traits.unary.where([](Operator each) { return obeys(each, never_shrinks); })) {
      for (const Quantity& operand : giants.all())
        giants.offer(apply(op, operand, operand, arithmetic), traits);
    }
  }
  return giants;
}

/// Estimates that cover the values of a part.
struct Coverage {
  EstimateSet all;
  EstimateSet dropped;  // those with a step past the limit, in this part or in a smaller one
};

/// The values of `estimate` that the part may have.
Estimate admitted_by(const Part::Traits& traits, Estimate estimate) {
  if (traits.domain.nonnegative) estimate = estimate.restricted_to(Estimate::zero | Estimate::positive);
  return traits.domain.whole ? estimate.restricted_to_whole() : estimate;
}

class CoverageMaker {
 public:
  CoverageMaker(Part& part, Meter& meter) : part_(&part), meter_(&meter) {}

  Coverage make(const PartFacts<Coverage>& known) {
    if (!part_->traits().unary.empty()) part_->table_within(unlimited, *meter_);
    const auto add_value = [&](const Value& value, std::string_view /*numeral*/) {
      meter_->spend(tuning::steps_per_estimate + value.heap_bytes());
      result_.all.add(Estimate::of(value));
    };
    for (const Value& value : part_->table()) add_value(value, {});
    if (!part_->is_tabled()) part_->each_admitted_number(*meter_, add_value);
    for (const Split& split : part_->splits(*meter_)) {
      for (const Operator op : split.operators) add_step(split, op, known[split.left], known[split.right]);
    }
    add_unary_steps();
    result_.all.add(result_.dropped);
    return result_;
  }

 private:
  void add_to(EstimateSet& set, Operator op, const Estimate& estimate) const {
    set.add(admitted_by(part_->traits(), estimate));
    // In a signless part the exponent may be negated.
    if (op == Operator::power && part_->traits().signless)
      set.add(admitted_by(part_->traits(), apply(Operator::divide, Estimate::of(1), estimate)));
  }

  void add_results(EstimateSet& set, Operator op, const EstimateSet& left, const EstimateSet& right,
                   double least_bits = -Estimate::infinity) const {
    for (const Estimate& a : left) {
      for (const Estimate& b : right) {
        if (a.is_empty() || b.is_empty()) continue;
        meter_->spend(tuning::steps_per_estimate);
        const Estimate result = apply(op, a, b);
        const unsigned signs = least_bits > 0 ? Estimate::negative | Estimate::positive : result.signs;
        add_to(set, op, result.restricted_to(signs, least_bits));
      }
    }
  }

  void add_step(const Split& split, Operator op, const Coverage& left, const Coverage& right) {
    add_results(result_.dropped, op, left.dropped, right.all);
    add_results(result_.dropped, op, left.all, right.dropped);
    if (!part_->is_tabled()) add_results(result_.all, op, left.all, right.all);
    // `+ - * /` drop nothing, unless the result is a surd with a long radicand.
    if (op != Operator::power && part_->traits().surds == 0) return;
    if (part_->traits().domain.whole && !(split.left->is_tabled() && split.right->is_tabled())) {
      // A whole number is only dropped for its size, so no table is needed to tell which may be.
      const double limit = bits_per_digit * part_->traits().max_power_digits;
      return add_results(result_.dropped, op, left.all, right.all, limit - 1);
    }
    split.left->table_within(unlimited, *meter_);
    split.right->table_within(unlimited, *meter_);
    for (const Value& a : split.left->table()) {
      for (const Value& b : split.right->table()) add_if_dropped(op, a, b);
    }
  }

  void add_if_dropped(Operator op, const Value& a, const Value& b) {
    const Value result = apply(op, a, b, part_->arithmetic());
    meter_->spend(1 + a.heap_bytes() + result.heap_bytes());
    if (!result.is_dropped()) return;
    meter_->spend(tuning::steps_per_estimate);
    add_to(result_.dropped, op, apply(op, Estimate::of(a), Estimate::of(b)));
  }

  /// A unary operator may be applied any number of times. So roots come ever nearer to 1, and factorials grow
  /// without end.
  void add_unary_steps() {
    const Part::Traits& traits = part_->traits();
    for (const Operator op : traits.unary) {
      for (const Value& value : part_->table()) add_if_dropped(op, value, value);
    }
    for (const Operator op : traits.unary) {
      for (Estimate repeated : EstimateSet(result_.dropped)) {
        repeated = apply(op, repeated, repeated);
        if (repeated.may_be(Estimate::positive) && op == Operator::sqrt) {
          repeated.low = std::min(repeated.low, traits.domain.whole && repeated.low > 0 ? 1.0 : 0.0);
          repeated.high = std::max(repeated.high, 0.0);
        } else if (repeated.high > 0) {
          repeated.high = Estimate::infinity;
        }
        add_to(result_.dropped, op, repeated);
      }
    }
  }

  Part* part_;
  Meter* meter_;
  Coverage result_;
};

}  // namespace

bool is_extreme_out_of_reach(PuzzleSearch& search, End end, Meter& meter) {
  const Estimate::Sign sign = end == End::largest ? Estimate::positive : Estimate::negative;
  PartFacts<Giants> giants(meter);
  const auto make = [&](Part& part) { return giants_of(part, giants, meter); };
  bool is_out_of_reach = false;
  search.each_root([&](Part& root) {
    const Part::Traits& traits = root.traits();
    if (end == End::smallest && traits.domain.nonnegative && !traits.signless) return false;
    // `+ - * /` at most add up the digits of their operands, and only binary steps take a further number.
    const double most_bits = bits_per_digit * (limits::power_digits + 1) * traits.size;
    is_out_of_reach =
        std::ranges::any_of(giants.of(root, has_sides_always, make).all(), [&](const Quantity& giant) {
          return giant.estimate().signs == sign && giant.estimate().low > most_bits;
        });
    return !is_out_of_reach;
  });
  return is_out_of_reach;
}

DroppedValues dropped_values_of(PuzzleSearch& search, Meter& meter) {
  DroppedValues dropped;
  PartFacts<Coverage> coverages(meter);
  const auto make = [&](Part& part) { return CoverageMaker(part, meter).make(coverages); };
  const bool has_roots = search.each_root([&](Part& root) {
    for (const Estimate& estimate : coverages.of(root, has_sides_always, make).dropped) {
      dropped.add(estimate, Value::too_large());
      if (root.traits().signless)
        dropped.add(apply(Operator::negate, estimate, estimate), Value::too_large());
    }
    return true;
  });
  if (!has_roots) search.add_dropped_values(dropped);
  return dropped;
}

}  // namespace getting100
