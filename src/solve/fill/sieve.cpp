// Choosing blanks, one a level, in the order of a plan. Each choice is put into the polynomials, which then
// prune the next in two ways. In `SEND + MORE = MONEY`:
//
// - Bounds. M weighs 9000, and all the rest cannot make up for more than one M. A constraint's last blank
//   is solved for in the same way, and not tried.
// - Remainders. Once D, E and Y are chosen, 10 divides all that is open, so it must divide the rest.
//
// All that does not depend on the choices is worked out beforehand. The time goes to `Sieve::descend`.
#include "solve/fill/sieve.hpp"

#include <algorithm>
#include <memory>

#include "solve/fill/bounds.hpp"
#include "solve/fill/subtree_cache.hpp"
#include "solve/fill/tuning.hpp"

namespace getting100::templates {
namespace {

// A word or a Value, of which `a` is not negative and `b` positive.
std::int64_t floor_of(std::int64_t a, std::int64_t b) {
  return b == 1 ? a : a / b;
}
Value floor_of(const Value& a, const Value& b) {
  return floor(a / b);
}

bool divides(std::int64_t divisor, std::int64_t value) {
  return value % divisor == 0;
}
bool divides(const Value& divisor, const Value& value) {
  return divide_for_whole(value, divisor).is_whole();
}

std::int64_t word_of(std::int64_t word) {
  return word;
}
std::int64_t word_of(const Value& value) {
  return value.numerator();
}

/// Whether `Choices::spare_items` tells all about the items that are left.
bool has_bit_for_each_item(const Pool& pool) {
  return pool.values.size() <= 64 && std::ranges::max(pool.copies) == 1;
}

/// `Whole` is a word where no sum can overflow one, and else a Value.
template <class Whole>
class Sieve {
 public:
  Sieve(FillingDraft& draft, const Plan& plan, std::size_t steps_each, bool only_counts,
        FunctionRef<bool()> visit)
      : draft_(&draft),
        pool_(draft.source->pool.get()),
        origin_(origin_of(*pool_)),
        steps_each_(steps_each),
        seeks_extreme_(draft.extreme != nullptr),
        only_counts_(only_counts),
        visit_(visit) {
    levels_.reserve(plan.order.size());
    for (const std::size_t blank : plan.order)
      levels_.push_back({blank, range_of(blank), draft.source->blanks[blank].uses_up});
    has_gaps_ = pool_->values.back() - pool_->values[0] >= std::ssize(pool_->values);
  }

  void share_at(std::size_t level) { levels_[level].is_shared = true; }

  /// The draft is worked out on the level of the last of these blanks, unless `visit` follows and does that
  /// anyway. While two or more of them are open, interval arithmetic may already rule a branch out.
  void add_checkpoint(const Checkpoint& checkpoint) {
    BlankSet blanks = blanks_of(checkpoint.weights);
    for (Level& level : levels_) {
      if ((blanks & only(level.blank)) == 0) continue;
      blanks &= ~only(level.blank);
      if (blanks == 0 && &level != &levels_.back()) level.is_checkpoint = true;
      if (checkpoint.is_sparse && std::popcount(blanks) >= 2) level.tests_bounds = true;
    }
  }

  /// Returns false if nothing obeys it, whatever the blanks are.
  bool add(const Constraint& constraint, bool ranks_items) {
    Remainder rest{{"", {}}};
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
      if (const Range& weight = check.linear.fixed;
          check.linear.terms.empty() && weight.low == weight.high && size_of(weight.low) == 1)
        check.unit_weight = weight.low < 0 ? -1 : 1;
      check.constant_after = rest[""].slot;
      (check.higher.empty() ? level.lines : level.curves).push_back(std::move(check));
      const Value before = std::exchange(divisor, divisor_of(rest));
      if (constraint.is_equality && divisor > before) level.tests.push_back({rest[""].slot, whole(divisor)});
    }
    return true;
  }

  bool run() {
    for (Level& level : levels_) note_extras(level);
    const bool goes_on = descend(levels_[0]);
    if (goes_on) pause();
    if (only_counts_) draft_->worker->count(draft_->ways * solutions_);
    return goes_on;
  }

 private:
  struct Level;
  struct Range;

  void note_extras(Level& level) const {
    level.has_extras = !level.depends_only_on_state() || level.ranks_again || &level == &levels_.back() ||
                       (level.cache && level.cache->has_credit());
  }

