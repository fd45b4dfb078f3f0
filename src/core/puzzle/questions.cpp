#include "core/puzzle/questions.hpp"

#include "core/puzzle/rules.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

/// Where an operator or a number may be added at will, trivial variants would drown the real solutions.
void refuse_endless_variants(const ExtraRules& extras, bool reuse, Question question) {
  if (question != Question::list && question != Question::solutions && question != Question::count) return;
  const OperatorSet unary = unary_operators(extras);
  if (unary.empty() && !reuse) return;
  // Roots and factorials come last in the table, and are what people think of first.
  const OperatorSet named = unary.where([](Operator op) { return op != Operator::negate; });
  const char* name = question == Question::list    ? "list"
                     : question == Question::count ? "count"
                                                   : "solutions";
  throw RuleError{"",
                  name,
                  " would drown in trivial variants under ",
                  reuse               ? "reuse"
                  : extras.surds != 0 ? "surds"
                                      : rule_for(named.empty() ? *unary : *named),
                  ": try ",
                  "best"};
}

}  // namespace

void check_question(const DigitRules& rules, const Targets& targets, Question question) {
  if (question == Question::rate) throw RuleError{"", "rate", " is for combine, not for digits in order"};
  refuse_endless_variants(rules.extras, false, question);
  if (question == Question::list && targets.is_range()) {
    throw RuleError{"", "list", " expects a single TARGET, not the range " + quote(targets.text())};
  }
}

void check_question(const CombineRules& rules, const Targets& targets, Question question) {
  if (rules.reuse && (targets.is_all() || targets.is_extreme()))
    throw RuleError{"the target " + quote(targets.text()) + " has no end in sight under ", "reuse",
                    ": expected a range, such as 1..100 or 1.."};
  if (question == Question::list)
    throw RuleError{"", "list", " is for digits in order, not for combine: try ", "solutions"};
  refuse_endless_variants(rules.extras, rules.reuse, question);
}

void check_question(const FillRules& /*rules*/, const Targets& /*targets*/, Question question) {
  if (question == Question::list || question == Question::rate || question == Question::length) {
    const char* name = question == Question::list ? "list" : question == Question::rate ? "rate" : "length";
    throw RuleError{"", name, " is not for a template: try ", "solutions"};
  }
}

}  // namespace getting100
