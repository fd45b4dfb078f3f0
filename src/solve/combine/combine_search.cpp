#include "solve/combine/combine_search.hpp"

#include <algorithm>
#include <vector>

#include "core/expression/evaluate.hpp"
#include "core/expression/writer.hpp"
#include "core/search/interval_search.hpp"
#include "core/search/narrowing.hpp"
#include "getting100/limits.hpp"
#include "solve/combine/arrange.hpp"
#include "solve/combine/fitting.hpp"
#include "solve/combine/largest_product.hpp"
#include "solve/combine/out_of_reach.hpp"
#include "solve/combine/small_puzzle.hpp"
#include "solve/every_value.hpp"
#include "solve/tuning.hpp"

namespace getting100 {
namespace {

using Keep = Derivation::Keep;

constexpr std::size_t steps_per_selection = 64;

bool has_extras(const PartRules& rules) {
  return !rules.unary.empty() || rules.signless || rules.numerals.points;
}

Hand without_surds(Hand hand) {
  hand.surds = 0;
  return hand;
}

/// The hand without unary operators and decimal points. If those implied fractions, fractions stay allowed.
Hand without_extras(Hand hand) {
  hand.surds = 0;
  hand.unary = {};
  hand.numerals = {};
  return hand;
}

}  // namespace

std::size_t CombineSearch::most() const {
  return hand_->reuse ? limits::uses : hand_->numbers.size();
}

Part::Traits CombineSearch::traits_of_size(const PartRules& rules, std::size_t size) const {
  return hand_->reuse ? rules.traits_for(std::vector(size, hand_->numbers.back()))
                      : rules.traits_for(std::span(hand_->numbers).last(size));
}

bool CombineSearch::has_many_selections(const PartRules& rules, std::size_t size) const {
  // Fitting takes at most two thirds of the hand. With more, almost every solution with repeats would use a
  // number more often than the hand has it.
  return !has_extras(rules) && !rules.join && !rules.reuse && !rules.is_one_chain &&
         rules.operators.all_obey(regroups) && 3 * size <= 2 * hand_->numbers.size() &&
         count_selections(hand_->numbers, size) >= tuning::selections_worth_relaxing;
}

/// The manual promises that with few numbers a target gets the same answer alone and in a range. So each
/// target goes to the search that it would get alone.
void CombineSearch::find(const Table& targets, Want want, OnFound visit) {
  if (want == Want::proof || !has_few_numbers()) return search(targets, want, visit);
  // Negative targets are searched apart, since PartRules allows negative steps for all targets if one is
  // negative.
  std::array by_sign{Table(meter_.budget()), Table(meter_.budget())};
  const auto set_aside = [&](const Value& target) { by_sign[target.is_negative() ? 0 : 1].insert(target); };
  if (SmallPuzzle::suits(*hand_)) {
    Expression tree;
    search(targets, Want::proof, [&](Index i, const Expression&) {
      const std::optional<SmallPuzzle> puzzle = SmallPuzzle::of(*hand_, targets[i]);
      if (puzzle && puzzle->solve(tree)) return visit(i, tree);
      set_aside(targets[i]);
    });
  } else {
    std::ranges::for_each(targets, set_aside);
  }
  for (const Table& some : by_sign) {
    if (some.empty()) continue;
    search(some, want, [&](Index i, const Expression& solution) { visit(targets.find(some[i]), solution); });
  }
}

void CombineSearch::search(const Table& targets, Want want, OnFound visit) {
  const auto report = [&](Index i, const Expression& solution) {
    if (want == Want::proof) return visit(i, solution);
    visit(i, with_numbers_as_typed(arranged(solution, *hand_, Arrangement::small_steps), *hand_));
  };
  OpenTargets open(targets, want, meter_, report);
  if (taken_ && open.is_open(taken_->first)) open.solve(taken_->first, taken_->second);
  const OutOfReach beyond(*hand_);
  if (!beyond.empty()) open.rule_out([&](const Value& target) { return beyond.contains(target, meter_); });
  HandParts& parts = cache_->under(PartRules(*hand_, targets));
  HandParts& plain =
      has_extras(parts.rules()) ? cache_->under(PartRules(without_extras(*hand_), targets)) : parts;
  HandParts& rational = hand_->surds != 0 ? cache_->under(PartRules(without_surds(*hand_), targets)) : parts;
  for (std::size_t size = fewest(); size <= most() && !open.empty(); ++size) {
    if (std::ranges::none_of(open.open(), [&](const Value& target) { return beyond.may_take(size, target); }))
      continue;
    if (want != Want::best) try_many_numbers_narrowed(plain, size, open);
    // At each size, an answer without extras comes first, and one with a surd last.
    if (&plain != &parts) try_size(plain, size, false, open);
    if (&rational != &parts) try_size(rational, size, true, open);
    try_size(parts, size, true, open);
  }
}

/// Where any solution will do, a narrowed search of many numbers (core/search/narrowing.hpp) is the likeliest
/// to find one soon. It is tried between the full searches of the sizes.
void CombineSearch::try_many_numbers_narrowed(HandParts& parts, std::size_t next_size, OpenTargets& open) {
  // The core is the part that a narrowed search tries in full. With two numbers fewer than the next size, it
  // costs little beside the search of that size.
  const int core = hand_->reuse
                       ? tuning::smallest_core
                       : std::max(static_cast<int>(next_size) - 2, tuning::first_core_for_many_numbers);
  const bool is_due = next_size == tuning::smallest_core + 1 || core > tuning::first_core_for_many_numbers;
  if (!is_due || hand_->use_all) return;
  for (std::size_t size = hand_->reuse ? tuning::smallest_part_to_narrow : most(); size <= most();
       size *= 2) {
    parts.each_root(hand_->numbers, size, [&](Part& root) {
      open.search_narrowed(root, std::min(core, largest_core_for(root)));
      return false;
    });
  }
}

/// Searches the selections of one size for the open targets. Unless `is_last_resort`, wider rules are tried
/// next, so a large selection gets only a narrowed search.
void CombineSearch::try_size(HandParts& parts, std::size_t size, bool is_last_resort, OpenTargets& open) {
  const PartRules& rules = parts.rules();
  const std::vector<Value>& numbers = hand_->numbers;
  if (open.empty() || !open.may_be_in(traits_of_size(rules, size))) return;
  if (has_many_selections(rules, size))
    return solve_by_fitting(parts.with_repeats(numbers, size), numbers, open, meter_);

  const int weighed = has_extras(rules) ? tuning::largest_root_weighed_in_full_with_extras
                                        : tuning::largest_root_weighed_in_full;
  const bool is_weighed =
      std::cmp_less_equal(size, weighed) && numbers.size() < tuning::smallest_part_to_narrow;
  const bool is_large = size > tuning::largest_shared_root && !rules.reuse;
  std::vector<Part*> group;
  const auto search_group = [&] {
    open.search(std::exchange(group, {}), is_weighed ? Keep::every_way : Keep::likely_ways);
  };
  parts.each_root(numbers, size, [&](Part& root) {
    meter_.spend(steps_per_selection);
    if (is_large) open.search_narrowed(root, largest_core_for(root));
    if (is_large && !is_last_resort) return !open.empty();
    group.push_back(&root);
    // Selections whose solutions are compared must share one search. Otherwise a shared search pays only
    // while it is small.
    const bool is_full = is_large || group.size() == tuning::roots_per_search ||
                         group.size() * open.size() > tuning::targets_per_block;
    if (is_full && !is_weighed && !has_few_numbers()) search_group();
    return !open.empty();
  });
  search_group();
}

void CombineSearch::add_values(Table& values) {
  HandParts& parts = cache_->under(PartRules(*hand_));
  for (std::size_t size = fewest(); size <= most(); ++size) {
    parts.each_root(hand_->numbers, size, [&](Part& root) {
      each_value_of(root, meter_, [&](const Value& value) {
        // A chain is searched with fractions even where the rules have none.
        if (hand_->fractions || value.is_whole()) values.insert(value);
      });
      return true;
    });
  }
}

bool CombineSearch::each_root(FunctionRef<bool(Part&)> visit) {
  HandParts& parts = cache_->under(PartRules(*hand_));
  if (!hand_->fractions && !parts.rules().whole) return false;  // such a chain has other values too
  bool goes_on = true;
  for (std::size_t size = fewest(); size <= most() && goes_on; ++size) {
    parts.each_root(hand_->numbers, size, [&](Part& root) {
      meter_.spend(tuning::steps_per_inquiry);
      return goes_on = visit(root);
    });
  }
  return true;
}

std::optional<Value> CombineSearch::extreme_by_formula(End end) {
  const Expression solution = end == End::largest ? largest_product(*hand_) : Expression();
  if (solution.empty()) return std::nullopt;
  Value largest = evaluate(solution, arithmetic());
  if (takes_solutions()) take_solution(largest, solution);
  return largest;
}

bool CombineSearch::add_candidates(std::int64_t first, std::int64_t last, Table& candidates) {
  HandParts& parts = cache_->under(PartRules(*hand_));
  bool has_all = true;
  for (std::size_t size = most(); size >= fewest() && has_all; --size) {
    const Value highest = traits_of_size(parts.rules(), size).domain.max_height();
    if (highest.exists() && (highest <= first || -highest >= last)) break;
    parts.each_root(hand_->numbers, size, [&](Part& root) {
      meter_.spend(steps_per_selection);
      has_all = !hand_->reuse && add_values_within(root, first, last, candidates, meter_);
      return has_all;
    });
  }
  return has_all;
}

void CombineSearch::count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) {
  const std::vector<bool> worth_asking = may_have_solutions(targets);
  for (Index i = 0; i < targets.size(); ++i) {
    std::int64_t count = 0;
    DistinctSolutions distinct(*hand_, meter_);
    if (worth_asking[i])
      each_derivation(targets[i],
                      [&](const Node& root) { distinct.add(root, false, [&](auto) { ++count; }); });
    visit(i, count);
  }
}

