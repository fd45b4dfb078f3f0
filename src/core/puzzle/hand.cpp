#include "core/puzzle/hand.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/puzzle/operator_counts.hpp"
#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"

namespace getting100 {
namespace {

/// A file may have a million hands a second, and std::sort would guess a branch wrongly for each number. So
/// words are sorted by insertion with `min` and `max`, which need no branch.
void sort_ascending(std::vector<Value>& numbers) {
  if (!std::ranges::all_of(numbers, &Value::is_word)) return static_cast<void>(std::ranges::sort(numbers));
  std::array<std::int64_t, limits::numbers> sorted{};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    std::int64_t largest = numbers[i].numerator();
    for (std::size_t j = 0; j < i; ++j)
      largest = std::max(largest, std::exchange(sorted[j], std::min(sorted[j], largest)));
    sorted[i] = largest;
  }
  std::copy_n(sorted.begin(), numbers.size(), numbers.begin());
}

}  // namespace

HandRules::HandRules(const CombineRules& rules)
    : operators(read_operator_set(rules.operators)),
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
  if (fractions || first.is_natural()) return;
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
    if (join || numerals.points)
      require_single_digit(number.spelling(), join ? "join" : point_rule(puzzle.rules.extras));
    const Value& value = numbers.emplace_back(Value::parse(number.text()));
    if (!value.is_whole()) typed_fractions.push_back(number);
    numbers_are_nonnegative = numbers_are_nonnegative && !value.is_negative();
  }
  numbers_are_whole = typed_fractions.empty();
  fractions = fractions || !is_natural();
  if (is_natural()) {
    sort_ascending(numbers);
  } else {
    std::ranges::sort(numbers, {},
                      [](const Value& number) { return std::pair(exact_height(number), number); });
  }
  check_targets(targets);
}

std::string Hand::numeral(const Value& number) const {
  const std::string text = number.text();
  const auto typed = std::ranges::find(typed_fractions, text, &Number::text);
  return numeral_for(typed != typed_fractions.end() ? typed->spelling() : text);
}

void Hand::require_natural(const std::string& rule) const {
  for (const Value& number : numbers) {
    if (number.is_negative() || !number.is_whole()) {
      throw RuleError{"NUMBER is " + quote(spelling_of(numeral(number))) + ": with ", rule,
                      ", expected a whole number that is not negative"};
    }
  }
}

}  // namespace getting100
