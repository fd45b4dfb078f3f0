// The arithmetic of the sieve (sieve.hpp): polynomial constraints, compiled into one level for each blank.
//
// The order of the blanks is fixed beforehand, so the shape of each polynomial is known on every level, and
// only its coefficients depend on the choices. Each coefficient lives in a *slot*. Take `A * B + C = 12`,
// with digits from 1 to 9 and the order A, B, C:
//
//   level   the constraint there    x is narrowed by                  a choice of x writes
//   A       B x + C - 12 = 0        B and C may be 1 to 9             s1 = x
//   B       s1 x + C - 12 = 0       3 <= s1 x <= 11                   s2 = -12 + s1 x
//   C       x + s2 = 0              x = -s2, so it is never tried
//
// Each slot is written on one level only, so backtracking has nothing to undo. Every blank counts from the
// pool's origin (polynomial.hpp), so no x is negative, and a product is smallest where its factors are.
#pragma once

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "solve/fill/polynomial.hpp"
#include "solve/fill/tuning.hpp"

namespace getting100::templates {

/// `Whole` is a machine word where no sum can overflow one, and else a Value. `Extras` is what the search
/// keeps with each level.
template <class Whole, class Extras>
class SieveLevels {
 public:
  struct Range {
    Whole low = 0;
    Whole high = 0;

    /// Adds `coefficient * factor`, where `factor` is not negative.
    void add(const Whole& coefficient, const Range& factor) {
      low = low + coefficient * (coefficient < 0 ? factor.high : factor.low);
      high = high + coefficient * (coefficient < 0 ? factor.low : factor.high);
    }
  };
  /// What a power of a level's blank is multiplied by: a sum of coefficients, each times some later blanks.
  struct Factor {
    Range fixed{};                                       // the terms that no earlier choice changes
    std::vector<std::pair<std::size_t, Range>> terms{};  // the others: a slot, and the range of its blanks
  };
  /// The weights of a sum without their signs: the positive ones from the heaviest, then the negative ones.
  struct RankedWeights {
    [[nodiscard]] bool empty() const { return sizes.empty(); }

    std::vector<Whole> sizes{};
    std::size_t added = 0;  // how many are positive
  };
  /// A constraint as a polynomial in a level's blank x: constant + rest + linear x + higher[0] x² + ...
  struct Check {
    bool is_equality;
    std::size_t constant;  // its slot
    Factor rest{};
    Factor linear{};
    std::vector<Factor> higher{};
    RankedWeights weights{};         // of `rest`: see `ranked_weights`
    int unit_weight = 0;             // `linear`, if that is always 1 or always -1
    std::size_t constant_after = 0;  // the constant's slot once x is put in
  };
  /// slots[to] = slots[from] + slots[factor] * x
  struct Update {
    std::size_t to;
    std::size_t from;
    std::size_t factor;
  };
  /// The divisor divides all terms of an equation that are still open, so it must divide the constant too.
  struct RemainderTest {
    std::size_t slot;
    Whole divisor;
  };
  struct Level {
    std::size_t blank;
    Range range;
    bool uses_up;
    Extras extras{};
    std::vector<Check> lines{};  // the checks without higher powers of x
    std::vector<Check> curves{};
    std::vector<Update> updates{};
    std::vector<RemainderTest> tests{};
  };

  /// `steps_each` is about the work of one choice, for the worker's meter.
  SieveLevels(const FillingDraft& draft, std::span<const std::size_t> order, std::size_t steps_each)
      : draft_(&draft),
        pool_(draft.source->pool.get()),
        origin_(origin_of(*pool_)),
        steps_each_(steps_each),
        has_gaps_(pool_->values.back() - pool_->values[0] >= std::ssize(pool_->values)) {
    levels_.reserve(order.size());
    for (const std::size_t blank : order)
      levels_.push_back({blank, range_of_blank(blank), draft.source->blanks[blank].uses_up});
  }

  [[nodiscard]] std::span<Level> all() { return levels_; }
  [[nodiscard]] std::span<const Whole> slots() const { return slots_; }

