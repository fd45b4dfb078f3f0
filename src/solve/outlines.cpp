#include "solve/outlines.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/math/estimate.hpp"
#include "solve/adjacent.hpp"
#include "solve/open_targets.hpp"
#include "solve/tuning.hpp"

namespace getting100 {
namespace {

/// Of the values added, keeps the least and the greatest of each sign, and 0.
class LandmarkFinder {
 public:
  void add(const Value& value) {
    if (!value.exists()) return;
    const std::size_t least = value.is_negative() ? 0 : value.is_zero() ? 2 : 3;
    const std::size_t greatest = value.is_zero() ? least : least + 1;
    if (!values_[least].exists() || value < values_[least]) put(least, value);
    if (!values_[greatest].exists() || value > values_[greatest]) put(greatest, value);
  }

  /// False if every value within `range` lies between two landmarks of its sign. Most results do, and this
  /// spares them exact arithmetic.
  [[nodiscard]] bool may_gain_from(RoughRange range) const {
    const std::size_t least = range.high < 0 ? 0 : 3;
    const bool lies_between = nearly_[least] < range.low && range.high < nearly_[least + 1];
    return !lies_between;
  }

  [[nodiscard]] PartOutline::Landmarks landmarks(Budget& budget) const {
    PartOutline::Landmarks found{Table(budget)};
    for (std::size_t i = 0; i < values_.size(); ++i) {
      if (values_[i].exists()) found.nearly[found.values.insert(values_[i])] = nearly_[i];
    }
    return found;
  }

 private:
  void put(std::size_t place, const Value& value) {
    values_[place] = value;
    nearly_[place] = approximately(value);
  }

  std::array<Value, 5> values_{Value::undefined(), Value::undefined(), Value::undefined(), Value::undefined(),
                               Value::undefined()};
  std::array<double, 5> nearly_{};
};

class OutlineMaker {
 public:
  explicit OutlineMaker(const Part& part) : part_(&part) {}

  void add_value(const Value& value) {
    if (value.is_surd()) return;
    reached_.add(value);
    bounds_.add(value);
    widen(top_of(value), bottom_of(value));
  }

  void add_step(const PartOutline& a, Operator op, const PartOutline& b) {
    if (a.bounds.values.empty() || b.bounds.values.empty()) return;
    const Domain& domain = part_->traits().domain;
    each_promising_pair(a.reached, op, b.reached, reached_, [&](const Value& x, const Value& y) {
      if (const Value result = apply(op, x, y, part_->arithmetic()); domain.admits(result))
        reached_.add(result);
    });

    // The numerator and the denominator as they are on paper, before anything cancels.
    const bool is_sum = facts(op).direct == Operator::plus;
    const Value& top = op == Operator::divide ? b.denominator : b.numerator;
    const Value& bottom = op == Operator::divide ? b.numerator : b.denominator;
    const Value denominator = domain.whole || bottom.is_zero() ? 1 : a.denominator * bottom;
    widen(is_sum ? a.numerator * bottom + top * a.denominator : a.numerator * top, denominator);

    // Only 0 is nearer to 0 than this.
    const Value grain = denominator.is_word() ? Value::fraction(1, denominator.numerator()) : 1 / denominator;
    const auto add_bound = [&](const Value& bound) {
      if (!bound.exists()) return;
      if (!bound.is_negative()) return bounds_.add(bound.is_zero() ? bound : std::max(bound, grain));
      if (!domain.nonnegative) bounds_.add(std::min(bound, -grain));
    };
    // While each operand keeps its sign, a result has its extremes where both operands have theirs.
    each_promising_pair(a.bounds, op, b.bounds, bounds_,
                        [&](const Value& x, const Value& y) { add_bound(apply(op, x, y, {})); });
    if (!is_sum) return;
    // A sum that can have either sign may come as near to 0 as its denominator allows.
    const Table& left = a.bounds.values;
    const Table& right = b.bounds.values;
    const bool adds = op == Operator::plus;
    const Value lowest = apply(op, left[0], right[adds ? 0 : right.size() - 1], {});
    const Value highest = apply(op, left[left.size() - 1], right[adds ? right.size() - 1 : 0], {});
    if (lowest > 0 || highest < 0) return;
    add_bound(0);
    if (lowest < 0) add_bound(-grain);
    if (highest > 0) add_bound(grain);
  }

  PartOutline outline(Budget& budget) const {
    return {reached_.landmarks(budget), bounds_.landmarks(budget), numerator_, denominator_};
  }

 private:
  void each_promising_pair(const PartOutline::Landmarks& a, Operator op, const PartOutline::Landmarks& b,
                           const LandmarkFinder& results, auto visit) const {
    const bool forbids_negatives = part_->traits().domain.nonnegative;
    for (Table::Index i = 0; i < a.values.size(); ++i) {
      for (Table::Index j = 0; j < b.values.size(); ++j) {
        const RoughRange range = rough_result(op, a.nearly[i], b.nearly[j]);
        const bool is_forbidden = forbids_negatives && range.high < 0;
        if (!is_forbidden && results.may_gain_from(range)) visit(a.values[i], b.values[j]);
      }
    }
  }

  void widen(const Value& numerator, const Value& denominator) {
    if (numerator > numerator_) numerator_ = numerator;
    if (denominator > denominator_) denominator_ = denominator;
  }

  const Part* part_;
  LandmarkFinder reached_;
  LandmarkFinder bounds_;
  Value numerator_ = 0;
  Value denominator_ = 1;
};

}  // namespace

const PartOutline& Outlines::of(Part& root) {
  const auto needs_sides = [&](Part& part) {
    return !part.table_within(has_basic_steps(part, *meter_) ? tuning::steps_per_outline : unlimited,
                              *meter_);
  };
  return outlines_.of(root, needs_sides, [&](Part& part) { return make(part); });
}

PartOutline Outlines::make(Part& part) const {
  OutlineMaker maker(part);
  const auto add_value = [&](const Value& value, std::string_view /*numeral*/) {
    meter_->spend(tuning::lookups_per_store + value.heap_bytes());
    maker.add_value(value);
  };
  if (part.is_tabled()) {
    for (const Value& value : part.table()) add_value(value, {});
    return maker.outline(meter_->budget());
  }
  part.each_admitted_number(*meter_, add_value);
  for (const Split& split : part.splits(*meter_)) {
    const PartOutline& left = outlines_[split.left];
    const PartOutline& right = outlines_[split.right];
    meter_->spend(tuning::steps_per_outline * (left.bounds.values.weight() + right.bounds.values.weight()));
    for (const Operator op : split.operators) maker.add_step(left, op, right);
  }
  return maker.outline(meter_->budget());
}

Expression Outlines::expression_for(Part& part, const Value& value) {
  Expression expression;
  // The outline of a part without a table came from those of its sides, so the same steps lead back.
  for (const Split& split : part.is_tabled() ? std::span<const Split>() : part.splits(*meter_)) {
    for (const Operator op : split.operators) {
      for (const Value& left : outlines_[split.left].reached.values) {
        for (const Value& right : outlines_[split.right].reached.values) {
          if (apply(op, left, right, part.arithmetic()) != value) continue;
          expression = expression_for(*split.left, left);
          expression.push(expression_for(*split.right, right));
          expression.push(op);
          return expression;
        }
      }
    }
  }
  const Table wanted = table_of(value, meter_->budget());
  const auto keep = [&](Table::Index, const Expression& found) { expression = found; };
  OpenTargets(wanted, PuzzleSearch::Want::best, *meter_, keep).search(part, Derivation::Keep::likely_ways);
  return expression;
}

}  // namespace getting100
