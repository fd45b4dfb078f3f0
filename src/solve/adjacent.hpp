// The two values of a part that lie next to a point, one on each side, found without listing all values. It
// serves `--nearest` for a fraction, and `max` and `min` where the outlines (outlines.hpp) do not settle
// them.
//
// Think of the numbers as a circle that closes at infinity. With one operand fixed, each of `+ - * /` maps
// that circle onto itself and keeps neighbours together. So the values of `x * 7` next to 22 come from the
// values of x next to 22/7. The values next to infinity are the largest and the smallest.
//
// As in the backward search, each split tables its cheaper side and asks the other. A part is tabled once its
// questions have cost as much as its table would.
#pragma once

#include <unordered_map>

#include "core/search/part.hpp"
#include "solve/puzzle_search.hpp"

namespace getting100 {

/// Keeps the two neighbours of a point among the values added, ignoring the point itself. The circle wraps
/// round: if no value is below the point, `before` is the largest, and if none is above it, `after` is the
/// smallest.
struct Adjacent {
  void add(const Value& value);
  /// The nearer of the two to the point, and the lower on a tie. It is undefined if no value was added.
  [[nodiscard]] const Value& nearest() const;

  Value point = Value::undefined();  // undefined stands for infinity
  Value before = Value::undefined();
  Value after = Value::undefined();
};

/// Whether the part's own steps are all `+ - * /` on fractions. Those of smaller parts may be others.
bool has_basic_steps(Part& part, Meter& meter);

class AdjacentSearch {
 public:
  explicit AdjacentSearch(Meter& meter) : meter_(&meter), entries_(&meter.budget()) {}

  /// The neighbours among the part's rational values. It tables a part that has steps other than `+ - * /`,
  /// or whose rules forbid some results.
  Adjacent around(Part& part, const Value& point);

 private:
  struct Entry {
    explicit Entry(Budget& budget) : ascending(&budget) {}

    std::uint64_t lookups = 0;  // what the questions to this part have cost so far
    std::pmr::vector<const Value*> ascending;
    // Whatever the other operand, a question about 0 or infinity leads to one of these again.
    std::optional<Adjacent> at_zero;
    std::optional<Adjacent> at_infinity;
  };

  bool can_ask_sides(Part& part);
  void look_up(Part& part, Entry& entry, Adjacent& found);
  void ask_sides(const Split& split, Adjacent& found);

  Meter* meter_;
  std::uint64_t lookups_ = 0;
  std::pmr::unordered_map<const Part*, Entry> entries_;
};

/// Adds the puzzle's values next to `found.point`, leaving out the roots that are not `worth_asking`.
void add_adjacent_values(PuzzleSearch& search, Adjacent& found, Meter& meter,
                         FunctionRef<bool(Part&)> worth_asking);

}  // namespace getting100
