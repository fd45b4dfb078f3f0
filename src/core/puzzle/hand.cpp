#include "core/puzzle/hand.hpp"

#include <algorithm>

#include "core/puzzle/operator_counts.hpp"
#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"

namespace getting100 {

HandRules::HandRules(const CombineRules& rules)
    : operators(members_of(read_operators(rules.operators))),
      unary(unary_operators(rules.extras)),
      numerals(numeral_rules(rules.extras, false)),
      use_all(rules.use_all),
      fractions(rules.fractions || rules.extras.negation || numerals.points || rules.extras.surds != 0),
      join(rules.join),
      reuse(rules.reuse),
      max_power_digits(rules.max_power_digits),
      surds(rules.extras.surds) {
  check_rules(rules);
}

bool HandRules::is_one_chain() const {
  if (!is_basic() || operators.empty() || !operators.all_obey(regroups)) return false;
  const Operator link = facts(*operators).direct;
  return operators.has(link) &&
         operators.where([&](Operator op) { return facts(op).direct != link; }).empty();
}

void HandRules::check_targets(const Targets& targets) const {
  const Number& first = targets.first();
  if (fractions || is_digits(first.text())) return;
  throw RuleError{"the target " + quote(first.text()) + " is " +
                      (first.is_whole() ? "negative" : "not whole") + ", which needs ",
                  "fractions"};
}

Hand::Hand(const CombinePuzzle& puzzle, const Targets& targets) : HandRules(puzzle.rules) {
  if (puzzle.numbers.empty())
    throw InputError("there is no NUMBER: expected at least one, and then the TARGET");
  if (puzzle.numbers.size() > limits::numbers) {
    throw InputError("there are " + std::to_string(puzzle.numbers.size()) + " NUMBERs; the limit is " +
                     std::to_string(limits::numbers));
  }
  numbers.reserve(puzzle.numbers.size());
  for (const Number& number : puzzle.numbers) {
    const std::string& text = number.text();
    if (!is_digits(text))
      throw InputError("NUMBER is " + quote(text) + ": expected a whole number that is not negative");
    if (text.size() > 1 && (join || numerals.points))
      refuse_several_digits(text, join ? "join" : point_rule(puzzle.rules.extras));
    numbers.push_back(Value::parse(text));
  }
  std::ranges::sort(numbers);
  check_targets(targets);
}

}  // namespace getting100
