#include "puzzle/hand.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzle/limits.hpp"
#include "puzzle/operator_counts.hpp"
#include "support/text.hpp"

namespace getting100 {
namespace {

OperatorSet operators_of(const CombineRules& rules) {
  return members_of(
      read_operators(rules.operators, {Operator::minus, Operator::plus, Operator::times, Operator::divide}));
}

}  // namespace

Hand::Hand(const CombinePuzzle& puzzle, const Targets& targets)
    : operators(operators_of(puzzle.rules)),
      use_all(puzzle.rules.use_all),
      fractions(puzzle.rules.fractions) {
  if (puzzle.numbers.empty())
    throw InputError("there is no NUMBER: expected at least one, and then the TARGET");
  if (puzzle.numbers.size() > limits::numbers) {
    throw InputError(
        fmt::format("there are {} NUMBERs; the limit is {}", puzzle.numbers.size(), limits::numbers));
  }
  numbers.reserve(puzzle.numbers.size());
  for (const Number& number : puzzle.numbers) {
    if (!is_digits(number.text())) {
      throw InputError(
          fmt::format("NUMBER is {}: expected a whole number that is not negative", quote(number.text())));
    }
    numbers.push_back(Value::parse(number.text()));
  }
  std::ranges::sort(numbers);
  if (!fractions && !is_digits(targets.first().text())) {
    throw InputError(fmt::format("the target {} is {}, which needs --fractions",
                                 quote(targets.first().text()),
                                 targets.first().is_whole() ? "negative" : "not whole"));
  }
}

}  // namespace getting100
