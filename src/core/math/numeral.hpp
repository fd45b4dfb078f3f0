// Numerals: numbers as they are written, such as `44`, `05`, `4.4`, `.44` and the repeating `4.(4)`. An
// expression tree keeps numerals and not values, because `.5` and `1/2` are different answers to a puzzle.
//
// A given number that is negative or a fraction has parentheses as part of its numeral, as in `(-7)` and
// `(1/2)`. That way it is a single operand wherever it stands.
#pragma once

#include <string>
#include <string_view>

#include "core/math/value.hpp"
#include "core/runtime/function_ref.hpp"

namespace getting100 {

struct NumeralRules {
  bool leading_zeros = false;  // `05` and `04.4`; `0.4` is always allowed
  bool points = false;
  bool repeating = false;

  bool operator==(const NumeralRules&) const = default;
};

Value numeral_value(std::string_view numeral);

/// `7` and `0.5` as they are, and `-7` and `1/2` in parentheses.
std::string numeral_for(std::string spelling);
inline std::string numeral_for(const Value& value) {
  return numeral_for(value.text());
}

/// `4.65` for 93/20. A value that has no finite decimal form, such as 1/3, is written as Value::text writes
/// it.
std::string decimal_if_exact(const Value& value);

constexpr bool has_parentheses(std::string_view numeral) {
  return numeral.starts_with('(');
}

constexpr bool has_minus(std::string_view numeral) {
  return numeral.starts_with("(-");
}

/// Takes off the parentheses that `numeral_for` adds.
constexpr std::string_view spelling_of(std::string_view numeral) {
  return has_parentheses(numeral) ? numeral.substr(1, numeral.size() - 2) : numeral;
}

bool has_leading_zero(std::string_view numeral);

/// How unusual a numeral looks: 0 for `44`, 1 for `4.4` and 2 for `.(4)`. It is higher with a needless digit,
/// as in `05`, `2.0` and `.(44)`.
int oddness_of(std::string_view numeral);

/// Visits each way that the rules allow to write all of `digits`, in order, as one number. The plainest is
/// first.
void each_numeral(std::string_view digits, NumeralRules rules, FunctionRef<void(std::string_view)> visit);

}  // namespace getting100
