// The sieve's depth-first search. sieve_levels.hpp does the arithmetic of each level. Nearly all the time
// goes to `Sieve::try_range`, so whatever few levels need is kept out of that loop, behind one flag.
#include "solve/fill/sieve.hpp"

#include <algorithm>
#include <memory>
#include <type_traits>
#include <utility>

#include "solve/fill/bounds.hpp"
#include "solve/fill/sieve_levels.hpp"
#include "solve/fill/subtree_cache.hpp"
#include "solve/fill/tuning.hpp"

namespace getting100::templates {
namespace {

/// Whether `Choices::spare_items` tells all about the items that are left.
bool has_bit_for_each_item(const Pool& pool) {
  return pool.values.size() <= 64 && std::ranges::max(pool.copies) == 1;
}

/// What the search does after a level's choice, besides going on to the next level.
struct LevelExtras {
  /// Whether the level's outcome follows from the slots and the spare items alone, as a cache needs.
  [[nodiscard]] bool depends_only_on_state() const { return !is_shared && !is_checkpoint && !tests_bounds; }
  [[nodiscard]] bool uses_cache() const { return cache && cache->has_credit(); }
  void update_summary() { has_any = !depends_only_on_state() || ranks_again || is_last || uses_cache(); }

  bool has_any = false;
  bool ranks_again = false;    // see SieveLevels::may_hold_by_rank
  bool tests_bounds = false;   // by interval arithmetic
  bool is_checkpoint = false;  // the draft is worked out here
  bool is_shared = false;      // threads share out the branches here
  bool is_last = false;
  std::unique_ptr<SubtreeCache> cache{};  // of the searches from the next level on
};

/// `Whole` is as for SieveLevels. Each search returns false once no more fillings are wanted.
template <class Whole>
class Sieve {
 public:
  Sieve(FillingDraft& draft, const Plan& plan, std::size_t steps_each, bool only_counts,
        FunctionRef<bool()> visit)
      : draft_(&draft),
        levels_(draft, plan.order, steps_each),
        steps_each_(steps_each),
        seeks_extreme_(draft.extreme != nullptr),
        only_counts_(only_counts),
        visit_(visit) {
    levels_.all().back().extras.is_last = true;
  }

  void share_at(std::size_t level) { levels_.all()[level].extras.is_shared = true; }

  /// Returns false if no choice can obey the constraint.
  bool add(const Constraint& constraint, bool ranks_items) { return levels_.add(constraint, ranks_items); }

  /// The draft is worked out on the level of the checkpoint's last blank, unless `visit` follows and does
  /// that anyway. While two or more of its blanks are open, interval arithmetic may already rule a branch
  /// out.
  void add_checkpoint(const Checkpoint& checkpoint) {
    BlankSet open = blanks_in(checkpoint.weights);
    for (Level& level : levels_.all()) {
      if ((open & only(level.blank)) == 0) continue;
      open &= ~only(level.blank);
      if (open == 0 && !level.extras.is_last) level.extras.is_checkpoint = true;
      if (checkpoint.is_sparse && std::popcount(open) >= 2) level.extras.tests_bounds = true;
    }
  }

  bool run() {
    for (Level& level : levels_.all()) level.extras.update_summary();
    const bool goes_on = descend(levels_.all()[0]);
    if (goes_on) pause();
    if (only_counts_) draft_->worker->count(draft_->ways * solutions_);
    return goes_on;
  }

 private:
  using Levels = SieveLevels<Whole, LevelExtras>;
  using Level = Levels::Level;
  using Range = Levels::Range;

  static constexpr bool has_words = std::is_same_v<Whole, std::int64_t>;

  static Level& after(Level& level) { return *std::next(&level); }

  /// Searches from a level on. Most branches end in this narrowing, so it is inlined in the loop of
  /// `try_range`.
  bool descend(Level& level) {
    Range range = level.range;
    return !levels_.narrow_by_lines(level, range) || try_range(level, range);
  }

