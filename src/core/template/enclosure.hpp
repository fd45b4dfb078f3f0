// Interval arithmetic. An enclosure is a range of floating-point numbers that surely holds an exact value, or
// every value that an expression with open blanks can take: `√(4???)` lies between 63.2 and 70.8.
//
// The searches use enclosures only to rule branches out (solve/fill/bounds.hpp), and never to accept a
// filling. Each end is rounded outwards, so rounding can cost time, but cannot lose a solution. A value too
// large for floating point lies between the largest finite number and infinity, so `9 ^ 9 ^ 9` is known to
// exceed 512.
#pragma once

#include <limits>

#include "core/expression/solution.hpp"
#include "core/math/operators.hpp"

namespace getting100::templates {

struct Enclosure {
  using Real = long double;
  static constexpr Real infinity = std::numeric_limits<Real>::infinity();

  static Enclosure of(const Value& value);
  /// For an expression that has no value, such as `1 / 0`.
  static Enclosure nothing() { return {infinity, -infinity, true}; }

  [[nodiscard]] bool is_empty() const { return low > high; }
  /// The smallest enclosure that holds both.
  [[nodiscard]] Enclosure joined(const Enclosure& other) const;
  /// Shrunk to the whole numbers within it.
  [[nodiscard]] Enclosure whole_numbers() const;
  /// Shrunk to the whole numbers from 0 up.
  [[nodiscard]] Enclosure natural_numbers() const;

  Real low = -infinity;
  Real high = infinity;
  bool is_whole = false;  // it holds only whole numbers, and its ends are whole
};

/// Holds `x op y` for every x in `a` and y in `b` for which that has a real value. A unary `op` ignores `a`.
Enclosure enclose(Operator op, const Enclosure& a, const Enclosure& b);

/// False only if no x in `a` and y in `b` stand in that relation.
bool may_relate(const Enclosure& a, Relation relation, const Enclosure& b);

}  // namespace getting100::templates
