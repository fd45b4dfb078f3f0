// In `0 * x = 0`, any `x` will do, so the backward search cannot ask for a particular one. Where one solution
// is enough, it takes any one value of x's part, a *witness*, and so spares that part a table of all its
// values.
#pragma once

#include <optional>
#include <unordered_map>

#include "core/math/inverse.hpp"
#include "core/search/part.hpp"

namespace getting100 {

class Witnesses {
 public:
  explicit Witnesses(Meter& meter) : meter_(&meter), samples_(&meter.budget()) {}

  /// A value of `part` that gives `result` with `known` on `side`, among a few samples. It depends on
  /// the part alone, not on what is tabled.
  std::optional<Value> find(Operator op, Side side, const Value& known, const Value& result, Part& part);

 private:
  const Table& samples_of(Part& root);

  Meter* meter_;
  std::pmr::unordered_map<const Part*, Table> samples_;
};

}  // namespace getting100
