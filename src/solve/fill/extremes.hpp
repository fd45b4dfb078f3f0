// Largest, smallest and nearest. First the value is found, and then the template that ends in it is solved.
#pragma once

#include "core/runtime/budget.hpp"
#include "core/template/template.hpp"

namespace getting100::templates {

/// Of the last side of a template with a goal. Nothing if it has no filling.
std::optional<Value> extreme_value(const Template& source, Budget& budget);

/// A template that ended in `=` and a number, taken apart.
struct Approach {
  /// Throws InputError if the puzzle does not end so.
  explicit Approach(const FillPuzzle& puzzle);

  /// The value of the last side that is nearest to the target, the lower on a tie. Nothing if there is none.
  [[nodiscard]] std::optional<Value> nearest_value(Budget& budget) const;

  Template rest;
  Value target;
};

/// Whether `a` is nearer to the target, which is a fraction, than `b`.
bool is_nearer(const Value& a, const Value& b, const Value& target);

}  // namespace getting100::templates
