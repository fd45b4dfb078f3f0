// Judging an answer. The tests come in the order of the verdicts, so arithmetic is done only on
// numbers that the puzzle gave, or within an allowance.
#include "getting100/check.hpp"

#include <algorithm>

#include "check/locate.hpp"
#include "check/steps.hpp"
#include "check/usage.hpp"
#include "expression/writer.hpp"
#include "support/text.hpp"

namespace getting100 {
namespace {

/// The work, in products of two words, for all that an answer says beside its own expression.
constexpr std::int64_t allowance_for_statements = 100'000'000;

class Judge {
 public:
  Judge(const Number& target, int max_power_digits, bool needs_natural_steps)
      : target_(&target), max_power_digits_(max_power_digits), needs_natural_steps_(needs_natural_steps) {}

  template <class Rules>
  Judgement of_equation(std::string_view answer, const Rules& rules) {
    WrittenEquation equation;
    if (finds(Verdict::unreadable, read_equation(answer, answer, equation))) return std::move(judgement_);
    const Expression& expression = equation.expression;
    if (finds(Verdict::numbers, check_numbers(expression, rules))) return std::move(judgement_);
    judgement_.expression = to_text(expression);
    if (finds(Verdict::operators, check_operators(expression, judgement_.expression, rules)))
      return std::move(judgement_);
    const Value value = work_out(expression, Role::answer);
    if (judgement_.verdict == Verdict::steps) return std::move(judgement_);
    check_target(value);
    for (const Expression& side : equation.stated)
      check_statement("makes ", value, work_out(side, Role::statement));
    return std::move(judgement_);
  }

  Judgement of_steps(std::span<const std::string_view> texts, std::string_view answer, const Hand& hand) {
    std::vector<WrittenEquation> steps(texts.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (finds(Verdict::unreadable, read_equation(texts[i], answer, steps[i])) ||
          finds(Verdict::unreadable,
                steps[i].stated.empty() ? "the step " + quote(texts[i]) + " has no = and result" : ""))
        return std::move(judgement_);
    }
    std::vector<Value> results;
    for (const WrittenEquation& step : steps) {
      const Value value = work_out(step.expression, Role::step);
      results.emplace_back();
      for (const Expression& side : step.stated) {
        results.back() = work_out(side, Role::statement);
        if (value.exists() && value != results.back())
          check_statement(shortened(to_text(step.expression)) + " is ", value, results.back());
      }
    }
    if (results.back().exists()) check_target(results.back());
    const TracedSteps traced = trace_steps(steps, results, hand);
    finds(traced.verdict, traced.reason);
    if (judgement_.verdict != Verdict::right) return {judgement_.verdict, std::move(judgement_.reason)};
    judgement_.expression = to_text(traced.expression);
    return std::move(judgement_);
  }

 private:
  enum class Role : std::uint8_t { answer, step, statement };

  /// Whether there is a fault. Of several, the one with the earliest verdict stands.
  bool finds(Verdict verdict, std::string fault) {
    if (fault.empty()) return false;
    if (verdict < judgement_.verdict) {
      judgement_.verdict = verdict;
      judgement_.reason = std::move(fault);
    }
    return true;
  }

  Value work_out(const Expression& expression, Role role) {
    const auto words_of = [](const Value* value) {
      return value == nullptr ? 0 : static_cast<std::int64_t>(value->heap_bytes() / sizeof(Limb));
    };
    const auto is_spent = [&] { return role != Role::answer && allowance_ < 0; };
    Value value = is_spent() ? 0 : evaluate(expression, max_power_digits_, [&](const Step& step) {
      const std::int64_t size =
          std::max({words_of(step.left), words_of(step.right),
                    step.result.is_too_large() ? max_power_digits_ / 16 : words_of(&step.result)});
      // Reducing a fraction takes several passes over it for each word of the shorter operand.
      const bool is_chain = step.left != nullptr && expression.op(step.node) != Operator::power;
      allowance_ -= size * (8 + (is_chain ? std::min(words_of(step.left), words_of(step.right)) : size / 16));
      if (role != Role::statement) check_step(expression, step);
      return !is_spent();
    });
    if (!is_spent()) return value;
    if (role == Role::step) finds(Verdict::steps, "its steps are too large to work out");
    return Value::too_large();
  }

