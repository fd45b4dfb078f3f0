#include "check/judge.hpp"

#include <algorithm>

#include "core/expression/flatten.hpp"
#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"

namespace getting100 {

namespace {

std::string fault_of(std::optional<Operator> op, const Step& step, ArithmeticRules arithmetic) {
  if (step.result.is_too_large()) return " is too large";
  if (step.result.exists()) return step.result.is_whole() ? " is less than zero" : " is not a whole number";
  if (op == Operator::plus || op == Operator::minus) return " is no fraction, or root of one";
  if (op != Operator::sqrt || step.right->is_negative()) return " has no value";
  return arithmetic.surd_roots == 0
             ? " is no whole number or fraction"
             : " needs more square roots than " + std::to_string(arithmetic.surd_roots);
}

}  // namespace

struct Judgement::Working {
  Working(Expression expression, ArithmeticRules arithmetic)
      : tree(std::move(expression)), solution{{}, *this, arithmetic} {}
  Working(const Working&) = delete;  // `solution` points to it
  Working& operator=(const Working&) = delete;

  Expression operator()() const { return tree; }

  Expression tree;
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
  const auto words_of = [](const Value* value) {
    return value == nullptr ? 0 : static_cast<std::int64_t>(value->heap_bytes() / sizeof(Limb));
  };
  const auto is_spent = [&] { return role != Role::answer && allowance_ < 0; };
  Value value = is_spent() ? 0 : evaluate(expression, arithmetic_, [&](const Step& step) {
    const std::int64_t size =
        std::max({words_of(step.left), words_of(step.right),
                  step.result.is_too_large() ? arithmetic_.max_power_digits / 16 : words_of(&step.result)});
    // Reducing a fraction takes several passes over it for each word of the shorter operand.
    const bool is_chain = step.left != nullptr && expression.op(step.node) != Operator::power;
    allowance_ -= size * (8 + (is_chain ? std::min(words_of(step.left), words_of(step.right)) : size / 16));
    has_met_surd_ = has_met_surd_ || step.result.is_surd();
    if (role != Role::statement) check_step(expression, step);
    return !is_spent();
  });
  if (!is_spent()) return value;
  if (role == Role::step) rejects(Verdict::steps, "its steps are too large to work out");
  return Value::too_large();
}

void Judge::check_step(const Expression& expression, const Step& step) {
  const Value& result = step.result;
  const bool is_allowed =
      result.exists() && (!needs_natural_steps_ || (result.is_whole() && !result.is_negative()));
  if (is_allowed || judgement_.verdict <= Verdict::steps) return;
  rejects(Verdict::steps,
          shortened(work_of(expression, step)) + fault_of(expression.op(step.node), step, arithmetic_));
}

void Judge::check_statement(const std::string& opening, const Value& value, const Value& stated) {
  if (value == stated || judgement_.verdict <= Verdict::value) return;
  rejects(Verdict::value, stated.exists()
                              ? opening + shortened(value.text()) + ", not " + shortened(stated.text())
                              : "the other side of an = is " + stated.text());
}

Judgement Judge::finish(const Expression& tree) {
  const bool is_right = judgement_.verdict == Verdict::right;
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

Judgement judge_claim(const Summary& summary) {
  if (summary.solved > 0) return {Verdict::solvable, "there is a solution"};
  if (summary.stopped) return {.gave_up = GaveUp{Limit::time, "stopped"}};
  return {.verdict = summary.gave_up ? Verdict::unreadable : Verdict::right, .gave_up = summary.gave_up};
}

}  // namespace getting100
