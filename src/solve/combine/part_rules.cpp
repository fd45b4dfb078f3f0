#include "solve/combine/part_rules.hpp"

#include <algorithm>
#include <ranges>

namespace getting100 {
namespace {

/// An upper bound on every step, where all steps are whole. With `*` it is the product of the numbers, since
/// a sum of terms from 2 up is at most their product. A 1 counts as 3/2, since adding 1 to 2 or more adds at
/// most a half.
Value greatest_whole(std::span<const Value> numbers, bool may_multiply) {
  Value most = may_multiply ? 1 : 0;
  for (const Value& number : std::views::reverse(numbers)) {
    if (!may_multiply) {
      most = most + number;
    } else if (!number.is_zero()) {
      most = number == 1 ? floor((most * 3 + 1) / 2) : most * number;
    }
  }
  return most;
}

}  // namespace

PartRules::PartRules(const HandRules& hand)
    : written(hand.operators),
      operators(hand.operators),
      unary(hand.unary.where([](Operator op) { return op != Operator::negate; })),
      numerals(hand.numerals),
      max_power_digits(hand.max_power_digits),
      surds(hand.surds),
      join(hand.join),
      reuse(hand.reuse),
      signless(hand.unary.has(Operator::negate)),
      natural(hand.is_natural()),
      whole(!hand.fractions || (hand.numbers_are_whole && !numerals.points && surds == 0 &&
                                (operators | unary).all_obey(keeps_whole))),
      nonnegative(!hand.fractions || signless ||
                  (hand.numbers_are_nonnegative && (operators | unary).all_obey(keeps_nonnegative))),
      is_one_chain(hand.is_one_chain()) {
  if (signless && (operators.has(Operator::plus) || operators.has(Operator::minus)))
    operators = operators | OperatorSet{Operator::plus, Operator::minus};
  // A chain is searched in the order of the hand, where a step may be a fraction. It is written with its
  // divisors last, where the steps are whole if the result is.
  if (is_one_chain) whole = hand.numbers_are_whole && operators.all_obey(keeps_whole);
}

PartRules::PartRules(const Hand& hand, const Table& targets) : PartRules(hand) {
  // With both + and -, taking the absolute value of each step of a formula gives the steps of another
  // formula: `(3 - 5) * (1 - 4)` becomes `(5 - 3) * (4 - 1)`. So a target that is not negative needs no
  // negative step. That halves the tables and reads better.
  if (!nonnegative && hand.numbers_are_nonnegative && operators.has(Operator::plus) &&
      operators.has(Operator::minus) && (operators | unary).all_obey(ignores_signs))
    nonnegative = std::ranges::none_of(targets, &Value::is_negative);

  // Where steps only grow, no step passes the target. The ceiling is rounded up to a power of 2, so that
  // puzzles with similar targets share their tables.
  if (natural && (operators | hand.unary).all_obey(never_shrinks) && !numerals.points &&
      !hand.numbers[0].is_zero()) {
    std::uint64_t highest = 0;
    for (const Value& target : targets) highest = std::max(highest, target.height());
    if (std::bit_width(highest) < 62) ceiling = static_cast<std::int64_t>(std::bit_ceil(highest));
  }
}

Part::Traits PartRules::traits_for(std::span<const Value> numbers) const {
  Part::Traits traits{.size = static_cast<int>(numbers.size()),
                      .max_power_digits = max_power_digits,
                      .longest_number = static_cast<int>(larger_part_bits(numbers.back()) / 3) + 2,
                      .surds = surds,
                      .unary = unary,
                      .signless = signless};
  Domain& domain = traits.domain;
  domain.whole = whole;
  domain.nonnegative = nonnegative;
  domain.limit_height(ceiling);
  if (!(operators | unary).all_obey(multiplies_heights) || surds != 0) return traits;
  if (natural && whole && !join) {
    // Among natural numbers, a difference or a quotient is no larger than what it starts from.
    if (nonnegative && operators.where(is_inverse) == operators) domain.limit_height(numbers.back() + 1);
    domain.limit_height(greatest_whole(numbers, operators.has(Operator::times)) + 1);
    return traits;
  }
  // A number of n digits is no higher than 10^n, or twice that with a point.
  Value product = 1;
  for (const Value& number : numbers)
    product = product * (numerals.points ? 20 : join ? 10 : exact_height(number));
  domain.limit_height(product);
  return traits;
}

std::uint64_t PartRules::min_height(std::span<const Value> numbers) const {
  if (!natural || !(operators | unary).all_obey(never_shrinks) || signless || numerals.points ||
      numbers[0].is_zero())
    return 0;
  // A 1 may be a factor, which adds nothing. The other numbers give at least their sum.
  std::uint64_t least = 1;
  for (const Value& number : numbers) least = saturating_sum(least, number == 1 ? 0 : number.height() - 1);
  return least;
}

bool PartRules::offer_splits(Part& large, Part& small, FunctionRef<bool(const Split&)> visit) const {
  const OperatorSet either_way = operators.where([](Operator op) { return !obeys(op, commutes); });
  if (operators.empty()) return true;
  return visit({&large, &small, operators, written, Split::Order::either}) &&
         (either_way.empty() || &small == &large ||
          visit({&small, &large, either_way, written, Split::Order::either}));
}

void PartRules::each_number(std::string_view digits, Part::OnNumber visit) const {
  each_numeral(digits, numerals, [&](std::string_view numeral) { visit(numeral_value(numeral), numeral); });
}

}  // namespace getting100
