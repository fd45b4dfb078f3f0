#include "solve/combine/out_of_reach.hpp"

namespace getting100 {
namespace {

/// For whole numbers other than 0. It needs no factoring: reducing a fraction takes out what they share.
bool has_only_primes_of(Value number, const Value& other, Meter& meter) {
  for (;;) {
    meter.spend(1 + number.heap_bytes() + other.heap_bytes());
    Value rest = top_of(number / other);
    if (rest == number) return rest == 1;
    number = std::move(rest);
  }
}

}  // namespace

OutOfReach::OutOfReach(const Hand& hand)
    : has_zero_(hand.numbers[0].is_zero()),
      is_positive_(!has_zero_ && hand.numbers_are_nonnegative &&
                   (hand.operators | hand.unary).all_obey(keeps_positive)),
      keeps_factors_((hand.operators | hand.unary).all_obey(keeps_factors)) {
  if (hand.numerals.points) return;
  const OperatorSet operators = hand.operators | hand.unary;
  // A joined number is a sum of multiples of its digits, so it has their common primes, and others besides.
  if (hand.numbers_are_whole && operators.all_obey(is_positive_ ? keeps_primes_if_positive : keeps_primes) &&
      !hand.numbers.back().is_zero()) {
    common_ = absolute(hand.numbers.back());
    for (const Value& number : hand.numbers) {
      if (!number.is_zero()) common_ = common_ / top_of(common_ / number);
    }
  }
  if (operators.all_obey(adds_no_prime) && !hand.join) {
    product_ = 1;
    for (const Value& number : hand.numbers) {
      if (!number.is_zero()) product_ = *product_ * top_of(number) * bottom_of(number);
    }
  }
}

bool OutOfReach::contains(const Value& target, Meter& meter) const {
  if (target.is_zero()) return is_positive_ || (product_ && !has_zero_);
  if (target.is_negative() && is_positive_) return true;
  if (common_ != 1 && keeps_factors_ && !(target / common_).is_whole()) return true;
  if (common_ != 1 && !(target.is_whole() && has_only_primes_of(common_, target, meter))) return true;
  return product_ && !has_only_primes_of(top_of(target) * bottom_of(target), *product_, meter);
}

}  // namespace getting100
