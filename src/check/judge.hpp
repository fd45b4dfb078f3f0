// The arithmetic of a verdict, for every kind of puzzle.
#pragma once

#include "check/reply/written.hpp"
#include "check/tuning.hpp"
#include "core/expression/evaluate.hpp"
#include "core/expression/solution.hpp"
#include "getting100/check.hpp"

namespace getting100 {

/// With surds if it has them, and as many digits and roots as the allowance could pay for.
constexpr ArithmeticRules without_limits(ArithmeticRules arithmetic) {
  return {.max_power_digits = check_tuning::most_digits,
          .surd_roots = arithmetic.surd_roots == 0 ? arithmetic.surd_roots : widest_arithmetic.surd_roots};
}

/// Gathers the faults of one reading of a reply at a time. All readings share one allowance of work.
class Judge {
 public:
  enum class Role : std::uint8_t {
    answer,     // it must obey the rules
    statement,  // it only says what something makes
  };

  /// Of `arithmetic`, only whether it has surds counts: its limits are for a search.
  Judge(ArithmeticRules arithmetic, bool needs_natural_steps)
      : arithmetic_(without_limits(arithmetic)), needs_natural_steps_(needs_natural_steps) {}

  /// Whether there is a fault. Of several, the one with the earliest verdict stands.
  bool rejects(Verdict verdict, Fault fault);
  Value work_out(const Expression& expression, Role role);
  /// `opening` leads up to the value in the reason: `makes `.
  void check_statement(const std::string& opening, const Value& value, const Value& stated);

  /// The judgement so far, which is right until a fault is found.
  Judgement* operator->() { return &judgement_; }
  /// Ends this reading. `tree` is that of its expression, if every step of it has a value.
  Judgement finish(const Expression& tree = {});
  /// What `equation_of` needs of a right answer to a template.
  [[nodiscard]] std::shared_ptr<const Judgement::Working> working(FilledStatements statements) const;

 private:
  void check_step(const Expression& expression, const Step& step);

  ArithmeticRules arithmetic_;
  bool needs_natural_steps_;
  bool has_met_surd_ = false;
  std::int64_t allowance_ = check_tuning::allowance;
  Judgement judgement_{Verdict::right};
};

/// The verdict on a claim of no solution, after the search for one.
Judgement judge_claim(const Summary& summary);

}  // namespace getting100
