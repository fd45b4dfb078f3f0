// Outlines: a few values that stand for all values of a part, where only the largest or smallest matters.
//
// The largest sum comes from the largest operands. The largest product comes from the largest or from the
// most negative ones, and the largest quotient needs the divisor nearest to 0. So a part needs five
// *landmarks*: the least and greatest of its negative values, 0, and the least and greatest of its positive
// values.
//
// One landmark does not follow from those of the operands: how near to 0 a difference can come. So an outline
// has two sets. One holds values that the part is known to reach, and the other bounds all of its values. For
// {5, 7, 9}, the bounds say that no fraction is nearer to 0 than 1 over the largest possible denominator.
// extremes.cpp searches further only where a bound beats the best value that is reached.
//
// The time goes to the splits: each takes a few dozen steps, where a table takes a step for each pair of
// values.
#pragma once

#include <array>

#include "core/expression/expression.hpp"
#include "solve/part_facts.hpp"

namespace getting100 {

struct PartOutline {
  struct Landmarks {
    Table values;                    // ascending
    std::array<double, 5> nearly{};  // each of them, as `approximately` gives it
  };

  Landmarks reached;
  Landmarks bounds;  // each value of the part lies between two of these that have its sign
  // No value of the part has a larger numerator or denominator.
  Value numerator = 0;
  Value denominator = 1;
};

class Outlines {
 public:
  explicit Outlines(Meter& meter) : meter_(&meter), outlines_(meter) {}

  /// Of the part's rational values. A part with steps other than `+ - * /` is tabled.
  const PartOutline& of(Part& root);
  /// An expression for a value that the outline of `part` has reached. The part is not signless.
  Expression expression_for(Part& part, const Value& value);

 private:
  PartOutline make(Part& part) const;

  Meter* meter_;
  PartFacts<PartOutline> outlines_;
};

}  // namespace getting100
