// The general search for `combine`: numbers in any order, under any rules. It is the PuzzleSearch that
// answers.hpp puts its questions to. Ordinary hands take the engine on words instead (words/word_solver.hpp),
// except for `--solutions` and `--count`.
//
// This class chooses the parts to search, and core/search does the searching. It tries the selections of one
// number, then those of two and so on, so the first solution that it meets is a shortest. Its time grows
// exponentially with the size that it must reach.
//
//   selection_cache    the parts of a hand: selections, repeats or chains
//   part_rules         the values that a part may have
//   out_of_reach       targets that need no search
//   fitting            one search in place of hundreds, for a large hand
//   distinct           the different solutions, for `--solutions` and `--count`
//   arrange            the order in which a solution is written
#pragma once

#include "solve/combine/distinct.hpp"
#include "solve/combine/selection_cache.hpp"
#include "solve/open_targets.hpp"

namespace getting100 {

class CombineSearch final : public PuzzleSearch {
 public:
  using OnDerivation = FunctionRef<void(const Node& root)>;

  CombineSearch(const Hand& hand, SelectionCache& cache, Budget& budget)
      : hand_(&hand), cache_(&cache), meter_(budget) {}

  [[nodiscard]] ArithmeticRules arithmetic() const override { return hand_->arithmetic(); }
  void find(const Table& targets, Want want, OnFound visit) override;
  void count(const Table& targets, FunctionRef<void(Index, const Value&)> visit) override;
  void each_solution(const Value& target, OnSolution visit) override;
  void add_values(Table& values) override;
  bool each_root(FunctionRef<bool(Part&)> visit) override;
  bool add_candidates(std::int64_t first, std::int64_t last, Table& candidates) override;
  [[nodiscard]] bool may_drop_values() const override { return !hand_->within().empty(); }
  std::optional<Value> extreme_by_formula(End end) override;
  /// With few numbers, a search is quick, and weighs all solutions to choose the simplest.
  [[nodiscard]] bool takes_solutions() const override { return !has_few_numbers(); }
  void take_solution(const Value& value, const Expression& solution) override { taken_ = {value, solution}; }

  /// Visits the graph of every way to make `target`, for each selection that has one, fewest numbers first.
  /// `before_search` is called with each selection before that is searched.
  void each_derivation(
      const Value& target, OnDerivation visit, FunctionRef<void(Part&)> before_search = [](Part&) {});

 private:
  // How many numbers a solution may use.
  [[nodiscard]] std::size_t fewest() const { return hand_->use_all ? hand_->numbers.size() : 1; }
  [[nodiscard]] std::size_t most() const;
  /// The traits of the largest selection of that size. Their bounds hold for every selection of that size.
  [[nodiscard]] Part::Traits traits_of_size(const PartRules& rules, std::size_t size) const;
  /// Whether it pays to search that size by fitting.hpp, and the rules allow it.
  [[nodiscard]] bool has_many_selections(const PartRules& rules, std::size_t size) const;

  /// For such a hand the simplest solution is chosen among all, and not among a few likely ones.
  [[nodiscard]] bool has_few_numbers() const {
    return hand_->numbers.size() <= tuning::largest_root_weighed_in_full;
  }

  void search(const Table& targets, Want want, OnFound visit);
  void try_size(HandParts& parts, std::size_t size, bool is_last_resort, OpenTargets& open);
  void try_many_numbers_narrowed(HandParts& parts, std::size_t next_size, OpenTargets& open);

  /// False if a bound, or a search with repeats, rules out every selection of that size.
  bool may_have(HandParts& parts, std::size_t size, const Value& target);
  void derive(std::span<Part* const> roots, const Value& target, OnDerivation visit);

  const Hand* hand_;
  SelectionCache* cache_;
  Meter meter_;
  std::optional<std::pair<Value, Expression>> taken_;  // a shortest solution, and its value
};

}  // namespace getting100
