// A fact about each part that follows from the same fact about its smaller parts, such as its largest value.
// This is memoised dynamic programming over the splits. outlines.hpp and past_the_limit.hpp use it.
#pragma once

#include <unordered_map>
#include <vector>

#include "core/search/part.hpp"

namespace getting100 {

template <class Fact>
class PartFacts {
 public:
  explicit PartFacts(Meter& meter) : meter_(&meter), facts_(&meter.budget()) {}

  /// Calls `make` for each part that has no fact yet. If `needs_sides` holds for a part, the facts of both
  /// sides of all its splits are made first.
  const Fact& of(Part& root, FunctionRef<bool(Part&)> needs_sides, FunctionRef<Fact(Part&)> make) {
    // The stack is our own, because a line of digits may be thousands of parts deep.
    for (std::pmr::vector<Part*> path({&root}, &meter_->budget()); !path.empty();) {
      Part& part = *path.back();
      const std::size_t depth = path.size();
      if (!facts_.contains(&part)) {
        for (const Split& split : needs_sides(part) ? part.splits(*meter_) : std::span<const Split>()) {
          if (!facts_.contains(split.left)) path.push_back(split.left);
          if (!facts_.contains(split.right)) path.push_back(split.right);
        }
        if (path.size() > depth) continue;
        facts_.emplace(&part, make(part));
      }
      path.pop_back();
    }
    return facts_.at(&root);
  }

  /// A fact that has been made.
  const Fact& operator[](const Part* part) const { return facts_.at(part); }

 private:
  Meter* meter_;
  std::pmr::unordered_map<const Part*, Fact> facts_;
};

}  // namespace getting100
