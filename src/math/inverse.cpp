#include "math/inverse.hpp"

#include "math/big.hpp"

namespace getting100 {
namespace {

/// A power holds no prime just once, which rules out most numbers at a glance.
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

/// The n above 2 for which n (n - stride) (n - 2 stride) ... is `product`, if there is one.
Value factorial_operand(const Value& product, int stride) {
  for (int start = 1; start <= stride; ++start) {
    Value rest = product;
    for (std::int64_t factor = start; rest.is_whole(); factor += stride) {
      rest = divide_for_whole(rest, factor);
      if (rest == 1) return factor;
    }
  }
  return Value::undefined();
}

}  // namespace

bool absorbs(Operator op, Side side, const Value& known, const Value& result) {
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

void each_root(const Value& value, FunctionRef<void(const Value&, std::int64_t)> visit) {
  if (!may_be_a_power(value)) return;
  // Take roots for as long as there are any: |value| is then `smallest ^ greatest`.
  Value smallest = value.is_negative() ? -value : value;
  std::int64_t greatest = 1;
  for (std::int64_t degree = 2; magnitude(degree) < larger_part_bits(smallest);) {
    Value root = big::root(smallest, magnitude(degree));
    if (!root.exists()) {
      degree += degree == 2 ? 1 : 2;
      continue;
    }
    smallest = std::move(root);
    greatest *= degree;
    if (!may_be_a_power(smallest)) break;
  }
  for (std::int64_t exponent = 2; exponent <= greatest; ++exponent) {
    if (greatest % exponent != 0) continue;
    const Value base = power(smallest, greatest / exponent, std::numeric_limits<int>::max());
    if (!value.is_negative()) visit(base, exponent);
    if (value.is_negative() == (exponent % 2 == 1)) visit(-base, exponent);
  }
}

Value operand_of(Operator unary, const Value& result, ArithmeticRules arithmetic) {
  Value operand = Value::undefined();
  if (unary == Operator::negate) {
    operand = -result;
  } else if (unary == Operator::sqrt) {
    if (!result.is_negative()) operand = power(result, 2, arithmetic.max_power_digits);
  } else if (result.is_whole() && result > 0 && has_at_most_digits(result, arithmetic.max_power_digits)) {
    assert(unary == Operator::factorial || unary == Operator::double_factorial);
    operand = result == 1 ? 0 : factorial_operand(result, unary == Operator::factorial ? 1 : 2);
  }
  return operand == result ? Value::undefined() : operand;
}

}  // namespace getting100
