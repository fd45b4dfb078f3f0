// The rules that decide which values some numbers have, and the shortcuts that they allow.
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

  /// Of a part that has these numbers, or ones of less height. They are in the order of a Hand.
  [[nodiscard]] Part::Traits traits_for(std::span<const Value> numbers) const;
  /// The least height that all of these numbers together can have.
  [[nodiscard]] std::uint64_t min_height(std::span<const Value> numbers) const;

  /// Offers the splits into these two, in both orders. False once `visit` is.
  bool offer_splits(Part& large, Part& small, FunctionRef<bool(const Split&)> visit) const;
  /// Visits each way to write the digits, in this order, as one number.
  void each_number(std::string_view digits, Part::OnNumber visit) const;

  bool operator==(const PartRules&) const = default;

  OperatorSet written;
  OperatorSet operators;  // between the values kept: in a signless part, both of + and - or neither
  OperatorSet unary;      // not negation
  NumeralRules numerals;
  int max_power_digits;
  int surds;
  bool join;
  bool reuse;
  bool signless;
  bool natural;                        // all NUMBERs
  bool whole;                          // all steps
  bool nonnegative;                    // all steps
  bool is_one_chain;                   // every formula is one sum, or one product
  Value ceiling = Value::undefined();  // no step needs to be as high
};

}  // namespace getting100