  /// Compiles a constraint into the levels of its blanks. Returns false if no choice can obey it. With
  /// `ranks_items`, a long sum is bounded by the items that are left.
  bool add(const Constraint& constraint, bool ranks_items) {
    Residual rest{{"", {}}};
    for (const auto& [monomial, coefficient] : constraint.polynomial) {
      rest[monomial] = {slots_.size(), true, coefficient};
      slots_.push_back(whole(coefficient));
    }
    const Whole constant = slots_[rest[""].slot];
    if (rest.size() == 1) return constraint.is_equality ? constant == 0 : constant >= 0;
    Value divisor = divisor_of(rest);
    if (constraint.is_equality && !divides(whole(divisor), constant)) return false;
    for (Level& level : levels_) {
      const auto has_it = [&](const auto& entry) {
        return entry.first.find(static_cast<char>(level.blank)) != std::string::npos;
      };
      if (std::ranges::none_of(rest, has_it)) continue;
      Check check{constraint.is_equality, rest[""].slot};
      rest = put_in(level, rest, check);
      if (ranks_items) check.weights = ranked_weights(rest);
      const Range& weight = check.linear.fixed;
      if (check.linear.terms.empty() && weight.low == weight.high && size_of(weight.low) == 1)
        check.unit_weight = weight.low < 0 ? -1 : 1;
      check.constant_after = rest[""].slot;
      (check.higher.empty() ? level.lines : level.curves).push_back(std::move(check));
      const Value before = std::exchange(divisor, divisor_of(rest));
      if (constraint.is_equality && divisor > before) level.tests.push_back({rest[""].slot, whole(divisor)});
    }
    return true;
  }

  /// Shrinks the range to the x that the level's linear checks allow, and says whether any are left.
  bool narrow_by_lines(const Level& level, Range& range) const {
    return std::ranges::all_of(level.lines, [&](const Check& check) { return narrow_by_line(check, range); });
  }

  /// The items for the x within a range, once the checks with higher powers have narrowed it too.
  [[nodiscard]] Blank items_within(const Level& level, Range range) const {
    for (const Check& check : level.curves) narrow_by_curve(check, range);
    return {item_from(word_of(range.low)), item_from(word_of(range.high) + 1), level.uses_up};
  }

  [[nodiscard]] Range range_of_item(std::size_t item) const {
    return {pool_->values[item] - origin_, pool_->values[item] - origin_};
  }

  /// Puts the value that the level's blank has taken into the slots. Returns false if that breaks a
  /// constraint.
  bool put(const Level& level, std::int64_t value) {
    const Whole x = value - origin_;
    for (const Check& check : level.curves) {
      if (!may_hold(check, {x, x})) return false;
    }
    for (const Update& update : level.updates)
      slots_[update.to] = slots_[update.from] + slots_[update.factor] * x;
    for (const RemainderTest& test : level.tests) {  // NOLINT(readability-use-anyofallof): all_of unrolls
      if (!divides(test.divisor, slots_[test.slot])) return false;
    }
    return true;
  }

  /// After `put`: ranks the rest of each sum again, now that x has used up its item. `narrow_by_lines` lets
  /// both x and the rest have the best item, which is too generous where their weights are close. This second
  /// look settles `A + B + ... + L = 77`, from 1 to 12, on the first level.
  [[nodiscard]] bool may_hold_by_rank(const Level& level) const {
    return std::ranges::all_of(level.lines, [&](const Check& check) {
      if (check.weights.empty()) return true;
      const Range rest = range_of(check.weights);
      const Whole& constant = slots_[check.constant_after];
      return constant + rest.high >= 0 && (!check.is_equality || constant + rest.low <= 0);
    });
  }

  /// Whether `may_hold_by_rank` is likely to pay.
  static bool has_close_weights(const Level& level) {
    return level.uses_up && std::ranges::any_of(level.lines, [](const Check& check) {
             if (check.weights.empty()) return false;
             const auto [lightest, heaviest] = std::ranges::minmax_element(check.weights.sizes);
             return *heaviest < *lightest * tuning::widest_ratio_of_close_weights;
           });
  }

  /// Whether a higher x helps to meet the level's last inequality. In a search for an extreme, that
  /// inequality is the bound to beat.
  [[nodiscard, gnu::noinline]] bool favours_high_values(const Level& level) const {
    const auto bound =
        std::ranges::find(level.lines.rbegin(), level.lines.rend(), false, &Check::is_equality);
    return bound != level.lines.rend() && range_of(bound->linear).low >= 0;
  }

  /// The slots that are written before a level, and read on it or later. Every coefficient ends up in the
  /// constant of its polynomial, so a slot that a check reads is read by some update too.
  [[nodiscard]] std::vector<std::size_t> live_slots(std::size_t at) const {
    std::vector<bool> is_read(slots_.size());
    std::vector<std::size_t> live;
    for (std::size_t i = levels_.size(); i-- > 0;) {
      for (const Update& update : levels_[i].updates) {
        if (i >= at) is_read[update.from] = is_read[update.factor] = true;
        if (i < at && is_read[update.to]) live.push_back(update.to);
      }
    }
    return live;
  }

 private:
  struct Coefficient {
    std::size_t slot = 0;  // slot 0 holds 0
    bool is_fixed = true;  // no choice changes it
    Value divisor = 0;     // divides it, whatever is chosen
  };
  /// A polynomial, once the blanks of some levels are put in. It always has a constant.
  using Residual = std::map<std::string, Coefficient>;

