// The one order of preference among equally short expressions. It adds up over numbers and steps.
#pragma once

#include <algorithm>

#include "core/math/numeral.hpp"
#include "core/math/operators.hpp"

namespace getting100 {

/// Lower is simpler, and an earlier member counts before all later ones.
struct Awkwardness {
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

  static Awkwardness of_result(bool is_whole, bool is_negative, double size) {
    return {.fractions = is_whole ? 0 : 1, .peak = size, .negatives = is_negative ? 1 : 0, .total = size};
  }
  static Awkwardness of_result(const Value& value) {
    return of_result(value.is_whole(), value.is_negative(), rough_size(value));
  }

  /// For an idle step. It is worst on two given numbers, where it may be the first thing to do.
  void make_idle(bool is_on_numbers) {
    idleness = is_on_numbers ? 3 : 2;
    total = 0;
  }

  Awkwardness operator+(const Awkwardness& other) const {
    return {extras + other.extras,           spelling + other.spelling,  fractions + other.fractions,
            idleness + other.idleness,       std::max(peak, other.peak), negatives + other.negatives,
            parentheses + other.parentheses, total + other.total};
  }
  auto operator<=>(const Awkwardness&) const = default;
};

}  // namespace getting100
