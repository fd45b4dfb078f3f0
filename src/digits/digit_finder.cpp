#include "digits/digit_finder.hpp"

#include <vector>

#include "digits/writer.hpp"
#include "search/hunt.hpp"

namespace getting100 {
namespace {

/// With up to two operators, nearly every equation has a number of its own, so tables share nothing.
bool has_nothing_to_share(const DigitLine& line) {
  return !line.rules().any && total_of(line.operator_counts()) <= 2;
}

}  // namespace

DigitFinder::DigitFinder(const DigitLine& line, Budget& budget)
    : line_(&line), meter_(budget), walker_(line, meter_), walks_(has_nothing_to_share(line)) {}

bool DigitFinder::try_search(FunctionRef<void()> search) {
  if (walks_) return false;
  try {
    search();
  } catch (const std::bad_alloc&) {
    parts_.clear();
    if (!walker_.is_practical()) throw;
    walks_ = true;
  }
  return !walks_;
}

RunParts& DigitFinder::parts(Grammar::Quota quota, bool counted) {
  return parts_.try_emplace({quota, counted}, Grammar(*line_, quota), counted, meter_.budget()).first->second;
}

void DigitFinder::find(const Table& targets, Want want, OnFound visit) {
  std::vector<bool> reported(targets.size());
  const auto report = [&](Index i, std::string_view expression) {
    if (!reported[i]) visit(i, expression);
    reported[i] = true;
  };
  const auto text = [&](const Node& solution) {
    std::string only;
    write_each_expression(solution, *line_, meter_, [&](std::string_view expression) { only = expression; });
    return only;
  };
  const auto roots = [&](FunctionRef<bool(Part&)> try_part) {
    const bool by_length = want == Want::best && line_->rules().any;
    RunParts& runs = parts(by_length ? Grammar::Quota::total : Grammar::quota_for(*line_), false);
    for (int operators = 0; operators <= (by_length ? line_->size() : 0); ++operators) {
      if (Part* root = runs.root(operators); root != nullptr && !try_part(*root)) return;
    }
  };
  if (!try_search([&] { hunt(targets, want, {roots, text}, meter_, report); }))
    walker_.find(targets, want, report);
}

void DigitFinder::count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) {
  std::vector<Value> counts(targets.size());
  const bool done = try_search([&] {
    Part* root = parts(Grammar::quota_for(*line_), true).root();
    if (root == nullptr) return;
    const Search search(*root, targets, meter_);
    const Table& found = search.found(*root);
    for (Index i = 0; i < targets.size(); ++i) {
      if (const Index at = found.find(targets[i]); at != Table::absent) counts[i] = found.count(at);
    }
  });
  if (!done) return walker_.count(targets, visit);
  for (Index i = 0; i < targets.size(); ++i) visit(i, counts[i]);
}

void DigitFinder::each_solution(const Value& target, FunctionRef<void(std::string_view)> visit) {
  bool has_begun = false;
  const bool done = try_search([&] {
    Part* root = parts(Grammar::quota_for(*line_), false).root();
    if (root == nullptr) return;
    Table wanted(meter_.budget());
    wanted.insert(target);
    const Search search(*root, wanted, meter_);
    if (!search.found(*root).contains(target)) return;
    const Derivation derivation(search, *root, wanted, Derivation::Keep::every_way, meter_);
    has_begun = true;
    write_each_expression(derivation[0], *line_, meter_, visit);
  });
  if (done) return;
  if (has_begun) throw std::bad_alloc();  // a walk would repeat solutions
  walker_.each_solution(target, visit);
}

}  // namespace getting100
