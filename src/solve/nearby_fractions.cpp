#include "solve/nearby_fractions.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <vector>

#include "core/math/estimate.hpp"
#include "core/search/join_powers.hpp"

namespace getting100 {
namespace {

/// A table's values in floating point, sorted by how many roots they have.
struct ApproximateValues final : Table::View {
  struct Entry {
    double nearly;
    Table::Index index;
    int roots;
  };

  ApproximateValues(const Table& table, Meter& meter) : entries(&meter.budget()) {
    entries.reserve(table.size());
    for (Table::Index i = 0; i < table.size(); ++i) {
      meter.spend(tuning::lookups_per_store + table[i].heap_bytes());
      entries.push_back({approximately(table[i]), i, table[i].roots()});
    }
    std::ranges::sort(entries, {}, &Entry::roots);
  }

  std::pmr::vector<Entry> entries;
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
          scan_powers(left, right);
        } else {
          with_constant(op, [&](auto constant) { scan(left, constant, right); });
        }
      }
    }
  }

 private:
  /// Only operands with equally many roots give a rational result, unless one of them is 0.
  void scan(const Table& left, auto op, const Table& right) {
    using Entry = ApproximateValues::Entry;
    const std::span<const Entry> all = right.view<ApproximateValues>(*meter_).entries;
    const bool has_zero = right.contains(0);
    for (const Entry& a : left.view<ApproximateValues>(*meter_).entries) {
      const Value& operand = left[a.index];
      const std::span<const Entry> partners =
          operand.is_zero()
              ? all
              : std::span<const Entry>(std::ranges::equal_range(all, a.roots, {}, &Entry::roots));
      meter_->spend(1 + partners.size());
      for (const Entry& b : partners) {
        if (may_be_near(rough_result(op, a.nearly, b.nearly)))
          offer(apply(op, operand, right[b.index], part_->arithmetic()));
      }
      if (has_zero && op == Operator::times) offer(0);
    }
  }

  void scan_powers(const Table& bases, const Table& exponents) {
    // Few powers with other exponents have a value, and `each_power` finds those quickly.
    const Table others =
        filtered(exponents, *meter_, [&](Table::Index j) { return !exponents[j].is_word(); });
    each_power(bases, others, *part_, *meter_, [&](auto, auto, const Value& result) { offer(result); });
    for (const Value& exponent : exponents) {
      if (!exponent.is_word()) continue;
      scan_powers_to(bases, exponent);
      if (part_->traits().signless) scan_powers_to(bases, -exponent);
    }
  }

  void scan_powers_to(const Table& bases, const Value& exponent) {
    const double times = approximately(exponent);
    const int twos = std::countr_zero(magnitude(exponent.numerator()));
    for (const ApproximateValues::Entry& base : bases.view<ApproximateValues>(*meter_).entries) {
      if (base.roots > twos) return;  // each root of the base needs a factor 2 in the exponent
      meter_->spend(tuning::lookups_per_store);
      // The power of each end bounds the result, however much the exponent magnifies the error.
      const RoughRange size = rough_result(Operator::times, std::abs(base.nearly), 1);
      const RoughRange result{std::pow(times < 0 ? size.high : size.low, times),
                              std::pow(times < 0 ? size.low : size.high, times)};
      if (may_be_near(result)) offer(power(bases[base.index], exponent, part_->traits().max_power_digits));
    }
  }

  /// A range of NaN may be anything.
  [[nodiscard]] bool may_be_near(RoughRange result) const {
    const RoughRange size = result.low + result.high < 0 ? RoughRange{-result.high, -result.low} : result;
    const auto misses = [&](RoughRange window) { return size.high < window.low || size.low > window.high; };
    return !misses(all_windows_) && !std::ranges::all_of(windows_, misses);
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

  void aim() {
    make_windows();
    all_windows_ = {std::min(windows_.front().low, windows_.back().low),
                    std::max(windows_.front().high, windows_.back().high)};
  }

  /// The magnitudes that are at least as near as the nearest value, then their squares, and so on.
  void make_windows() {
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
  RoughRange all_windows_{};
};

}  // namespace

void add_nearby_fractions(Part& part, Adjacent& found, Meter& meter) {
  FractionScan(part, found, meter).run();
}

}  // namespace getting100
