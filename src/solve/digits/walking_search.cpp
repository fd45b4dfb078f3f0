#include "solve/digits/walking_search.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "core/expression/evaluate.hpp"
#include "core/search/dropped_values.hpp"
#include "solve/digits/walk.hpp"

namespace getting100 {
namespace {

struct AllSolved : std::exception {};

Expression::Index operators_in(const Expression& expression) {
  Expression::Index operators = 0;
  for (Expression::Index node = 0; node < expression.size(); ++node)
    operators += expression.op(node) ? 1U : 0U;
  return operators;
}

double orders_of(const OperatorCounts& counts) {
  double orders = 1;
  int placed = 0;
  for (const int count : counts) {
    for (int i = 1; i <= count; ++i) orders = orders * ++placed / i;
  }
  return orders;
}

}  // namespace

bool WalkingSearch::take_over() {
  // An upper estimate of the number of equations. It only decides between walking and giving up.
  const DigitRules& rules = line_->rules();
  if (!line_->unary().empty()) return false;
  const int gaps = line_->size() - 1;
  const int given = total_of(line_->operator_counts());
  equations_ = 0;
  double cuttings = 1;
  double choices = rules.any ? 1 : orders_of(line_->operator_counts());
  double groupings = 1;
  for (int cuts = 0; cuts <= gaps; ++cuts) {
    const bool uses_all = cuts == given || (rules.leading_minus && cuts == given - 1);
    if ((rules.any || uses_all) && (!rules.no_join || cuts == gaps))
      equations_ += (rules.no_join ? 1 : cuttings) * choices * groupings;
    cuttings = cuttings * (gaps - cuts) / (cuts + 1);
    if (rules.any) choices *= line_->operators().size();
    if (rules.parens) groupings = groupings * (4 * cuts + 2) / (cuts + 2);  // the Catalan numbers
  }
  // A point may stand before any digit, and mark what follows as repeating.
  for (int i = 0; i < line_->size() && line_->numerals().points; ++i)
    equations_ *= line_->numerals().repeating ? 3 : 2;
  return equations_ <= tuning::equations_worth_walking;
}

void WalkingSearch::walk(OnEquation visit) {
  if (++walks_ * equations_ > tuning::equations_worth_walking) throw MemoryLimit();
  walk_equations(*line_, *meter_, visit);
}

void WalkingSearch::find(const Table& targets, Want want, OnFound visit) {
  // Unless operators may be left out, all solutions are equally short and the first will do.
  const bool first_will_do = want != Want::best || !line_->rules().any;
  std::vector<bool> is_solved(targets.size());
  std::pmr::map<Index, Expression> best(&meter_->budget());
  Index unsolved = targets.size();
  try {
    walk([&](const Solution& equation, const Value& value) {
      const Index i = targets.find(value);
      if (i == Table::absent || is_solved[i]) return;
      Expression tree = equation.tree();
      if (!first_will_do) {
        if (Expression& kept = best[i]; kept.empty() || operators_in(tree) < operators_in(kept))
          kept = std::move(tree);
        return;
      }
      is_solved[i] = true;
      visit(i, tree);
      if (--unsolved == 0) throw AllSolved();
    });
  } catch (const AllSolved&) {
    return;
  }
  for (const auto& [i, tree] : best) visit(i, tree);
}

void WalkingSearch::count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) {
  std::vector<std::int64_t> counts(targets.size());
  walk([&](const Solution&, const Value& value) {
    if (const Index i = targets.find(value); i != Table::absent) ++counts[i];
  });
  for (Index i = 0; i < targets.size(); ++i) visit(i, counts[i]);
}

void WalkingSearch::add_values(Table& values) {
  walk([&](const Solution&, const Value& value) {
    if (value.exists()) values.insert(value);
  });
}

void WalkingSearch::add_dropped_values(DroppedValues& dropped) {
  walk([&](const Solution& equation, const Value& value) {
    if (!value.is_dropped()) return;
    meter_->spend(equation.text.size());
    dropped.add(
        evaluate_past_limits(equation.tree(), arithmetic(), [](const Step&) { return true; }).estimate(),
        value);
  });
}

void WalkingSearch::each_solution(const Value& target, OnSolution visit) {
  walk([&](const Solution& equation, const Value& value) {
    if (value == target) visit(equation);
  });
}

}  // namespace getting100
