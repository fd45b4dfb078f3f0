#include "check/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"

namespace getting100 {

using templates::Truth;

namespace {

/// The end of the reason for a step that the rules do not allow: `6 / 4` ` is not a whole number`.
std::string_view fault_of(std::optional<Operator> op, const Step& step) {
  if (step.result.exists()) return step.result.is_whole() ? " is less than zero" : " is not a whole number";
  if (op == Operator::power && step.left->exists() && !step.left->is_zero()) {
    if (step.left->is_negative()) return " has a negative base, and an exponent that is not whole";
    return " is no whole number or fraction";
  }
  return op == Operator::sqrt && step.right->exists() && !step.right->is_negative()
             ? " is no whole number or fraction"
             : " has no value";
}

std::size_t words_of(const Value* value) {
  return value == nullptr ? 0 : value->heap_bytes() / sizeof(Limb);
}

std::size_t terms_of(const Value* value) {
  return value != nullptr && value->is_sum() ? value->terms().size() : 1;
}

/// Roughly the nanoseconds that a step took. GMP multiplies in about the time of the longer number times the
/// root of the shorter, and reducing a fraction takes some twenty times as long.
std::int64_t cost_of(std::optional<Operator> op, const Step& step) {
  const auto is_dropped = [](const Value* value) { return value != nullptr && value->is_dropped(); };
  const bool is_estimated = is_dropped(step.left) || is_dropped(step.right);
  // A power or factorial may be worked out before it is found too large.
  if (step.result.is_dropped() && !is_estimated) return check_tuning::allowance / 4;
  const std::size_t longest = std::max({words_of(step.left), words_of(step.right), words_of(&step.result)});
  if (is_estimated) return static_cast<std::int64_t>(8 * longest);
  if (const std::size_t terms = std::max({terms_of(step.left), terms_of(step.right), terms_of(&step.result)});
      terms > 1) {
    // A quotient or a power of sums takes many products of sums.
    if (op == Operator::divide || op == Operator::power) return check_tuning::allowance / 32;
    return static_cast<std::int64_t>(terms * terms * (2'000 + 100 * longest));
  }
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

Quantity Judge::work_out(const Expression& expression, Role role) {
  const auto is_spent = [&] { return allowance_ < 0; };
  const auto take_step = [&](const Step& step) {
    // Nearly every step is free, and allowed under any rules.
    if (step.result.is_word() && !step.result.is_negative() &&
        (step.left == nullptr || step.left->is_word()) && (step.right == nullptr || step.right->is_word()))
      return true;
    allowance_ -= cost_of(expression.op(step.node), step);
    if (role == Role::answer) check_step(expression, step);
    return !is_spent();
  };
  Quantity result = is_spent() ? Quantity() : evaluate_past_limits(expression, arithmetic_, take_step);
  if (is_spent()) {
    // Its steps were not all checked, so size can only show it to be wrong.
    Estimate estimate = estimate_of(expression);
    estimate.is_sure = false;
    result = {Value::too_large(), estimate};
  }
  if (role == Role::answer && result.value.is_dropped() &&
      !(result.value.is_too_large() && result.estimate().is_sure))
    doubt(result.value, dropped_step_);
  return result;
}

void Judge::check_step(const Expression& expression, const Step& step) {
  const Value& result = step.result;
  if (judgement_.verdict <= Verdict::steps) return;
  if (result.is_dropped()) return check_dropped_step(expression, step);
  if (result.exists() && (!needs_natural_steps_ || (result.is_whole() && !result.is_negative()))) return;
  rejects(Verdict::steps,
          shortened(work_of(expression, step)).append(fault_of(expression.op(step.node), step)));
}

void Judge::check_dropped_step(const Expression& expression, const Step& step) {
  if (dropped_step_.empty()) dropped_step_ = shortened(work_of(expression, step));
  // Of natural numbers, only a difference or a quotient may be something else.
  if (needs_natural_steps_ && is_inverse(expression.op(step.node).value_or(Operator::plus)))
    doubt(step.result, dropped_step_);
}

void Judge::doubt(const Value& reason, const std::string& step) {
  if (doubt_) return;
  const std::string subject = step.empty() ? "a value" : step + ", a step";
  doubt_ =
      reason.is_too_large()
          ? GaveUp{Limit::digits, fmt::format("reached {} that is too large to work out", subject)}
          : GaveUp{Limit::irrational, fmt::format("reached {} that it cannot work out exactly", subject)};
}

void Judge::settle_by_size(const Quantity& dropped, Truth truth) {
  if (truth == Truth::no && dropped.value.is_too_large()) {
    rejects(Verdict::steps,
            dropped_step_.empty() ? "its steps are too large to work out" : dropped_step_ + " is too large");
  } else if (truth != Truth::yes) {
    doubt(dropped.value, dropped_step_);
  }
}

void Judge::check_statement(const std::string& opening, const Quantity& made, const Quantity& stated) {
  if (judgement_.verdict <= Verdict::value) return;
  const Truth truth =
      stated.value.is_undefined() ? Truth::no : templates::truth_of(made, Relation::equal, stated);
  if (made.value.is_dropped()) return settle_by_size(made, truth);
  if (truth == Truth::unknown) doubt(stated.value, {});
  if (truth != Truth::no) return;
  rejects(Verdict::value, stated.value.exists()
                              ? fmt::format("{}{}, not {}", opening, shortened(made.value.text()),
                                            shortened(stated.value.text()))
                              : "the other side of an = is " + stated.value.text());
}

Judgement Judge::finish(const Expression& tree) {
  if (judgement_.verdict == Verdict::right && doubt_) {
    rejects(Verdict::value, doubt_->message);
    judgement_.gave_up = doubt_;
  }
  if (judgement_.verdict != Verdict::value) judgement_.gave_up.reset();  // no search could change it
  if (judgement_.verdict == Verdict::right && !tree.empty())
    judgement_.working = std::make_shared<const Judgement::Working>(tree, arithmetic_);
  dropped_step_.clear();
  doubt_.reset();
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