  void check_step(const Expression& expression, const Step& step) {
    const Value& result = step.result;
    const char* fault = result.is_too_large()                          ? " is too large"
                        : !result.exists()                             ? " has no value"
                        : needs_natural_steps_ && !result.is_whole()   ? " is not a whole number"
                        : needs_natural_steps_ && result.is_negative() ? " is less than zero"
                                                                       : nullptr;
    if (fault == nullptr || judgement_.verdict <= Verdict::steps) return;
    const bool is_irrational =
        expression.op(step.node) == Operator::sqrt && !result.is_too_large() && !step.right->is_negative();
    finds(Verdict::steps,
          shortened(work_of(expression, step)) + (is_irrational ? " is no whole number or fraction" : fault));
  }

  void check_target(const Value& value) {
    judgement_.value = value.text();
    if (judgement_.value != target_->text())
      finds(Verdict::value, "makes " + shortened(judgement_.value) + ", not " + shortened(target_->text()));
  }

  void check_statement(const std::string& opening, const Value& value, const Value& stated) {
    if (value == stated || judgement_.verdict <= Verdict::value) return;
    finds(Verdict::value, stated.exists()
                              ? opening + shortened(value.text()) + ", not " + shortened(stated.text())
                              : "the other side of an = is " + stated.text());
  }

  const Number* target_;
  int max_power_digits_;
  bool needs_natural_steps_;
  std::int64_t allowance_ = allowance_for_statements;
  Judgement judgement_{Verdict::right};
};

bool names(std::string_view text, const Number& target) {
  try {
    return text.empty() || Number::parse(text) == target;
  } catch (const InputError&) {
    return false;
  }
}

Judgement judge(const DigitPuzzle& puzzle, const Number& target, std::string_view answer) {
  return Judge(target, puzzle.rules.max_power_digits, false).of_equation(answer, DigitLine(puzzle));
}

Judgement judge(const CombinePuzzle& puzzle, const Number& target, std::string_view answer) {
  const Hand hand(puzzle, target);
  Judge judge(target, hand.max_power_digits, !hand.fractions);
  const std::vector<std::string_view> steps = steps_in(answer);
  return steps.empty() ? judge.of_equation(answer, hand) : judge.of_steps(steps, answer, hand);
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr auto all = std::to_array<std::string_view>(
      {"unreadable", "numbers", "operators", "steps", "value", "solvable", "right"});
  return all[static_cast<std::size_t>(verdict)];
}

Equation equation_of(const Judgement& judgement) {
  return {judgement.expression, judgement.value};
}

std::string rule_to_pass(const Puzzle& puzzle, const Number& target, std::string_view answer,
                         const CheckOptions& /*options*/) {
  Puzzle wider = puzzle;
  auto* const hand = std::get_if<CombinePuzzle>(&wider);
  if (hand == nullptr) return {};
  hand->rules.fractions = true;
  return judge(*hand, target, unwrapped(locate_answer(answer))).verdict == Verdict::right ? "fractions" : "";
}

Judgement check(Solver& solver, const Puzzle& puzzle, const Number& target, std::string_view answer) {
  return check(solver, puzzle, target, answer, {});
}

Judgement check(Solver& solver, const Puzzle& puzzle, const Number& target, std::string_view answer,
                const CheckOptions& /*options*/) {
  answer = unwrapped(locate_answer(answer));
  const std::optional<std::string_view> claim = read_claim(answer);
  if (claim && names(*claim, target)) {
    const Summary summary = solver.solve(puzzle, target, Question::tally);
    if (summary.solved > 0) return {Verdict::solvable, "there is a solution"};
    return {.verdict = summary.gave_up.empty() && !summary.stopped ? Verdict::right : Verdict::unreadable,
            .gave_up = summary.stopped ? "stopped" : summary.gave_up,
            .limit = summary.limit};
  }
  Judgement judgement = std::visit([&](const auto& kind) { return judge(kind, target, answer); }, puzzle);
  if (claim)
    judgement.reason =
        "claims no solution for " + quote(*claim) + ", but the target is " + shortened(target.text());
  return judgement;
}

}  // namespace getting100
