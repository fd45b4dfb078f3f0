// The arithmetic of a verdict, for every kind of puzzle: it works an answer out, checks each step against the
// rules, and keeps the first fault. The referees in check.cpp and check_filling.cpp decide what to compare.
//
// An answer is untrusted, so all its arithmetic shares an allowance of about a second. A value that cannot be
// worked out is compared by size: `9 ^ 9 ^ 9` is surely not 24. Where size does not settle the matter, the
// answer is neither right nor wrong, and the judgement says that it gave up.
#pragma once

#include "check/reply/written.hpp"
#include "check/tuning.hpp"
#include "core/expression/evaluate.hpp"
#include "core/expression/solution.hpp"
#include "core/template/truth.hpp"
#include "getting100/check.hpp"

namespace getting100 {

/// The limits of a search do not bind an answer. It may have as many digits as the allowance could pay for,
/// and if the rules have surds, any real steps.
constexpr ArithmeticRules without_limits(ArithmeticRules arithmetic) {
  constexpr ArithmeticRules rational{.max_power_digits = check_tuning::most_digits};
  return arithmetic.surd_roots == 0 ? rational : rational.for_real_numbers();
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

  /// Notes the fault, if there is one, and returns whether there is. Of several faults, the one with the
  /// earliest verdict stands.
  bool rejects(Verdict verdict, Fault fault);
  /// The value of the expression. For Role::answer, a step that the rules forbid is noted as a fault.
  Quantity work_out(const Expression& expression, Role role);
  /// Notes a fault unless the two values are equal. `opening` leads up to the value in the reason: `makes `.
  void check_statement(const std::string& opening, const Quantity& made, const Quantity& stated);
  /// For a value that was too large or too hard to work out. `truth` is what its size says of whether it will
  /// do.
  void settle_by_size(const Quantity& dropped, templates::Truth truth);

  /// The judgement so far, which is right until a fault is found.
  Judgement* operator->() { return &judgement_; }
  /// Ends this reading. `tree` is that of its expression, if every step of it has a value.
  Judgement finish(const Expression& tree = {});
  /// What `equation_of` needs of a right answer to a template.
  [[nodiscard]] std::shared_ptr<const Judgement::Working> working(FilledStatements statements) const;

 private:
  void check_step(const Expression& expression, const Step& step);

  void check_dropped_step(const Expression& expression, const Step& step);
  /// The reading gives up, unless it has a fault as well.
  void doubt(const Value& reason, const std::string& step);

  ArithmeticRules arithmetic_;
  bool needs_natural_steps_;
  std::int64_t allowance_ = check_tuning::allowance;
  Judgement judgement_{Verdict::right};
  std::string dropped_step_;  // the first of this reading, such as `9 ^ 387420489`
  std::optional<GaveUp> doubt_;
};

/// The verdict on a claim of no solution, after the search for one.
Judgement judge_claim(const Summary& summary);

}  // namespace getting100
