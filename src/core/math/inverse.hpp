// The operators run backwards: given a result, and one operand if there are two, what must the other be?
#pragma once

#include "core/math/operators.hpp"
#include "core/runtime/function_ref.hpp"

namespace getting100 {

/// Whether `known`, standing on `side`, gives `result` with endlessly many other operands:
/// `0 * x`, `0 / x`, `x ^ 0`, `0 ^ x`, `1 ^ x` and `(-1) ^ x`.
bool absorbs(Operator op, Side side, const Value& known, const Value& result);

/// The operand that gives `result` with `known` standing on `side`. It does not exist if there is
/// none, or if that absorbs. Only an operator that regroups is undone by one step: see `each_root`.
inline Value other_operand(Operator op, Side side, const Value& known, const Value& result,
                           ArithmeticRules rules) {
  return facts(op).calculation.backwards(side, known, result, rules);
}

template <Operator op>
[[gnu::always_inline]] inline Value other_operand(Constant<op> /*op*/, Side side, const Value& known,
                                                  const Value& result, const ArithmeticRules& rules) {
  constexpr auto backwards = facts(op).calculation.backwards;
  return backwards(side, known, result, rules);
}

/// Visits each base, with an exponent of 2 or more, whose power is `value`, which is not 0, 1 or -1.
/// For 64 these are 8 and -8 with 2, 4 with 3, and 2 and -2 with 6. No base has more roots than `value`.
void each_root(const Value& value, FunctionRef<void(const Value& base, std::int64_t exponent)> visit);

/// The operand, other than `result` itself, that `unary` turns into `result`. It may not exist.
Value operand_of(Operator unary, const Value& result, ArithmeticRules arithmetic);

}  // namespace getting100
