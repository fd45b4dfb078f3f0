#include "make/rate.hpp"

#include "make/difficulty.hpp"

namespace getting100 {

void check_rules_to_rate(const CombineRules& rules, const char* asker) {
  const HandRules read(rules);
  if (read.is_basic() && read.max_power_digits == CombineRules().max_power_digits) return;
  if (read.operators.has(Operator::power))
    throw RuleError{"", asker, " does not take '^': expected ", "operators", " of + - * /"};
  std::string rule = "max_power_digits";
  if (!read.unary.empty()) rule = rule_for(*read.unary);
  if (read.numerals.points) rule = point_rule(rules.extras);
  if (read.join) rule = "join";
  if (read.reuse) rule = "reuse";
  throw RuleError{"",        asker, " does not take ", rule,    ": expected no rule but ",
                  "use_all", ", ",  "fractions",       " and ", "operators"};
}

Summary rate_targets(const Hand& hand, const Targets& targets, CombineFinder& finder,
                     const OnAnswer& on_answer, TargetBlock& block, Budget& budget) {
  if (hand.numbers.size() > most_numbers_to_rate) {
    throw RuleError{"there are " + std::to_string(hand.numbers.size()) + " NUMBERs; the limit for ", "rate",
                    " is " + std::to_string(most_numbers_to_rate)};
  }
  Value next = Value::parse(targets.first().text());
  const Value last = Value::parse(targets.last().text());
  Summary summary{.targets = magnitude((last - next).numerator()) + 1};
  const auto answer_next = [&](Answer answer) {
    const std::string target = next.text();
    answer.target = target;
    next = next + 1;
    if (on_answer && !on_answer(answer)) throw Stopped();
  };

  run_within_limits(budget, summary, [&] {
    while (next <= last) {
      for (const bool is_worth_asking : finder.may_have_solutions(block.of(next, last))) {
        const auto rating = is_worth_asking ? difficulty(hand, next, finder, budget) : std::nullopt;
        summary.solved += rating ? 1 : 0;
        answer_next({.kind = rating ? Answer::Kind::difficulty : Answer::Kind::no_solution,
                     .difficulty = rating.value_or(0)});
      }
    }
  });
  run_within_limits(budget, summary, [&] {
    while (!summary.gave_up.empty() && next <= last)
      answer_next({.kind = Answer::Kind::gave_up, .cause = summary.gave_up});
  });
  return summary;
}

}  // namespace getting100
