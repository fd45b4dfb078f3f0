// The operators run backwards, for the backward search (core/search/backward_search.hpp). Given a result and
// one operand, what must the other operand be? For `x * 4 = 24` it is 6.
//
// Two cases have no single answer. `0 * x = 0` holds for every x: see `absorbs`. And a power has several
// bases and exponents: see `each_root`.
#pragma once

#include "core/math/operators.hpp"
#include "core/runtime/function_ref.hpp"

namespace getting100 {

/// Whether `known`, standing on `side`, gives `result` with endlessly many other operands:
/// `0 * x`, `0 / x`, `x ^ 0`, `0 ^ x`, `1 ^ x` and `(-1) ^ x`.
bool absorbs(Operator op, Side side, const Value& known, const Value& result);

/// The operand that gives `result` with `known` standing on `side`. It is undefined if no operand
/// does, and also if every operand does. `op` is any operator but `^`.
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

/// Visits each way to write `value` as a power with a whole exponent of 2 or more. For 64 these are 8 ^ 2,
/// (-8) ^ 2, 4 ^ 3, 2 ^ 6 and (-2) ^ 6. `value` is not 0, 1 or -1. A base has as many square roots as
/// `value`.
void each_root(const Value& value, FunctionRef<void(const Value& base, std::int64_t exponent)> visit);

/// The operand that `unary` turns into `result`: 4 for `x! = 24`. It is undefined if there is none, and also
/// if that is `result` itself, as in `2! = 2`.
Value operand_of(Operator unary, const Value& result, ArithmeticRules arithmetic);

}  // namespace getting100