  // The few steps that differ between a word and a Value.

  static constexpr bool has_words = std::is_same_v<Whole, std::int64_t>;

  static Whole whole(const Value& value) {
    if constexpr (has_words) {
      return value.numerator();
    } else {
      return value;
    }
  }
  static std::int64_t word_of(const Whole& number) {
    if constexpr (has_words) {
      return number;
    } else {
      return number.numerator();
    }
  }
  /// `a` is not negative, and `b` is positive.
  static Whole floor_of(const Whole& a, const Whole& b) {
    if constexpr (has_words) {
      return b == 1 ? a : a / b;
    } else {
      return floor(a / b);
    }
  }
  static bool divides(const Whole& divisor, const Whole& number) {
    if constexpr (has_words) {
      return number % divisor == 0;
    } else {
      return divide_for_whole(number, divisor).is_whole();
    }
  }
  static Whole size_of(const Whole& weight) { return weight < 0 ? -weight : weight; }

  // Compiling.

  /// The greatest common divisor of the terms that are still open; 0 if none is.
  static Value divisor_of(const Residual& rest) {
    Value divisor = 0;
    for (auto entry = std::next(rest.begin()); entry != rest.end() && divisor != 1; ++entry)
      divisor = common_divisor(divisor, entry->second.divisor);
    return divisor;
  }

  [[nodiscard]] Range range_of_blank(std::size_t index) const {
    const Blank& blank = draft_->source->blanks[index];
    return {pool_->values[blank.first] - origin_, pool_->values[blank.last - 1] - origin_};
  }

  /// Fills in the check, adds the updates that put the level's blank in by Horner's rule, and returns the
  /// polynomial that is left.
  Residual put_in(Level& level, const Residual& before, Check& check) {
    draft_->worker->spend(before.size() * steps_each_);
    std::map<std::string, std::vector<Coefficient>> by_exponent;
    for (const auto& [monomial, coefficient] : before) {
      std::string rest = monomial;
      const std::size_t exponent = std::erase(rest, static_cast<char>(level.blank));
      std::vector<Coefficient>& powers = by_exponent[rest];
      powers.resize(std::max(powers.size(), exponent + 1));
      powers[exponent] = coefficient;
      if (monomial.empty()) continue;

      Range range{1, 1};
      for (const char blank : rest) {
        const Range own = range_of_blank(static_cast<std::size_t>(blank));
        range = {range.low * own.low, range.high * own.high};
      }
      if (exponent >= 2) check.higher.resize(std::max(check.higher.size(), exponent - 1));
      Factor& factor = exponent == 0 ? check.rest : exponent == 1 ? check.linear : check.higher[exponent - 2];
      if (coefficient.is_fixed) factor.fixed.add(slots_[coefficient.slot], range);
      if (!coefficient.is_fixed) factor.terms.emplace_back(coefficient.slot, std::move(range));
    }
    Residual after;
    for (const auto& [rest, powers] : by_exponent) {
      Coefficient sum = powers.back();
      for (std::size_t exponent = powers.size() - 1; exponent-- > 0;) {
        level.updates.push_back({slots_.size(), powers[exponent].slot, sum.slot});
        sum = {slots_.size(), false, common_divisor(sum.divisor, powers[exponent].divisor)};
        slots_.emplace_back();
      }
      after.emplace_hint(after.end(), rest, std::move(sum));
    }
    return after;
  }

  /// If the rest is a long sum of blanks that take different items, their weights. Otherwise nothing.
  [[nodiscard]] RankedWeights ranked_weights(const Residual& rest) const {
    std::vector<Whole> weights;
    if (rest.size() <= tuning::fewest_weights_to_rank) return {};
    for (const auto& [monomial, coefficient] : rest) {
      if (monomial.empty()) continue;
      const Blank& blank = draft_->source->blanks[static_cast<std::size_t>(monomial[0])];
      if (monomial.size() > 1 || !coefficient.is_fixed || !blank.uses_up) return {};
      weights.push_back(slots_[coefficient.slot]);
    }
    std::ranges::sort(weights, std::greater(),
                      [](const Whole& weight) { return std::pair(weight > 0, size_of(weight)); });
    const auto added = std::ranges::count_if(weights, [](const Whole& weight) { return weight > 0; });
    std::ranges::transform(weights, weights.begin(), size_of);
    return {std::move(weights), static_cast<std::size_t>(added)};
  }

  // Bounding.

  [[nodiscard]] Range range_of(const Factor& factor) const {
    Range range = factor.fixed;
    for (const auto& [slot, blanks] : factor.terms) range.add(slots_[slot], blanks);
    return range;
  }

