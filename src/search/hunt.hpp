// One solution for each of many targets. Parts are tried in turn, each for the targets still open,
// so trying the shortest first gives every target a best solution.
#pragma once

#include <string>

#include "search/derivation.hpp"
#include "search/finder.hpp"

namespace getting100 {

/// What a kind of puzzle brings to a hunt.
struct Quarry {
  /// Offers the parts to try, for as long as `try_part` returns true.
  FunctionRef<void(FunctionRef<bool(Part&)> try_part)> each_root;
  /// The text of a node that has one way.
  FunctionRef<std::string(const Node&)> spell;
  /// Where any solution will do, a part that has many of them. It gets a glance before the others.
  Part* likeliest = nullptr;
};

/// Does what Finder::find promises.
void hunt(const Table& targets, Finder::Want want, Quarry quarry, Meter& meter, Finder::OnFound on_found);

}  // namespace getting100