void CombineSearch::each_solution(const Value& target, OnSolution visit) {
  DistinctSolutions distinct(*hand_, meter_);
  std::size_t written = 0;
  const auto write = [&](FunctionRef<Expression()> tree) {
    ++written;
    const Expression natural = with_numbers_as_typed(arranged(tree(), *hand_, Arrangement::natural), *hand_);
    visit({to_text(natural), [&]() -> const Expression& { return natural; }, arithmetic()});
  };
  // The solutions of narrowed parts come at once, and are skipped when the full search meets them.
  const auto write_early = [&](Part& root) {
    each_narrowing(root, largest_core_for(root), meter_.budget(), [&](Part& narrowed) {
      if (written >= tuning::early_solutions) return false;
      derive(std::array{&narrowed}, target, [&](const Node& node) { distinct.add(node, true, write); });
      return true;
    });
  };
  each_derivation(target, [&](const Node& root) { distinct.add(root, false, write); }, write_early);
}

void CombineSearch::each_derivation(const Value& target, OnDerivation visit,
                                    FunctionRef<void(Part&)> before_search) {
  if (OutOfReach(*hand_).contains(target, meter_)) return;
  HandParts& parts = cache_->under(PartRules(*hand_));
  std::vector<Part*> group;
  for (std::size_t size = fewest(); size <= most(); ++size) {
    if (!may_have(parts, size, target)) continue;
    parts.each_root(hand_->numbers, size, [&](Part& root) {
      meter_.spend(steps_per_selection);
      if (group.size() == tuning::roots_per_search || size > tuning::largest_shared_root)
        derive(std::exchange(group, {}), target, visit);
      before_search(root);
      group.push_back(&root);
      return true;
    });
  }
  derive(group, target, visit);
}

bool CombineSearch::may_have(HandParts& parts, std::size_t size, const Value& target) {
  if (!traits_of_size(parts.rules(), size).domain.admits(target)) return false;
  if (!has_many_selections(parts.rules(), size)) return true;
  Part& relaxed = parts.with_repeats(hand_->numbers, size);
  const Table wanted = table_of(target, meter_.budget());
  return BackwardSearch(relaxed, wanted, BackwardSearch::Need::one_way, meter_)
      .found(relaxed)
      .contains(target);
}

void CombineSearch::derive(std::span<Part* const> roots, const Value& target, OnDerivation visit) {
  const Table wanted = table_of(target, meter_.budget());
  BackwardSearch backward(roots, wanted, BackwardSearch::Need::every_way, meter_);
  for (Part* root : roots) {
    if (backward.found(*root).contains(target))
      visit(*Derivation(backward, *root, wanted, Keep::every_way, meter_).node(*root, target));
  }
}

}  // namespace getting100
