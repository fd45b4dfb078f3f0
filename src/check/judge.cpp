#include "check/judge.hpp"

#include <algorithm>
#include <cmath>

#include "core/expression/flatten.hpp"
#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"

namespace getting100 {

namespace {

/// What is true of a step that the rules do not allow.
std::string_view fault_of(std::optional<Operator> op, const Step& step) {
  if (step.result.is_too_large()) return " is too large";
  if (step.result.exists()) return step.result.is_whole() ? " is less than zero" : " is not a whole number";
  if (op == Operator::plus || op == Operator::minus) return " is no fraction, or root of one";
  if (op == Operator::power && step.right->is_surd()) return " has an irrational exponent";
  if (op == Operator::power && !step.left->is_zero()) {
    if (step.left->is_negative()) return " has a negative base, and an exponent that is not whole";
    if (step.left->is_surd()) return " has an irrational base, and an exponent that is not whole";
    return " is no whole number or fraction";
  }
  if (op != Operator::sqrt || step.right->is_negative()) return " has no value";
  return step.right->is_surd() ? " has too many roots" : " is no whole number or fraction";
}

std::size_t words_of(const Value* value) {
  return value == nullptr ? 0 : value->heap_bytes() / sizeof(Limb);
}

/// Roughly the nanoseconds that a step took. GMP multiplies in about the time of the longer number times the
/// root of the shorter, and reducing a fraction takes some twenty times as long.
std::int64_t cost_of(std::optional<Operator> op, const Step& step) {
  // A power or factorial may be worked out before it is found too large.
  if (step.result.is_too_large()) return check_tuning::allowance / 4;
  const std::size_t longest = std::max({words_of(step.left), words_of(step.right), words_of(&step.result)});
  if (longest == 0) return 0;
  if (longest > check_tuning::most_words) return 2 * check_tuning::allowance;
  const bool is_chain = step.left != nullptr && op != Operator::power;
  const std::size_t shorter = is_chain ? std::min(words_of(step.left), words_of(step.right)) : longest;
  const auto is_whole = [](const Value* value) { return value == nullptr || value->is_whole(); };
  const bool reduces =
      op == Operator::divide || !is_whole(step.left) || !is_whole(step.right) || !step.result.is_whole();
  const double factor = reduces                                          ? 25
                        : op == Operator::times || op == Operator::power ? 1.5
                        : is_chain                                       ? 0
                                                                         : 8;
  return static_cast<std::int64_t>(static_cast<double>(longest) * (8 + factor * std::sqrt(shorter)));
}

}  // namespace

struct Judgement::Working {
  Working(Expression expression, ArithmeticRules arithmetic)
      : tree(std::move(expression)), solution{{}, *this, arithmetic} {}
  Working(FilledStatements filled, ArithmeticRules arithmetic)
      : statements(std::move(filled)), solution{{}, *this, arithmetic, &statements} {}
  Working(const Working&) = delete;  // `solution` points to it
  Working& operator=(const Working&) = delete;

  Expression operator()() const { return statements.sides.empty() ? tree : statements.sides[0].tree; }

  Expression tree;
  FilledStatements statements;  // of a template, in place of `tree`
  Solution solution;
};

Equation equation_of(const Judgement& judgement) {
  return {judgement.expression,    judgement.value,
          Equation::Result::match, judgement.working ? &judgement.working->solution : nullptr,
          judgement.equals,        judgement.filling};
}

bool Judge::rejects(Verdict verdict, Fault fault) {
  if (!fault) return false;
  if (verdict < judgement_.verdict) {
    judgement_.verdict = verdict;
    judgement_.reason = std::move(*fault);
  }
  return true;
}

Value Judge::work_out(const Expression& expression, Role role) {
  const auto is_spent = [&] { return allowance_ < 0; };
  Value value = is_spent() ? 0 : evaluate(expression, arithmetic_, [&](const Step& step) {
    // Nearly every step is free, and allowed under any rules.
    if (step.result.is_word() && !step.result.is_negative() &&
        words_of(step.left) + words_of(step.right) == 0)
      return true;
    allowance_ -= cost_of(expression.op(step.node), step);
    has_met_surd_ = has_met_surd_ || step.result.is_surd();
    if (role != Role::statement) check_step(expression, step);
    return !is_spent();
  });
  if (!is_spent()) return value;
  if (role == Role::answer) rejects(Verdict::steps, "its steps are too large to work out");
  return Value::too_large();
}

void Judge::check_step(const Expression& expression, const Step& step) {
  const Value& result = step.result;
  const bool is_allowed =
      result.exists() && (!needs_natural_steps_ || (result.is_whole() && !result.is_negative()));
  if (is_allowed || judgement_.verdict <= Verdict::steps) return;
  rejects(Verdict::steps,
          shortened(work_of(expression, step)).append(fault_of(expression.op(step.node), step)));
}

void Judge::check_statement(const std::string& opening, const Value& value, const Value& stated) {
  if (value == stated || judgement_.verdict <= Verdict::value) return;
  rejects(Verdict::value, stated.exists()
                              ? opening + shortened(value.text()) + ", not " + shortened(stated.text())
                              : "the other side of an = is " + stated.text());
}

Judgement Judge::finish(const Expression& tree) {
  const bool is_right = judgement_.verdict == Verdict::right;
  if (judgement_.verdict != Verdict::value) judgement_.gave_up.reset();  // no search could change it
  if (tree.empty() || (!is_right && !has_met_surd_)) return std::exchange(judgement_, {Verdict::right});
  Expression shown = tree;
  // Without its parentheses, `1 + (sqrt(2) - sqrt(2))` has a step that is forbidden.
  if (has_met_surd_ && !judgement_.expression.empty() &&
      !work_out(as_written(tree), Role::statement).exists()) {
    enclose_inner_chains(shown);
    judgement_.expression = to_text(shown);
  }
  if (is_right)
    judgement_.working = std::make_shared<const Judgement::Working>(std::move(shown), arithmetic_);
  return std::exchange(judgement_, {Verdict::right});
}

std::shared_ptr<const Judgement::Working> Judge::working(FilledStatements statements) const {
  return std::make_shared<const Judgement::Working>(std::move(statements), arithmetic_);
}

Judgement judge_claim(const Summary& summary) {
  if (summary.solved > 0) return {Verdict::solvable, "there is a solution"};
  if (summary.stopped) return {.gave_up = GaveUp{Limit::time, "stopped"}};
  return {.verdict = summary.gave_up ? Verdict::unreadable : Verdict::right, .gave_up = summary.gave_up};
}

}  // namespace getting100
