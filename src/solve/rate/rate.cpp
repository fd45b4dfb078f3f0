#include "solve/rate/rate.hpp"

#include "getting100/limits.hpp"
#include "solve/rate/difficulty.hpp"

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

Summary rate_targets(const Hand& hand, CombineSearch& search, AnswerStream& stream) {
  if (hand.numbers.size() > limits::numbers_to_rate) {
    throw RuleError{"there are " + std::to_string(hand.numbers.size()) + " NUMBERs; the limit for ", "rate",
                    " is " + std::to_string(limits::numbers_to_rate)};
  }
  return stream.run([&](const Table& block) {
    const std::vector<bool> worth_asking = search.may_have_solutions(block);
    for (Table::Index i = 0; i < block.size(); ++i) {
      const auto rating =
          worth_asking[i] ? difficulty(hand, block[i], search, stream.budget()) : std::nullopt;
      stream.summary().solved += rating ? 1 : 0;
      stream.finish_next({.kind = rating ? Answer::Kind::difficulty : Answer::Kind::no_solution,
                          .difficulty = rating.value_or(0)});
    }
  });
}

}  // namespace getting100