  /// All that may follow a level's choice besides the next level. It is kept out of the loop in `descend`.
  [[gnu::noinline]] bool go_on_with_extras(Level& level) {
    const auto is_in_reach = [&](const Check& check) { return may_hold_by_rank(check); };
    if (level.ranks_again && !std::ranges::all_of(level.lines, is_in_reach)) return true;
    if (level.tests_bounds && !is_within_bounds(*draft_)) return true;
    if (level.is_checkpoint && !draft_->may_be_true()) return true;
    if (level.is_shared && !draft_->worker->claims()) return true;
    if (&level == &levels_.back()) {
      solutions_ = solutions_ + 1;
      return only_counts_ || visit_();
    }
    if constexpr (std::is_same_v<Whole, std::int64_t>) {
      if (level.cache && level.cache->has_credit()) return descend_by_cache(after(level), *level.cache);
      if (level.cache) note_extras(level);
    }
    return descend(after(level));
  }

  /// Searches from a level on, unless the cache knows what that search would find.
  bool descend_by_cache(Level& level, SubtreeCache& cache) {
    const std::optional<std::int64_t> known = cache.find(draft_->choices.spare_items(), slots_);
    if (known) {
      solutions_ = solutions_ + *known;
      return true;
    }
    const Value solutions_before = solutions_;
    const std::int64_t branches_before = branches_;
    if (!descend(level)) return false;
    const Value found = solutions_ - solutions_before;
    if (found.is_word() && (only_counts_ || found.is_zero()))
      cache.store(found.numerator(), 1 + branches_ - branches_before);
    return true;
  }

  /// Turns on what pays only in a long search. It is called again each time that the branches have doubled.
  void prepare_for_a_long_search() {
    next_review_ = 2 * branches_;
    // A cache needs the state to be all that matters on the later levels. The last level is too quick for
    // one.
    bool may_cache = std::is_same_v<Whole, std::int64_t> &&
                     (has_bit_for_each_item(*pool_) || std::ranges::none_of(levels_, &Level::uses_up));
    for (std::size_t at = levels_.size(); at-- > 0;) {
      Level& level = levels_[at];
      level.ranks_again = level.uses_up && std::ranges::any_of(level.lines, has_close_weights);
      if (may_cache && at + 2 < levels_.size()) {
        if (!level.cache)
          level.cache = std::make_unique<SubtreeCache>(live_slots(at + 1), draft_->worker->meter().budget());
        level.cache->grant(branches_ / tuning::branches_per_credit / std::ssize(levels_));
      }
      may_cache = may_cache && level.depends_only_on_state();
      note_extras(level);
    }
  }

  /// The slots that are written above a level, and read on it or below. Every coefficient ends up in the
  /// constant of its polynomial, so whatever a check reads, some update reads too.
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

  /// Searches from a level on. Most branches end in the narrowing, so that part is inlined in the loop above.
  bool descend(Level& level) {
    Range range = level.range;
    for (const Check& check : level.lines) {
      if (!narrow_by_line(check, range)) return true;
    }
    return try_range(level, range);
  }

  /// Flattened, since the compiler would otherwise call the small helpers of a check, which costs a third
  /// more.
  [[gnu::noinline, gnu::flatten]] bool try_range(Level& level, Range range) {
    for (const Check& check : level.curves) narrow_by_curve(check, range);
    const Blank blank{item_from(word_of(range.low)), item_from(word_of(range.high) + 1), level.uses_up};
    branches_ += static_cast<std::int64_t>(1 + blank.last - blank.first);
    if (branches_ > next_pause_) [[unlikely]]
      pause();
    if (seeks_extreme_ && blank.last > blank.first + 1 && favours_high_values(level)) {
      for (std::size_t item = blank.last; item-- > blank.first;) {
        const Whole x = pool_->values[item] - origin_;
        if (!try_range(level, {x, x})) return false;
      }
      return true;
    }
    const auto go_on = [&](std::int64_t value) __attribute__((always_inline)) {
      const Whole x = value - origin_;
      for (const Check& check : level.curves) {
        if (!may_hold(check, {x, x})) return true;
      }
      for (const Update& update : level.updates)
        slots_[update.to] = slots_[update.from] + slots_[update.factor] * x;
      for (const Test& test : level.tests) {
        if (!divides(test.divisor, slots_[test.slot])) return true;
      }
      return level.has_extras ? go_on_with_extras(level) : descend(after(level));
    };
    return draft_->choices.try_each(level.blank, blank, go_on);
  }

  static Level& after(Level& level) { return *std::next(&level); }

  /// Reports the work since the last pause to the worker, which watches the limits.
  [[gnu::noinline]] void pause() {
    draft_->worker->spend(static_cast<std::size_t>(branches_ - std::exchange(branches_at_pause_, branches_)) *
                          steps_each_);
    next_pause_ = branches_ + tuning::steps_between_pauses / static_cast<std::int64_t>(steps_each_);
    if (branches_ > next_review_) prepare_for_a_long_search();
  }

