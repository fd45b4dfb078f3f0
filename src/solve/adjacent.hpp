// The values of a part that lie next to a point, found without listing them all.
//
// Think of the numbers as a circle, closed at infinity. With one operand fixed, each of `+ - * /` maps that
// circle onto itself and keeps neighbours together. So the values of `x * 7` next to 22 come from those of x
// next to 22/7. As in the backward search, each split tables its cheaper side and asks the other, and a part
// is tabled once its questions have cost as much. Next to infinity lie the largest value and the smallest.
#pragma once

#include <unordered_map>

#include "core/search/part.hpp"
#include "solve/puzzle_search.hpp"

namespace getting100 {

/// Of the values added, other than the point itself, the last before it on the circle and the first after.
/// Where none is below the point, `before` is the largest, and likewise `after` may be the smallest.
struct Adjacent {
  void add(const Value& value);
  /// The nearer of the two to the point, and the lower on a tie. It is undefined if no value was added.
  [[nodiscard]] const Value& nearest() const;

  Value point = Value::undefined();  // that is infinity
  Value before = Value::undefined();
  Value after = Value::undefined();
};

/// Whether the part's own steps are all `+ - * /` on fractions. Those of smaller parts may be others.
bool has_basic_steps(Part& part, Meter& meter);

class AdjacentSearch {
 public:
  explicit AdjacentSearch(Meter& meter) : meter_(&meter), entries_(&meter.budget()) {}

  /// Of the part's rational values. A part with other steps, or with rules that forbid some, is tabled.
  Adjacent around(Part& part, const Value& point);

 private:
  struct Entry {
    explicit Entry(Budget& budget) : ascending(&budget) {}

    std::uint64_t lookups = 0;  // that its questions have taken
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

/// Adds the puzzle's values next to `found.point`, but for those of roots that are not `worth_asking`.
void add_adjacent_values(PuzzleSearch& search, Adjacent& found, Meter& meter,
                         FunctionRef<bool(Part&)> worth_asking);

}  // namespace getting100
