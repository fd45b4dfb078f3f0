#include "core/math/inverse.hpp"

#include "core/math/big.hpp"

namespace getting100 {
namespace {

/// In a perfect power, every prime factor occurs at least twice. Most numbers fail that for a small prime.
bool holds_a_small_prime_once(std::uint64_t whole) {
  const auto once = [whole](std::uint64_t prime) {
    return whole % prime == 0 && whole % (prime * prime) != 0;
  };
  return once(2) || once(3) || once(5) || once(7) || once(11) || once(13);
}

bool may_be_a_power(const Value& value) {
  if (value.is_small() && (holds_a_small_prime_once(magnitude(value.numerator())) ||
                           holds_a_small_prime_once(magnitude(value.denominator()))))
    return false;
  return big::has_powers_above_and_below(value);
}

}  // namespace

bool absorbs(Operator op, Side side, const Value& known, const Value& result) {
  if (known.height() > 2 || result.height() > 2) return false;
  const auto gives = [&](const Value& other) {
    return (side == Side::left ? apply(op, known, other, {1}) : apply(op, other, known, {1})) == result;
  };
  // If two even operands give the result, all even ones do, and likewise for odd ones: `(-1) ^ x`.
  return (gives(2) && gives(4)) || (gives(3) && gives(5));
}

void each_root(const Value& value, FunctionRef<void(const Value&, std::int64_t)> visit) {
  if (value.is_surd()) {
    return each_root(value.radicand(), [&](const Value& base, std::int64_t exponent) {
      visit(Value::surd(base, value.roots()), exponent);
    });
  }
  // Take roots for as long as there are any: |value| is then `smallest ^ greatest`.
  Value smallest = absolute(value);
  std::int64_t greatest = 1;
  const auto takes = [&](Value root, std::int64_t degree) {
    if (!root.exists()) return false;
    smallest = std::move(root);
    greatest *= degree;
    return true;
  };
  // Most powers are squares, which are far quicker to tell than the others.
  while (smallest.height() > 2 && takes(square_root(smallest, std::numeric_limits<int>::max()), 2)) continue;
  bool has_more = may_be_a_power(smallest);
  for (std::int64_t degree = 3; has_more && magnitude(degree) < larger_part_bits(smallest); degree += 2) {
    while (has_more && takes(big::root(smallest, magnitude(degree)), degree))
      has_more = may_be_a_power(smallest);
  }
  for (std::int64_t exponent = 2; exponent <= greatest; ++exponent) {
    if (greatest % exponent != 0) continue;
    const Value base = power(smallest, greatest / exponent, std::numeric_limits<int>::max());
    if (!value.is_negative()) visit(base, exponent);
    if (value.is_negative() == (exponent % 2 == 1)) visit(-base, exponent);
  }
}

Value operand_of(Operator unary, const Value& result, ArithmeticRules arithmetic) {
  Value operand = other_operand(unary, Side::left, result, result, arithmetic);
  return operand == result ? Value::undefined() : std::move(operand);
}

}  // namespace getting100
