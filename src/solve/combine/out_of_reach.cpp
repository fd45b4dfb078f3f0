#include "solve/combine/out_of_reach.hpp"

#include <algorithm>

#include "getting100/limits.hpp"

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

/// The greatest common divisor of the numerators, or 1 if all are 0.
Value common_factor(const Hand& hand) {
  std::optional<Value> common;
  for (const Value& number : hand.numbers) {
    if (!number.is_zero()) common = common ? *common / top_of(*common / top_of(number)) : top_of(number);
  }
  return common.value_or(1);
}

/// Whether no step puts a new prime into a denominator. Only a division or a negative exponent can.
bool keeps_denominators(const Hand& hand) {
  const OperatorSet operators = hand.operators | hand.unary;
  const bool has_no_negatives = hand.numbers_are_nonnegative && operators.all_obey(keeps_nonnegative);
  return !hand.numerals.repeating &&
         operators.where([&](Operator op) { return op != Operator::power || !has_no_negatives; })
             .all_obey(keeps_whole);
}

/// Where numbers from 1 up are only added and multiplied: the least value of a formula with one number, with
/// two and so on. A factor of 1 is left out, since a shortest solution has none. Natural numbers need no such
/// list, because PartRules bounds their tables. Very long numbers would make the list slow.
std::vector<Value> least_values(const Hand& hand) {
  const auto suits = [](const Value& number) { return number.is_small() && number >= 1; };
  if (!hand.reuse || hand.numbers_are_whole || !hand.unary.empty() ||
      !hand.operators.all_obey(never_shrinks) || !std::ranges::all_of(hand.numbers, suits))
    return {};
  Value least_factor = *std::ranges::max_element(hand.numbers);
  for (const Value& number : hand.numbers)
    least_factor = number > 1 ? std::min(least_factor, number) : least_factor;
  std::vector least{*std::ranges::min_element(hand.numbers)};
  const auto as_factor = [&](std::size_t i) { return i == 0 ? least_factor : least[i]; };
  for (std::size_t last = 0; least.size() < limits::uses; ++last) {
    Value next = least[0] + least[last];
    for (std::size_t i = 0; 2 * i <= last; ++i)
      next = std::min({next, least[i] + least[last - i], as_factor(i) * as_factor(last - i)});
    least.push_back(next);
  }
  return least;
}

}  // namespace

OutOfReach::OutOfReach(const Hand& hand)
    : has_zero_(hand.numbers[0].is_zero()),
      is_positive_(!has_zero_ && hand.numbers_are_nonnegative &&
                   (hand.operators | hand.unary).all_obey(keeps_positive)),
      keeps_factors_((hand.operators | hand.unary).all_obey(keeps_factors)),
      least_(least_values(hand)) {
  if (keeps_denominators(hand)) {
    denominators_ = hand.numerals.points ? 10 : 1;
    for (const Value& number : hand.numbers) denominators_ = *denominators_ * bottom_of(number);
  }
  if (hand.numerals.points) return;
  const OperatorSet operators = hand.operators | hand.unary;
  // A joined number is a sum of multiples of its digits, so it has their common primes, and others besides.
  if (operators.all_obey(is_positive_ ? keeps_primes_if_positive : keeps_primes))
    common_ = common_factor(hand);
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
  if (denominators_ && !target.is_whole() && !has_only_primes_of(bottom_of(target), *denominators_, meter))
    return true;
  if (common_ != 1 && keeps_factors_ && !(top_of(target) / common_).is_whole()) return true;
  if (common_ != 1 && !has_only_primes_of(common_, top_of(target), meter)) return true;
  return product_ && !has_only_primes_of(top_of(target) * bottom_of(target), *product_, meter);
}

}  // namespace getting100
