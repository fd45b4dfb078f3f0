// What the rules of a hand mean for its parts (core/search/part.hpp): which operators split a part, and which
// values it can have. Selections, Repeats and Chains all build their parts from this. Two puzzles with equal
// PartRules can share tables, so SelectionCache uses them as its key.
//
// The bounds are on height, which for p/q is |p| + q. No `+ - * /` gives a result higher than the product of
// its operands' heights. So 3 and 1/2, of heights 4 and 3, make nothing higher than 12, and the search never
// asks them for 100.
#pragma once

#include <span>

#include "core/puzzle/hand.hpp"
#include "core/search/part.hpp"

namespace getting100 {

struct PartRules {
  /// For a search that must meet every solution.
  explicit PartRules(const HandRules& hand);
  /// For a search that needs one solution for each of `targets`, and may leave out steps that none needs.
  PartRules(const Hand& hand, const Table& targets);

  /// The traits of a part with these numbers, which are in the order of a Hand. The bounds also hold for as
  /// many numbers of less height.
  [[nodiscard]] Part::Traits traits_for(std::span<const Value> numbers) const;
  /// The least height that all of these numbers together can have.
  [[nodiscard]] std::uint64_t min_height(std::span<const Value> numbers) const;

  /// Visits the splits into these two parts, in each order that matters. Returns false once `visit` does.
  bool offer_splits(Part& large, Part& small, FunctionRef<bool(const Split&)> visit) const;
  /// Visits each way to write the digits, in this order, as one number.
  void each_number(std::string_view digits, Part::OnNumber visit) const;

  bool operator==(const PartRules&) const = default;

  OperatorSet written;    // the binary operators that a solution may show
  OperatorSet operators;  // those between the values that are kept: if signless, both of + and - or neither
  OperatorSet unary;      // without negation
  NumeralRules numerals;
  int max_power_digits;
  int surds;
  bool join;
  bool reuse;
  bool signless;                       // any operand may be negated, so parts keep only magnitudes
  bool natural;                        // every NUMBER is a natural number
  bool whole;                          // every step is whole
  bool nonnegative;                    // no step is below 0
  bool is_one_chain;                   // every formula is one sum, or one product
  Value ceiling = Value::undefined();  // if it exists, no step needs a greater height
};

}  // namespace getting100
