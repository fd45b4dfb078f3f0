#include "core/puzzle/rules.hpp"

#include <algorithm>

#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"

namespace getting100 {
namespace {

struct UnaryRule {
  Operator op;
  bool ExtraRules::* is_set;
  const char* name;
};

constexpr std::array<UnaryRule, 4> unary_rules{{
    {Operator::negate, &ExtraRules::negation, "negation"},
    {Operator::sqrt, &ExtraRules::sqrt, "sqrt"},
    {Operator::factorial, &ExtraRules::factorial, "factorial"},
    {Operator::double_factorial, &ExtraRules::double_factorial, "double_factorial"},
}};

void check_range(const char* rule, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw RuleError{"", rule, " is " + std::to_string(value) + ": expected 1 to " + std::to_string(most)};
}

void check_limits(int max_power_digits, const ExtraRules& extras) {
  check_range("max_power_digits", max_power_digits, 1, limits::power_digits);
  check_range("surds", extras.surds, 0, limits::surd_roots);
}

}  // namespace

OperatorSet unary_operators(const ExtraRules& extras) {
  OperatorSet allowed;
  for (const UnaryRule& rule : unary_rules) {
    if (extras.*rule.is_set) allowed.add(rule.op);
  }
  if (extras.surds != 0) allowed.add(Operator::sqrt);
  return allowed;
}

NumeralRules numeral_rules(const ExtraRules& extras, bool leading_zeros) {
  return {leading_zeros, extras.decimals || extras.repeating, extras.repeating};
}

ArithmeticRules arithmetic_rules(DigitLimit max_power_digits, int surds) {
  return {.max_power_digits = max_power_digits,
          .surd_roots = static_cast<std::uint16_t>(surds),
          .may_widen = !max_power_digits.is_rule()};
}

std::string within_words(OperatorSet operators, ArithmeticRules arithmetic) {
  if (operators.where([](Operator op) { return !obeys(op, regroups) && op != Operator::negate; }).empty())
    return {};
  const std::string digits = count_and_noun(arithmetic.max_power_digits, "digit");
  return arithmetic.surd_roots == 0 ? digits
                                    : digits + " and " + count_and_noun(arithmetic.surd_roots, "root");
}

std::string rule_for(Operator unary) {
  return std::ranges::find(unary_rules, unary, &UnaryRule::op)->name;
}

std::string point_rule(const ExtraRules& extras) {
  return extras.repeating ? "repeating" : "decimals";
}

void refuse_both(const char* rule, const char* other) {
  throw RuleError{"", rule, " and ", other, " exclude each other: expected one of them"};
}

void check_rules(const DigitRules& rules) {
  check_limits(rules.max_power_digits, rules.extras);
  if (rules.extras.negation && rules.leading_minus) refuse_both("negation", "leading_minus");
  if (!rules.left_to_right) return;
  if (rules.parens) refuse_both("parens", "left_to_right");
  if (const OperatorSet unary = unary_operators(rules.extras); !unary.empty())
    refuse_both(rules.extras.surds != 0 ? "surds" : rule_for(*unary).c_str(), "left_to_right");
}

void check_rules(const CombineRules& rules) {
  check_limits(rules.max_power_digits, rules.extras);
  if (rules.reuse && rules.use_all) refuse_both("reuse", "use_all");
}

void require_single_digit(std::string_view number, const std::string& rule) {
  if (number.size() == 1) return;
  throw RuleError{quote(number) + (is_digits(number) ? " has several digits" : " is no digit") + ": with ",
                  rule, ", expected single digits"};
}

}  // namespace getting100
