#include "solve/open_targets.hpp"

#include <algorithm>

#include "core/search/narrowing.hpp"
#include "core/search/simplest.hpp"
#include "solve/tuning.hpp"

namespace getting100 {

OpenTargets::OpenTargets(const Table& targets, PuzzleSearch::Want want, Meter& meter,
                         PuzzleSearch::OnFound on_found)
    : targets_(&targets),
      wants_solutions_(want != PuzzleSearch::Want::proof),
      on_found_(on_found),
      meter_(&meter),
      settled_(targets.size()),
      unsettled_(targets.size()),
      remaining_(meter.budget()),
      magnitudes_(meter.budget()) {}

const Table& OpenTargets::open() {
  const auto current = [&]() -> const Table& { return remaining_.empty() ? *targets_ : remaining_; };
  if (unsettled_ < current().size() - current().size() / tuning::solved_worth_dropping)
    remaining_ = filtered(*targets_, *meter_, [&](Index i) { return !settled_[i]; });
  return current();
}

const Table& OpenTargets::wanted_of(const Part::Traits& traits) {
  if (!traits.signless) return open();
  magnitudes_ = Table(meter_->budget());
  for (const Value& target : open()) magnitudes_.insert(absolute(target));
  meter_->spend(magnitudes_.size());
  return magnitudes_;
}

bool OpenTargets::may_be_in(const Part::Traits& traits) {
  meter_->spend(open().size());
  return std::ranges::any_of(open(), [&](const Value& target) {
    return traits.domain.admits(traits.signless ? absolute(target) : target) && is_open(target);
  });
}

void OpenTargets::rule_out(FunctionRef<bool(const Value&)> has_none) {
  for (Index i = 0; i < targets_->size(); ++i) {
    if (settled_[i] || !has_none((*targets_)[i])) continue;
    settled_[i] = true;
    --unsettled_;
  }
}

bool OpenTargets::is_open(const Value& value) const {
  const Index i = targets_->find(value);
  return i != Table::absent && !settled_[i];
}

void OpenTargets::solve(const Value& target, const Expression& solution) {
  assert(is_open(target));
  const Index i = targets_->find(target);
  settled_[i] = true;
  --unsettled_;
  on_found_(i, solution);
}

void OpenTargets::search_narrowed(Part& root, int largest_core) {
  each_narrowing(root, largest_core, meter_->budget(), [&](Part& narrowed) {
    search(narrowed, Derivation::Keep::likely_ways);
    return !empty();
  });
}

void OpenTargets::search(std::span<Part* const> roots, Derivation::Keep keep) {
  if (empty() || roots.empty()) return;
  const bool signless = roots[0]->traits().signless;
  const Table& wanted = wanted_of(roots[0]->traits());
  const bool needs_one = !wants_solutions_ || keep == Derivation::Keep::likely_ways;
  BackwardSearch search(roots, wanted,
                        needs_one ? BackwardSearch::Need::one_way : BackwardSearch::Need::every_way, *meter_);

  Table reached(meter_->budget());
  for (const Part* root : roots) {
    const Table& found = search.found(*root);
    meter_->spend(1 + std::min(found.size(), wanted.size()));
    for (const Value& value : found.size() < wanted.size() ? found : wanted) {
      if (found.contains(value) && (is_open(value) || (signless && is_open(-value)))) reached.insert(value);
    }
  }
  const auto solve_reached = [&](auto solution) {
    for (const Value& value : reached) {
      if (is_open(value)) solve(value, solution(value, false));
      if (signless && is_open(-value)) solve(-value, solution(value, true));
    }
  };
  if (!wants_solutions_ || reached.empty())
    return solve_reached([](const Value&, bool) { return Expression(); });

  const Derivation derivation(search, roots, reached, keep, *meter_);
  const SimplestTrees simplest(derivation, *meter_);
  solve_reached([&](const Value& value, bool negated) {
    std::vector<const Node*> nodes;
    for (Part* root : roots) {
      if (const Node* node = derivation.node(*root, value)) nodes.push_back(node);
    }
    return simplest.tree(nodes, negated);
  });
}

}  // namespace getting100
