// The targets of `all`: the tables of a puzzle's largest parts, put together and sorted.
#pragma once

#include "core/search/part.hpp"
#include "solve/puzzle_search.hpp"

namespace getting100 {

/// For PuzzleSearch::add_values: tables `root`, and visits each rational value that it has.
void each_value_of(Part& root, Meter& meter, FunctionRef<void(const Value&)> visit);

class EveryValue {
 public:
  /// Sorting is left out where only their number is wanted.
  EveryValue(PuzzleSearch& search, bool sorts, Budget& budget);

  [[nodiscard]] std::uint64_t size() const { return values_.size(); }
  const Value& operator[](std::uint64_t place) const { return values_[ascending_[place]]; }
  /// As many of them from `first` on as make a block.
  const Table& block_from(std::uint64_t first);

 private:
  Budget* budget_;
  Table values_;
  std::pmr::vector<Table::Index> ascending_;
  Table block_;
};

}  // namespace getting100
