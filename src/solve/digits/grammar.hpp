// The equations of a line of digits, as an unambiguous grammar: each equation has exactly one derivation. So
// counting derivations counts equations, and walking them never meets a duplicate. The search (run_parts.hpp)
// and the listing with parentheses (walk_trees.cpp) both follow this grammar.
//
// A DigitRun is a nonterminal. It is a plain number, or it splits at the operator that is applied last:
//
//   123 with + and *     the number 123
//                        (1 or 12, with + and *)  +  (the rest, with * only)
//                        (1 or 12, with * only)   *  (the rest, as one number)
//
// The operators that each side may have are what keep the grammar unambiguous. Above, the right side of + has
// no +, so `1 + 2 + 3` is only ever `(1 + 2) + 3`. With a unary rule any run may stand as an operand, and the
// grammar is ambiguous, which is one reason why nothing is counted or listed then.
#pragma once

#include <optional>

#include "core/puzzle/digit_line.hpp"
#include "core/search/part.hpp"

namespace getting100 {

/// All expressions of one kind over the tokens from `first` up to `last`. A leading minus is taken for `0 -
/// x`, and the run of no tokens stands for that 0.
struct DigitRun {
  int first = 0;
  int last = 0;
  OperatorSet outermost{};  // the operators that may be applied last
  bool may_open_with_minus = false;
  OperatorCounts share{};  // the operators it must use: see Grammar::Quota

  bool operator==(const DigitRun&) const = default;
};

struct RunSplit {
  DigitRun left;
  Operator op;
  DigitRun right;
};

class Grammar {
 public:
  /// How a run keeps count of the operators that it must use, in `DigitRun::share`.
  enum class Quota : std::uint8_t {
    none,   // nothing: any number of any operator will do
    total,  // one count, for operators of all kinds together
    each,   // a count for each operator
  };

  /// Where `next_split` goes on from.
  struct Cursor {
    int right_size = 1;
    OperatorSet operators_done{};
    std::optional<OperatorCounts> right_share{};
  };

  /// A long line may take many tries to find its next split, so a search gives it a `meter`.
  Grammar(const DigitLine& line, Quota quota, Meter* meter = nullptr)
      : line_(&line), quota_(quota), meter_(meter) {}

  /// The quota that gives all of the line's equations from a single root.
  static Quota quota_for(const DigitLine& line) { return line.rules().any ? Quota::none : Quota::each; }

  /// The whole line; under Quota::total, with that many operators. Nothing if it has no equation.
  [[nodiscard]] std::optional<DigitRun> root(int operators = 0, bool allows_leading_minus = true) const;

  /// The run's next split, or nothing after the last. Splits with the shortest right side come first. Both
  /// sides of a split always have at least one expression.
  std::optional<RunSplit> next_split(const DigitRun& run, Cursor& cursor) const;

  [[nodiscard]] bool is_number(const DigitRun& run) const;
  [[nodiscard]] std::string_view digits(const DigitRun& run) const {
    return line_->digits(run.first, run.last);
  }
  [[nodiscard]] Domain domain(const DigitRun& run) const;
  [[nodiscard]] const DigitLine& line() const { return *line_; }

 private:
  [[nodiscard]] std::size_t slot(Operator op) const { return quota_ == Quota::each ? index_of(op) : 0; }
  /// Whether an equation may have any. `(1 + 2) * 3` is how 1 + 2 * 3 from left to right is written.
  [[nodiscard]] bool has_parentheses() const { return line_->rules().parens || line_->rules().left_to_right; }
  [[nodiscard]] OperatorSet left_outermost(Operator op) const;
  [[nodiscard]] OperatorSet right_outermost(Operator op) const;
  [[nodiscard]] OperatorSet operators_within(const DigitRun& run) const;
  [[nodiscard]] bool settle(DigitRun& run) const;
  std::optional<RunSplit> next_sharing(const DigitRun& run, Operator op, Cursor& cursor) const;

  const DigitLine* line_;
  Quota quota_;
  Meter* meter_;
};

}  // namespace getting100
