// The parts of the general search, kept from one puzzle to the next, so that a file of puzzles builds each
// table once. The Solver owns the cache, and clears it when it grows too large. CombineSearch takes its parts
// from here.
#pragma once

#include <algorithm>
#include <list>
#include <optional>

#include "solve/combine/chains.hpp"
#include "solve/combine/repeats.hpp"
#include "solve/combine/selections.hpp"

namespace getting100 {

/// All parts under one set of rules. It chooses among selections.hpp, repeats.hpp and chains.hpp.
class HandParts {
 public:
  HandParts(PartRules rules, Budget& budget)
      : rules_(std::move(rules)), budget_(&budget), selections_(rules_, budget) {}
  HandParts(const HandParts&) = delete;
  HandParts& operator=(const HandParts&) = delete;
  ~HandParts() = default;

  [[nodiscard]] const PartRules& rules() const { return rules_; }
  [[nodiscard]] bool is_full() const { return selections_.is_full(); }

  /// Visits parts that together have every expression of `size` of the numbers, until `visit` returns false.
  void each_root(std::span<const Value> numbers, std::size_t size, FunctionRef<bool(Part&)> visit);
  /// The part for `size` of the numbers if they could repeat.
  Part& with_repeats(std::span<const Value> numbers, std::size_t size);

 private:
  /// Repeats and chains belong to one hand. This drops them when another hand comes.
  void turn_to(std::span<const Value> numbers);

  PartRules rules_;
  Budget* budget_;
  Selections selections_;
  std::vector<Value> numbers_;
  std::optional<Repeats> repeats_;
  std::optional<Chains> chains_;
};

class SelectionCache {
 public:
  explicit SelectionCache(Budget& budget) : budget_(&budget) {}

  HandParts& under(const PartRules& rules);
  /// Whether it has met so many different numbers that it must be cleared before the next puzzle.
  [[nodiscard]] bool is_full() const { return std::ranges::any_of(kept_, &HandParts::is_full); }
  void clear() { kept_.clear(); }

 private:
  Budget* budget_;
  std::list<HandParts> kept_;
};

}  // namespace getting100