  /// By the rearrangement inequality, a sum is highest where the heaviest weights get the highest items that
  /// are left. Positive and negative weights are ranked apart, which can only widen the range.
  [[nodiscard]] Range range_of(const RankedWeights& weights) const {
    const std::int64_t* const values = pool_->values.data();
    const auto add_up = [&](std::span<const Whole> sizes) {
      Range sum;
      std::uint64_t for_least = draft_->choices.spare_items();
      std::uint64_t for_most = for_least;
      for (const Whole& size : sizes) {
        const auto most = static_cast<std::size_t>(std::bit_width(for_most | 1) - 1);
        sum.low = sum.low + size * (values[first_of(for_least)] - origin_);
        sum.high = sum.high + size * (values[most] - origin_);
        for_least &= for_least - 1;
        for_most ^= only(most);
      }
      return sum;
    };
    const Range added = add_up(std::span(weights.sizes).first(weights.added));
    const Range subtracted = add_up(std::span(weights.sizes).subspan(weights.added));
    return {added.low - subtracted.high, added.high - subtracted.low};
  }

  [[nodiscard]] Range range_without_x(const Check& check) const {
    const Range rest = check.weights.empty() ? range_of(check.rest) : range_of(check.weights);
    return {slots_[check.constant] + rest.low, slots_[check.constant] + rest.high};
  }

  /// Keeps the x for which `a + b x` is not negative, and says whether there are any.
  static bool narrow(const Whole& a, const Whole& b, Range& range) {
    const bool has_low = a + b * range.low >= 0;
    const bool has_high = a + b * range.high >= 0;
    if (has_low && !has_high) range.high = floor_of(a, -b);
    if (has_high && !has_low) range.low = floor_of(b - 1 - a, b);
    return has_low || has_high;
  }

  /// The constraint is `a + b x`, where a and b lie in ranges. Its highest value must reach 0, and in an
  /// equation its lowest value must not pass 0.
  bool narrow_by_line(const Check& check, Range& range) const {
    const Range a = range_without_x(check);
    // Most blanks of a magic figure weigh 1 or -1, which needs no multiplication, division or branch.
    if (check.unit_weight > 0) {
      range.low = std::max<Whole>(range.low, -a.high);
      if (check.is_equality) range.high = std::min<Whole>(range.high, -a.low);
      return range.low <= range.high;
    }
    if (check.unit_weight < 0) {
      range.high = std::min(range.high, a.high);
      if (check.is_equality) range.low = std::max(range.low, a.low);
      return range.low <= range.high;
    }
    const Range b = range_of(check.linear);
    return narrow(a.high, b.high, range) && (!check.is_equality || narrow(-a.low, -b.low, range));
  }

  /// Bounds the polynomial over a range of x, by Horner's rule on ranges.
  [[nodiscard]] bool may_hold(const Check& check, const Range& x) const {
    Range sum;
    const auto add_and_multiply = [&](const Range& factor) {
      const Whole low = sum.low + factor.low;
      const Whole high = sum.high + factor.high;
      sum = {low * (low < 0 ? x.high : x.low), high * (high < 0 ? x.low : x.high)};
    };
    for (std::size_t i = check.higher.size(); i-- > 0;) add_and_multiply(range_of(check.higher[i]));
    add_and_multiply(range_of(check.linear));
    const Range rest = range_without_x(check);
    return sum.high + rest.high >= 0 && (!check.is_equality || sum.low + rest.low <= 0);
  }

  /// Bisection: cuts ever smaller pieces, in which the check cannot hold, off both ends of a wide range.
  [[gnu::noinline]] void narrow_by_curve(const Check& check, Range& range) const {
    for (std::int64_t piece = word_of(range.high - range.low) / 2; piece >= tuning::smallest_piece_of_a_range;
         piece /= 2) {
      if (range.low + piece <= range.high && !may_hold(check, {range.low, range.low + piece - 1}))
        range.low = range.low + piece;
      if (range.low + piece <= range.high && !may_hold(check, {range.high - piece + 1, range.high}))
        range.high = range.high - piece;
    }
  }

  [[nodiscard]] std::size_t item_from(std::int64_t x) const {
    return has_gaps_ ? pool_->item_from(x + origin_)
                     : static_cast<std::size_t>(x + origin_ - pool_->values[0]);
  }

  const FillingDraft* draft_;
  const Pool* pool_;
  std::int64_t origin_;
  std::size_t steps_each_;
  bool has_gaps_;  // between the pool's values
  std::vector<Level> levels_;
  std::vector<Whole> slots_{Whole(0)};
};

}  // namespace getting100::templates
