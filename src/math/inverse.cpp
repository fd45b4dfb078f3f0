// Roots and logarithms only propose an operand; working the power out again confirms it.
#include "math/inverse.hpp"

#include "math/big.hpp"

namespace getting100 {
namespace {

bool is_zero_or_unit(const Value& value) {
  return value.height() <= 2;
}

}  // namespace

void each_base(const Value& exponent, const Value& result, int max_digits,
               FunctionRef<void(const Value&)> visit) {
  if (!exponent.is_whole() || exponent.is_zero()) return;
  Value root = result;
  if (!is_zero_or_unit(result)) {
    // Any other base gains at least a bit with each multiplication.
    const std::size_t bits =
        result.is_big() ? result.heap_bytes() * 8 : static_cast<std::size_t>(std::bit_width(result.height()));
    if (exponent.is_big() || magnitude(exponent.numerator()) > bits) return;
    root = big::root(result, magnitude(exponent.numerator()));
    if (!root.exists()) return;
    if (exponent.is_negative()) root = 1 / root;
  }
  if (power(root, exponent, max_digits) == result) visit(root);
  if (!root.is_zero() && power(-root, exponent, max_digits) == result) visit(-root);
}

void each_exponent(const Value& base, const Value& result, int max_digits,
                   FunctionRef<void(const Value&)> visit) {
  if (absorbs(Operator::power, Side::left, base, result)) return;
  if (result == 1) return visit(0);
  if (is_zero_or_unit(base) || is_zero_or_unit(result)) return;
  const std::int64_t times = big::multiplicity(base, result);
  if (times == 0) return;
  for (const std::int64_t exponent : {times, -times}) {
    if (power(base, exponent, max_digits) == result) visit(exponent);
  }
}

}  // namespace getting100
