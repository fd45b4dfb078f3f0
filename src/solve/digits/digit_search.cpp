#include "solve/digits/digit_search.hpp"

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "core/expression/flatten.hpp"
#include "core/runtime/test_probe.hpp"
#include "core/search/interval_search.hpp"
#include "core/search/narrowing.hpp"
#include "solve/digits/tuning.hpp"
#include "solve/digits/writer.hpp"
#include "solve/every_value.hpp"

namespace getting100 {
namespace {

using Keep = Derivation::Keep;

bool has_extras(const DigitLine& line) {
  return !line.unary().empty() || line.numerals().points;
}

bool has_nothing_to_share(const DigitLine& line) {
  return !line.rules().any && total_of(line.operator_counts()) <= 2 && !has_extras(line) &&
         line.size() > tuning::longest_line_to_table_for_two_operators;
}

/// Whether the line has so few solutions that all can be compared, to find the simplest.
bool is_weighed_in_full(const DigitLine& line, const OpenTargets& open) {
  if (has_extras(line)) return line.size() <= tuning::largest_root_weighed_in_full_with_extras;
  return line.size() <= (line.rules().parens || open.size() > 1 ? tuning::largest_root_weighed_in_full
                                                                : tuning::longest_flat_line_weighed_in_full);
}

bool is_long(const DigitLine& line) {
  return line.size() >= (line.rules().parens ? tuning::long_line_with_parentheses : tuning::long_flat_line);
}

struct EnoughForNow : std::exception {};

}  // namespace

DigitSearch::DigitSearch(const DigitLine& line, Budget& budget)
    : line_(&line), meter_(budget), walker_(line, meter_), walks_(has_nothing_to_share(line)) {
  if (has_extras(line)) plain_line_ = line.without_extras();
  if (line.rules().extras.surds != 0) rational_line_ = line.without_surds();
}

bool DigitSearch::try_search(FunctionRef<void()> search) {
  try {
    if (!walks_) search();
  } catch (const std::bad_alloc&) {
    parts_.clear();
    if (!walker_.take_over()) throw;
    walks_ = true;
  }
  if (walks_) note(Shortcut::walking);
  return !walks_;
}

RunParts& DigitSearch::parts(const DigitLine& line, Grammar::Quota quota, bool counted) {
  return parts_.try_emplace({&line, quota, counted}, Grammar(line, quota, &meter_), counted, meter_.budget())
      .first->second;
}

void DigitSearch::try_line(const DigitLine& line, Grammar::Quota quota, int operators, OpenTargets& open) {
  const std::vector<Part*> roots = roots_of(line, quota, operators);
  if (is_weighed_in_full(line, open)) return open.search(roots, Keep::every_way);
  for (Part* root : roots) open.search_narrowed(*root, largest_core_for(*root));
  // A line with extras is first searched without them, since a plain answer is nicer. For a long line, the
  // narrowed search above must do: to prove that no plain answer exists would take too long.
  if (has_extras(line) || &line == line_ || !is_long(line)) open.search(roots, Keep::likely_ways);
}

void DigitSearch::find(const Table& targets, Want want, OnFound visit) {
  std::vector<bool> reported(targets.size());
  const auto report = [&](Index i, const Expression& solution) {
    if (reported[i]) return;
    reported[i] = true;
    if (solution.empty() || line_->unary().empty()) return visit(i, solution);
    // Under a unary rule, the grammar lets needless parentheses by.
    const OperatorSet may_open = line_->rules().any ? line_->operators() : OperatorSet();
    visit(i, within_rules(flattened(solution, may_open), solution, may_open, line_->arithmetic()));
  };
  const bool done = try_search([&] {
    OpenTargets open(targets, want, meter_, report);
    const bool by_length = want == Want::best && line_->rules().any;
    const Grammar::Quota quota = by_length ? Grammar::Quota::total : Grammar::quota_for(*line_);
    for (int operators = 0; operators <= (by_length ? line_->size() : 0) && !open.empty(); ++operators) {
      if (plain_line_ && (want != Want::proof || is_long(*line_)))
        try_line(*plain_line_, quota, operators, open);
      if (rational_line_ && !open.empty()) try_line(*rational_line_, quota, operators, open);
      if (!open.empty()) try_line(*line_, quota, operators, open);
    }
  });
  if (!done) walker_.find(targets, want, report);
}

std::vector<Part*> DigitSearch::roots_of(const DigitLine& line, Grammar::Quota quota, int operators) {
  RunParts& runs = parts(line, quota);
  std::vector<Part*> roots{runs.root(operators)};
  // A run that may open with a minus takes no unary operator, so the line is also tried without one.
  if (line.rules().leading_minus && !line.unary().empty()) roots.push_back(runs.root(operators, false));
  std::erase(roots, nullptr);
  return roots;
}

void DigitSearch::add_values(Table& values) {
  const bool done = try_search([&] {
    for (Part* root : roots_of(*line_, Grammar::quota_for(*line_), 0))
      each_value_of(*root, meter_, [&](const Value& value) { values.insert(value); });
  });
  if (!done) walker_.add_values(values);
}

bool DigitSearch::each_root(FunctionRef<bool(Part&)> visit) {
  return try_search([&] {
    for (Part* root : roots_of(*line_, Grammar::quota_for(*line_), 0)) {
      if (!visit(*root)) return;
    }
  });
}

bool DigitSearch::add_candidates(std::int64_t first, std::int64_t last, Table& candidates) {
  bool has_all = false;
  const bool done = try_search([&] {
    has_all = std::ranges::all_of(roots_of(*line_, Grammar::quota_for(*line_), 0), [&](Part* root) {
      return add_values_within(*root, first, last, candidates, meter_);
    });
  });
  return done && has_all;
}

void DigitSearch::count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) {
  std::vector<Value> counts(targets.size());
  const bool done = try_search([&] {
    Part* root = parts(*line_, Grammar::quota_for(*line_), true).root();
    if (root == nullptr) return;
    const BackwardSearch search(*root, targets, BackwardSearch::Need::every_way, meter_);
    const Table& found = search.found(*root);
    for (Index i = 0; i < targets.size(); ++i) {
      if (const Index at = found.find(targets[i]); at != Table::absent) counts[i] = found.count(at);
    }
  });
  if (!done) return walker_.count(targets, visit);
  for (Index i = 0; i < targets.size(); ++i) visit(i, counts[i]);
}