  struct Range {
    Whole low = 0;
    Whole high = 0;

    /// `factor` is not negative.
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
  /// A constraint as a polynomial in a level's blank x: constant + rest + linear x + higher[0] x² + ...
  struct Check {
    bool is_equality;
    std::size_t constant;  // its slot
    Factor rest{};
    Factor linear{};
    std::vector<Factor> higher{};
    std::vector<Whole> weights{};    // see `ranked_weights`
    int unit_weight = 0;             // `linear`, if that is always 1 or always -1
    std::size_t constant_after = 0;  // the constant's slot once x is put in
  };
  /// slots[to] = slots[from] + slots[factor] * x. Each slot is written on one level, so nothing is undone.
  struct Update {
    std::size_t to;
    std::size_t from;
    std::size_t factor;
  };
  struct Test {
    std::size_t slot;
    Whole divisor;
  };
  struct Level {
    std::size_t blank;
    Range range;
    bool uses_up;
    bool is_shared = false;
    bool is_checkpoint = false;
    bool tests_bounds = false;
    bool ranks_again = false;  // see `may_hold_by_rank`
    bool has_extras = false;   // any of the above applies, or the cache is in use, or it is the last level
    std::unique_ptr<SubtreeCache> cache{};  // of the searches from the next level on
    std::vector<Check> lines{};             // without higher powers
    std::vector<Check> curves{};
    std::vector<Update> updates{};
    std::vector<Test> tests{};

    [[nodiscard]] bool depends_only_on_state() const { return !is_shared && !is_checkpoint && !tests_bounds; }
  };
  struct Coefficient {
    std::size_t slot = 0;  // which holds 0
    bool is_fixed = true;
    Value divisor = 0;  // of whatever it becomes
  };
  /// A polynomial, once the blanks of some levels are put in. It always has a constant.
  using Remainder = std::map<std::string, Coefficient>;

  static Whole whole(const Value& value) {
    if constexpr (std::is_same_v<Whole, Value>) {
      return value;
    } else {
      return value.numerator();
    }
  }

  static Whole size_of(const Whole& weight) { return weight < 0 ? -weight : weight; }

  /// Of all that is open; 0 if nothing is.
  static Value divisor_of(const Remainder& rest) {
    Value divisor = 0;
    for (auto entry = std::next(rest.begin()); entry != rest.end() && divisor != 1; ++entry)
      divisor = common_divisor(divisor, entry->second.divisor);
    return divisor;
  }

  [[nodiscard]] Range range_of(std::size_t index) const {
    const Blank& blank = draft_->source->blanks[index];
    return {pool_->values[blank.first] - origin_, pool_->values[blank.last - 1] - origin_};
  }

  /// Fills in the check and the level's updates, by Horner's rule, and returns what is left.
  Remainder put_in(Level& level, const Remainder& before, Check& check) {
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
        const Range own = range_of(static_cast<std::size_t>(blank));
        range = {range.low * own.low, range.high * own.high};
      }
      if (exponent >= 2) check.higher.resize(std::max(check.higher.size(), exponent - 1));
      Factor& factor = exponent == 0 ? check.rest : exponent == 1 ? check.linear : check.higher[exponent - 2];
      if (coefficient.is_fixed) factor.fixed.add(slots_[coefficient.slot], range);
      if (!coefficient.is_fixed) factor.terms.emplace_back(coefficient.slot, std::move(range));
    }
    Remainder after;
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

  /// Where the rest is a long sum of blanks that differ: their weights, the heaviest first. Else nothing.
  [[nodiscard]] std::vector<Whole> ranked_weights(const Remainder& rest) const {
    std::vector<Whole> weights;
    if (rest.size() <= tuning::fewest_weights_to_rank) return weights;
    for (const auto& [monomial, coefficient] : rest) {
      if (monomial.empty()) continue;
      const Blank& blank = draft_->source->blanks[static_cast<std::size_t>(monomial[0])];
      if (monomial.size() > 1 || !coefficient.is_fixed || !blank.uses_up) return {};
      weights.push_back(slots_[coefficient.slot]);
    }
    std::ranges::sort(weights, std::greater(), size_of);
    return weights;
  }

  [[nodiscard]] Range range_of(const Factor& factor) const {
    Range range = factor.fixed;
    for (const auto& [slot, blanks] : factor.terms) range.add(slots_[slot], blanks);
    return range;
  }

