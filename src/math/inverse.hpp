// The operators run backwards: given a result and one operand, what must the other be?
#pragma once

#include "math/operators.hpp"
#include "support/function_ref.hpp"

namespace getting100 {

enum class Side : std::uint8_t { left, right };

/// Whether `known`, standing on `side`, gives `result` with endlessly many other operands:
/// `0 * x`, `0 / x`, `x ^ 0`, `0 ^ x`, `1 ^ x` and `(-1) ^ x`.
inline bool absorbs(Operator op, Side side, const Value& known, const Value& result) {
  switch (op) {
    case Operator::minus:
    case Operator::plus:
      return false;
    case Operator::times:
      return known.is_zero() && result.is_zero();
    case Operator::divide:
      return side == Side::left && known.is_zero() && result.is_zero();
    default:
      assert(op == Operator::power);
  }
  if (side == Side::right) return known.is_zero() && result == 1;
  return known == -1 ? result == 1 || result == -1 : (known.is_zero() || known == 1) && result == known;
}

void each_base(const Value& exponent, const Value& result, int max_digits,
               FunctionRef<void(const Value&)> visit);
void each_exponent(const Value& base, const Value& result, int max_digits,
                   FunctionRef<void(const Value&)> visit);

/// Visits each operand that gives `result` with `known` standing on `side`; none where that absorbs.
/// It may also visit a value that does not exist.
template <class Visit>
[[gnu::always_inline]] inline void each_other_operand(Operator op, Side side, const Value& known,
                                                      const Value& result, ArithmeticRules arithmetic,
                                                      Visit visit) {
  switch (op) {
    case Operator::minus:
      return visit(side == Side::left ? known - result : result + known);
    case Operator::plus:
      return visit(result - known);
    case Operator::times:
      return visit(quotient(result, known, arithmetic));
    case Operator::divide:
      if (known.is_zero()) return;
      return visit(side == Side::left ? quotient(known, result, arithmetic) : result * known);
    default:
      assert(op == Operator::power);
      return (side == Side::left ? each_exponent : each_base)(known, result, arithmetic.max_power_digits,
                                                              visit);
  }
}

}  // namespace getting100
