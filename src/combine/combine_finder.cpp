#include "combine/combine_finder.hpp"

#include <algorithm>
#include <vector>

#include "combine/distinct.hpp"
#include "puzzle/limits.hpp"
#include "search/hunt.hpp"

namespace getting100 {
namespace {

/// The text of a node that has one way.
std::string spell_solution(const Node& solution, OperatorSet allowed) {
  std::array<Spelling, 2 * limits::numbers> storage;
  std::size_t used = 0;
  const auto tree = [&](const auto& self, const Node& node) -> const Spelling* {
    Spelling& expression = storage[used++];
    expression.value = node.value;
    for (const Way& way : node.ways)
      expression = {node.value, self(self, *way.left), self(self, *way.right), way.op};
    return &expression;
  };
  return spell(*tree(tree, solution), allowed);
}

}  // namespace

Selections& SelectionCache::under(const StepRules& rules) {
  const auto known = std::ranges::find(kept_, rules, &Selections::rules);
  return known != kept_.end() ? *known : kept_.emplace_back(rules, *budget_);
}

void SelectionCache::make_room() {
  if (kept_.empty()) return;
  const bool is_large = budget_->used() > std::min(tuning::cache_bytes, budget_->max_memory() / 4);
  if (is_large || std::ranges::any_of(kept_, &Selections::is_full)) clear();
}

StepRules CombineFinder::step_rules() const {
  return {.operators = hand_->operators,
          .whole = !hand_->fractions,
          .nonnegative = !hand_->fractions,
          .use_all = hand_->use_all};
}

void CombineFinder::each_selection(const StepRules& rules, FunctionRef<bool(Part&)> visit) {
  constexpr std::size_t steps_per_selection = 16;
  Selections& selections = cache_->under(rules);
  const std::u16string all = selections.key_for(hand_->numbers);
  const auto visit_taken = [&](Selections::Key taken, Selections::Key /*rest*/) {
    meter_.spend(steps_per_selection);
    return visit(selections.part_for(taken));
  };
  for (std::size_t size = hand_->use_all ? all.size() : 1; size <= all.size(); ++size) {
    if (!Selections::each_choice(all, size, visit_taken)) return;
  }
}

void CombineFinder::find(const Table& targets, Want want, OnFound visit) {
  StepRules rules = step_rules();
  // With + and - at hand, the absolute values of a formula's steps are the steps of another. So a
  // target that is not negative needs no negative step, which halves the tables and reads better.
  if (!rules.nonnegative && rules.operators.has(Operator::plus) && rules.operators.has(Operator::minus)) {
    rules.nonnegative = std::ranges::none_of(targets, &Value::is_negative);
  }
  const auto roots = [&](FunctionRef<bool(Part&)> try_part) { each_selection(rules, try_part); };
  const auto text = [&](const Node& solution) { return spell_solution(solution, rules.operators); };
  Quarry quarry{roots, text};
  if (want == Want::proof && !hand_->use_all) {
    Selections& selections = cache_->under(rules);
    quarry.likeliest = &selections.part_for(selections.key_for(hand_->numbers));
  }
  hunt(targets, want, quarry, meter_, visit);
}

void CombineFinder::count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) {
  const std::vector<bool> worth_asking = may_have_solutions(targets);
  for (Index i = 0; i < targets.size(); ++i) {
    std::int64_t count = 0;
    if (worth_asking[i]) each_distinct(targets[i], [&](const Spelling&) { ++count; });
    visit(i, count);
  }
}

void CombineFinder::each_solution(const Value& target, FunctionRef<void(std::string_view)> visit) {
  each_distinct(target, [&](const Spelling& expression) { visit(spell(expression, hand_->operators)); });
}

void CombineFinder::each_distinct(const Value& target, FunctionRef<void(const Spelling&)> visit) {
  DistinctSolutions distinct(*hand_, meter_);
  each_derivation(target, [&](const Node& root) { distinct.add(root, visit); });
}

void CombineFinder::each_derivation(const Value& target, FunctionRef<void(const Node&)> visit) {
  Table wanted(meter_.budget());
  wanted.insert(target);
  std::vector<Part*> group;
  const auto search_group = [&] {
    const Search search(group, wanted, meter_);
    for (Part* selection : std::exchange(group, {})) {
      if (search.found(*selection).contains(target))
        visit(Derivation(search, *selection, wanted, Derivation::Keep::every_way, meter_)[0]);
    }
  };
  each_selection(step_rules(), [&](Part& selection) {
    if (group.size() == tuning::roots_per_search || selection.traits().size > tuning::largest_shared_root)
      search_group();
    group.push_back(&selection);
    return true;
  });
  search_group();
}

}  // namespace getting100