void DigitSearch::each_solution(const Value& target, OnSolution visit) {
  const Table wanted = table_of(target, meter_.budget());
  bool is_writing = false;
  const auto write_solutions = [&](Part& part, OnSolution on_solution) {
    BackwardSearch search(part, wanted, BackwardSearch::Need::every_way, meter_);
    const Derivation derivation(search, part, wanted, Keep::every_way, meter_);
    const Node* const node = derivation.node(part, target);
    if (node == nullptr) return;
    is_writing = true;
    write_each_expression(*node, *line_, meter_, on_solution);
    is_writing = false;
  };

  // The full search of a long line prints nothing until it ends. So first print what narrowed searches find
  // at once, and remember those solutions, to skip them when the full search finds them again.
  std::pmr::unordered_set<std::pmr::string> early(&meter_.budget());
  const auto visit_early = [&](const Solution& solution) {
    if (early.emplace(solution.text).second) visit(solution);
    if (early.size() == tuning::early_solutions) throw EnoughForNow();
  };
  const auto visit_rest = [&](const Solution& solution) {
    if (!early.contains(std::pmr::string(solution.text))) visit(solution);
  };
  const bool done = try_search([&] {
    Part* root = parts(*line_, Grammar::quota_for(*line_)).root();
    if (root == nullptr) return;
    each_narrowing(*root, is_long(*line_) ? largest_core_for(*root) : 0, meter_.budget(),
                   [&](Part& narrowed) {
                     try {
                       write_solutions(narrowed, visit_early);
                     } catch (const EnoughForNow&) {
                       return false;
                     }
                     return true;
                   });
    write_solutions(*root, early.empty() ? visit : OnSolution(visit_rest));
  });
  if (done) return;
  if (is_writing) throw MemoryLimit();  // a walk would repeat solutions
  walker_.each_solution(target, visit_rest);
}

}  // namespace getting100
