#include "solve/nearby_fractions.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "core/math/estimate.hpp"
#include "core/search/join_powers.hpp"

namespace getting100 {
namespace {

/// A table's values in floating point.
struct ApproximateValues final : Table::View {
  ApproximateValues(const Table& table, Meter& meter) : values(&meter.budget()) {
    values.reserve(table.size());
    for (const Value& value : table) {
      meter.spend(tuning::lookups_per_store + value.heap_bytes());
      values.push_back(approximately(value));
    }
  }

  std::pmr::vector<double> values;
};

class FractionScan {
 public:
  FractionScan(Part& part, Adjacent& found, Meter& meter) : part_(&part), found_(&found), meter_(&meter) {
    aim();
  }

  void run() {
    part_->each_admitted_number(*meter_, [&](const Value& number, std::string_view) { offer(number); });
    for (const Split& split : part_->splits(*meter_)) {
      split.left->table_within(unlimited, *meter_);
      split.right->table_within(unlimited, *meter_);
      const Table& left = split.left->table();
      const Table& right = split.right->table();
      for (const Operator op : split.operators) {
        if (op == Operator::power) {
          each_power(left, right, *part_, *meter_, [&](auto, auto, const Value& power) { offer(power); });
        } else {
          with_constant(op, [&](auto constant) { scan(left, constant, right); });
        }
      }
    }
  }

 private:
  void scan(const Table& left, auto op, const Table& right) {
    const std::pmr::vector<double>& left_values = left.view<ApproximateValues>(*meter_).values;
    const std::pmr::vector<double>& right_values = right.view<ApproximateValues>(*meter_).values;
    for (Table::Index i = 0; i < left.size(); ++i) {
      meter_->spend(right.size());
      for (Table::Index j = 0; j < right.size(); ++j) {
        // Only operands with equally many roots give a rational result other than 0.
        if (may_be_near(rough_result(op, left_values[i], right_values[j])) &&
            (left[i].roots() == right[j].roots() || left[i].is_zero() || right[j].is_zero()))
          offer(apply(op, left[i], right[j], part_->arithmetic()));
      }
    }
  }

  /// A range of NaN may be anything.
  [[nodiscard]] bool may_be_near(RoughRange result) const {
    const RoughRange size = result.low + result.high < 0 ? RoughRange{-result.high, -result.low} : result;
    const auto misses = [&](RoughRange window) { return size.high < window.low || size.low > window.high; };
    return !std::ranges::all_of(windows_, misses);
  }

  /// Takes a result of the part's last binary step, and its square roots while they are rational.
  void offer(Value value) {
    meter_->spend(1 + value.heap_bytes());
    while (value.is_rational() && part_->traits().domain.admits(value)) {
      const Value nearest = found_->nearest();
      found_->add(value);
      if (part_->traits().signless) found_->add(-value);
      if (found_->nearest() != nearest) aim();
      if (!part_->traits().unary.has(Operator::sqrt) || value.height() <= 2) return;
      value = square_root(value, part_->traits().max_power_digits);
    }
  }

  /// Sets the windows: the magnitudes that are at least as near as the nearest value, and their squares.
  void aim() {
    constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
    const Value& target = found_->point;
    const bool has_value = found_->before.exists();
    const double distance = has_value ? approximately(absolute(found_->nearest() - target)) : unknown;
    const double size = std::abs(approximately(target));
    windows_ = {{std::max(rough_result(Operator::minus, size, distance).low, 0.0),
                 rough_result(Operator::plus, size, distance).high}};
    if (!part_->traits().unary.has(Operator::sqrt)) return;
    // Each root halves the bits of a fraction, and a digit has fewer than four.
    const auto roots = std::bit_width(4 * magnitude(part_->traits().max_power_digits));
    while (std::cmp_less_equal(windows_.size(), roots)) {
      const RoughRange last = windows_.back();
      windows_.push_back({rough_result(Operator::times, last.low, last.low).low,
                          rough_result(Operator::times, last.high, last.high).high});
      // No pair of approximate values gives more, and the next square might overflow.
      if (windows_.back().high > 1e150) {
        windows_.push_back({windows_.back().low < 1 ? 0 : windows_.back().low, Estimate::infinity});
        return;
      }
    }
  }

  Part* part_;
  Adjacent* found_;
  Meter* meter_;
  std::vector<RoughRange> windows_;
};

}  // namespace

void add_nearby_fractions(Part& part, Adjacent& found, Meter& meter) {
  FractionScan(part, found, meter).run();
}

}  // namespace getting100
