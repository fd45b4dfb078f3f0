// One solution for each of many targets. Parts are tried in turn, each for the targets still open,
// so trying the shortest first gives every target a best solution.
#pragma once

#include "search/derivation.hpp"

namespace getting100 {

/// Offers the parts to try, for as long as `try_part` returns true.
using Roots = FunctionRef<void(FunctionRef<bool(Part&)> try_part)>;

/// `on_solved` gets a target's index, and its solution if those are wanted.
void hunt(const Table& targets, Roots roots, bool wants_solutions, Meter& meter,
          FunctionRef<void(Table::Index, const Node*)> on_solved);

}  // namespace getting100