  /// Flattened, since the compiler would otherwise call the small helpers of each check, at a third more
  /// cost.
  [[gnu::noinline, gnu::flatten]] bool try_range(Level& level, const Range& range) {
    const Blank blank = levels_.items_within(level, range);
    branches_ += static_cast<std::int64_t>(1 + blank.last - blank.first);
    if (branches_ > next_pause_) [[unlikely]]
      pause();
    // An extreme gains most at once from the end of the range that its bound favours.
    if (seeks_extreme_ && blank.last > blank.first + 1 && levels_.favours_high_values(level)) {
      for (std::size_t item = blank.last; item-- > blank.first;) {
        if (!try_range(level, levels_.range_of_item(item))) return false;
      }
      return true;
    }
    return draft_->choices.try_each(level.blank, blank, [&](std::int64_t value) {
      if (!levels_.put(level, value)) return true;
      return level.extras.has_any ? go_on_with_extras(level) : descend(after(level));
    });
  }

  [[gnu::noinline]] bool go_on_with_extras(Level& level) {
    auto& extras = level.extras;
    if (extras.ranks_again && !levels_.may_hold_by_rank(level)) return true;
    if (extras.tests_bounds && !is_within_bounds(*draft_)) return true;
    if (extras.is_checkpoint && !draft_->may_be_true()) return true;
    if (extras.is_shared && !draft_->worker->claims()) return true;
    if (extras.is_last) {
      solutions_ = solutions_ + 1;
      return only_counts_ || visit_();
    }
    if constexpr (has_words) {
      if (extras.uses_cache()) return descend_by_cache(after(level), *extras.cache);
      if (extras.cache) extras.update_summary();
    }
    return descend(after(level));
  }

  /// Searches from a level on, unless the cache knows what that search would find. A search that visits its
  /// solutions stores only the states that have none.
  bool descend_by_cache(Level& level, SubtreeCache& cache) {
    if (const std::optional<std::int64_t> known =
            cache.find(draft_->choices.spare_items(), levels_.slots())) {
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

  /// Reports the work since the last pause to the worker, which watches the limits.
  [[gnu::noinline]] void pause() {
    const std::int64_t branches = branches_ - std::exchange(branches_at_pause_, branches_);
    draft_->worker->spend(static_cast<std::size_t>(branches) * steps_each_);
    next_pause_ = branches_ + tuning::steps_between_pauses / static_cast<std::int64_t>(steps_each_);
    if (branches_ > next_review_) prepare_for_a_long_search();
  }

  /// Turns on what pays only in a long search. It is called again each time that the branches have doubled.
  void prepare_for_a_long_search() {
    next_review_ = 2 * branches_;
    const std::span<Level> levels = levels_.all();
    bool may_cache = has_words && (has_bit_for_each_item(*draft_->source->pool) ||
                                   std::ranges::none_of(levels, &Level::uses_up));
    for (std::size_t at = levels.size(); at-- > 0;) {
      LevelExtras& extras = levels[at].extras;
      extras.ranks_again = Levels::has_close_weights(levels[at]);
      // The last level alone is quicker to search than to look up.
      if (may_cache && at + 2 < levels.size()) {
        if (!extras.cache)
          extras.cache =
              std::make_unique<SubtreeCache>(levels_.live_slots(at + 1), draft_->worker->meter().budget());
        extras.cache->grant(branches_ / tuning::branches_per_credit / std::ssize(levels));
      }
      may_cache = may_cache && extras.depends_only_on_state();
      extras.update_summary();
    }
  }

  FillingDraft* draft_;
  Levels levels_;
  std::size_t steps_each_;  // about the work of one branch, for the worker's meter
  bool seeks_extreme_;
  bool only_counts_;
  FunctionRef<bool()> visit_;
  Value solutions_ = 0;  // the choices that have passed the last level, and those that caches stood in for
  std::int64_t branches_ = 0;
  std::int64_t branches_at_pause_ = 0;
  std::int64_t next_pause_ = 0;
  std::int64_t next_review_ = tuning::branches_before_caching;
};

/// A bound on every sum that the sieve forms, which decides whether machine words will do.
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