  /// Such a sum is highest where the greatest weights get the highest items that are left.
  [[nodiscard]] Range range_of(const std::vector<Whole>& weights) const {
    Range sum;
    const std::uint64_t spare = draft_->choices.spare_items();
    std::array<std::uint64_t, 2> for_least{spare, spare};  // for weights from 0 up, and for negative ones
    std::array<std::uint64_t, 2> for_most{spare, spare};
    for (const Whole& weight : weights) {
      const std::size_t sign = weight < 0 ? 1 : 0;
      const std::size_t least = first_of(for_least[sign]);
      const std::size_t most = 63 - static_cast<std::size_t>(std::countl_zero(for_most[sign]));
      for_least[sign] ^= only(least);
      for_most[sign] ^= only(most);
      sum.add(weight, {pool_->values[least] - origin_, pool_->values[most] - origin_});
    }
    return sum;
  }

  /// Where weights are close, x competes with the rest for the best items, but `narrow_by_line` lets both
  /// have them. So once x has used up its item, the rest is ranked again. That settles `A + B + ... + L = 77`
  /// from 1 to 12 on the first level.
  [[nodiscard]] bool may_hold_by_rank(const Check& check) const {
    if (check.weights.empty()) return true;
    const Range rest = range_of(check.weights);
    const Whole& constant = slots_[check.constant_after];
    return constant + rest.high >= 0 && (!check.is_equality || constant + rest.low <= 0);
  }

  static bool has_close_weights(const Check& check) {
    return !check.weights.empty() &&
           size_of(check.weights[0]) < size_of(check.weights.back()) * tuning::widest_ratio_of_close_weights;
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

  /// The bound on an extreme is the last constraint. To start from the end that it favours gains most at
  /// once.
  [[nodiscard, gnu::noinline]] bool favours_high_values(const Level& level) const {
    const auto bound =
        std::ranges::find(level.lines.rbegin(), level.lines.rend(), false, &Check::is_equality);
    return bound != level.lines.rend() && range_of(bound->linear).low >= 0;
  }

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

  /// Cuts ever smaller pieces off both ends of a wide range.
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

  FillingDraft* draft_;
  const Pool* pool_;
  std::int64_t origin_;
  std::size_t steps_each_;  // for one choice
  bool seeks_extreme_;
  bool only_counts_;
  FunctionRef<bool()> visit_;
  Value solutions_ = 0;  // the choices that have passed the last level, and those that caches stood in for
  std::int64_t branches_ = 0;
  std::int64_t branches_at_pause_ = 0;
  std::int64_t next_pause_ = 0;
  std::int64_t next_review_ = tuning::branches_before_caching;
  bool has_gaps_ = false;  // between the items
  std::vector<Level> levels_;
  std::vector<Whole> slots_{Whole(0)};  // the coefficients on all levels
};

/// No sum within the sieve is larger.
Value reach_of(std::span<const Constraint> constraints, const Pool& pool) {
  const Value highest = std::max<std::int64_t>(pool.values.back() - origin_of(pool), 1);
  Value total;
  for (const Constraint& constraint : constraints) {
    for (const auto& [monomial, coefficient] : constraint.polynomial) {
      Value reach = absolute(coefficient);
      for (std::size_t i = 0; i < monomial.size(); ++i) reach = reach * highest;
      total = total + reach;
    }
  }
  return total * 2;
}

}  // namespace

bool sift(Expansion expansion, FillingDraft& draft, bool is_claimed, FunctionRef<bool()> visit) {
  const Plan plan = plan_for(expansion, draft);
  const std::vector<Constraint>& constraints = expansion.constraints;
  const Pool& pool = *draft.source->pool;
  const Value reach = reach_of(constraints, pool);
  const bool ranks_items = std::cmp_less_equal(std::ranges::count(constraints, false, &Constraint::is_step),
                                               tuning::most_constraints_to_rank) &&
                           has_bit_for_each_item(pool);
  const bool only_counts = expansion.is_exact && draft.worker->wants() == Wanted::count;
  const auto run = [&](auto sieve) {
    if (!is_claimed) sieve.share_at(plan.shared_level);
    for (const Checkpoint& checkpoint : expansion.checkpoints) sieve.add_checkpoint(checkpoint);
    const auto is_possible = [&](const Constraint& each) { return sieve.add(each, ranks_items); };
    return !std::ranges::all_of(constraints, is_possible) || sieve.run();
  };
  std::size_t monomials = 0;
  for (const Constraint& constraint : constraints) monomials += constraint.polynomial.size();
  const std::size_t steps_each = (1 + monomials / plan.order.size()) * (1 + reach.heap_bytes());
  return reach.is_word() ? run(Sieve<std::int64_t>(draft, plan, steps_each, only_counts, visit))
                         : run(Sieve<Value>(draft, plan, steps_each, only_counts, visit));
}

}  // namespace getting100::templates
