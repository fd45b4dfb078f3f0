// The one order of preference among equally short expressions. Every search that chooses an answer goes by
// it: the general search (simplest.hpp), the engine on words, the small puzzles and the value listing.
//
// An expression's awkwardness adds up over its numbers and steps, so a search can work it out from that of
// the operands. For 24, `8 * (7 - 3 - 1)` beats `3 / (1 - 7 / 8)`, which has two steps that are fractions.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/math/numeral.hpp"
#include "core/math/operators.hpp"

namespace getting100 {

/// Lower is simpler, and an earlier member counts before all later ones.
struct Awkwardness {
  struct Operand;

  int extras = 0;     // unary operators, and numbers with a point or a leading zero
  int spelling = 0;   // how odd those numbers look
  int fractions = 0;  // steps that are not whole
  int idleness = 0;   // steps such as `x * 1`
  double peak = 0;    // the size of the largest number or step
  int negatives = 0;
  int parentheses = 0;
  double total = 0;  // of all sizes

  static Awkwardness of_number(std::string_view numeral, const Value& value) {
    const int oddness = oddness_of(numeral);
    const double size = rough_size(value);
    return {.extras = oddness > 0 ? 1 : 0, .spelling = oddness, .peak = size, .total = size};
  }

  /// Of one step, as far as its result shows.
  [[gnu::always_inline]] static Awkwardness of_result(const Value& value) {
    const double size =
        value.is_word() ? std::abs(static_cast<double>(value.numerator())) : rough_size(value);
    return {.fractions = value.is_whole() ? 0 : 1,
            .peak = size,
            .negatives = value.is_negative() ? 1 : 0,
            .total = size};
  }

  /// Of the whole expression `left op right`.
  static Awkwardness of_tree(Operator op, const Operand& left, const Operand& right, const Value& result);
  /// The same, for a search that also chooses the order within a sum or product. Only the end of such a chain
  /// counts towards the total, so that `44 + 35 + 19` is as simple as `19 + 35 + 44`.
  static Awkwardness of_flat_tree(Operator op, const Operand& left, const Operand& right,
                                  const Value& result);

  /// For an idle step. It is worst on two given numbers, where it may be the first thing to do.
  void make_idle(bool is_on_numbers) {
    idleness = is_on_numbers ? 3 : 2;
    total = 0;
  }

  /// The first three members in 24 bits, for a search with no room for more. These add up and compare as the
  /// members do, while each member stays below 256.
  [[nodiscard]] std::uint32_t abridged() const {
    return static_cast<std::uint32_t>(extras << 16 | spelling << 8 | fractions);
  }

  Awkwardness operator+(const Awkwardness& other) const {
    return {extras + other.extras,           spelling + other.spelling,  fractions + other.fractions,
            idleness + other.idleness,       std::max(peak, other.peak), negatives + other.negatives,
            parentheses + other.parentheses, total + other.total};
  }
  auto operator<=>(const Awkwardness&) const = default;
};

/// An expression under an operator.
struct Awkwardness::Operand {
  /// With the parentheses that it gets under an operator that `needs` this precedence.
  [[nodiscard]] Awkwardness within(int needs) const {
    Awkwardness enclosed = cost;
    enclosed.parentheses += !is_number && precedence < needs ? 1 : 0;
    return enclosed;
  }

  Awkwardness cost;
  const Value& value;
  bool is_number;
  int precedence;  // of its last step
};

[[gnu::always_inline]] inline Awkwardness Awkwardness::of_tree(Operator op, const Operand& left,
                                                               const Operand& right, const Value& result) {
  Awkwardness step = of_result(result);
  if (is_idle(op, left.value, right.value)) step.make_idle(left.is_number && right.is_number);
  return left.within(facts(op).left_needs) + right.within(facts(op).right_needs) + step;
}

[[gnu::always_inline]] inline Awkwardness Awkwardness::of_flat_tree(Operator op, const Operand& left,
                                                                    const Operand& right,
                                                                    const Value& result) {
  Awkwardness cost = of_tree(op, left, right, result);
  cost.total -= left.precedence == facts(op).precedence ? of_result(left.value).total : 0;
  return cost;
}

}  // namespace getting100
