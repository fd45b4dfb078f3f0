#include "solve/digits/grammar.hpp"

#include <algorithm>

#include "solve/digits/tuning.hpp"

namespace getting100 {
namespace {

/// Steps through every multiset within `most`, like an odometer.
bool next_within(OperatorCounts& counts, const OperatorCounts& most) {
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (++counts[i] <= most[i]) return true;
    counts[i] = 0;
  }
  return false;
}

}  // namespace

std::optional<DigitRun> Grammar::root(int operators, bool allows_leading_minus) const {
  DigitRun run{0, line_->size(), line_->operators(), allows_leading_minus && line_->rules().leading_minus};
  if (quota_ == Quota::each) run.share = line_->operator_counts();
  if (quota_ == Quota::total) run.share[0] = operators;
  return settle(run) ? std::optional(run) : std::nullopt;
}

bool Grammar::is_number(const DigitRun& run) const {
  return run.first == run.last || (total_of(run.share) == 0 && line_->fewest_cuts(run.first, run.last) == 0);
}

OperatorSet Grammar::left_outermost(Operator op) const {
  return line_->operators().where(
      [&](Operator inner) { return has_parentheses() || facts(inner).precedence >= facts(op).left_needs; });
}

OperatorSet Grammar::right_outermost(Operator op) const {
  const DigitRules& rules = line_->rules();
  if (rules.left_to_right) return {};  // every right operand is a plain number
  if (!line_->unary().empty()) return line_->operators();
  // `a + (b - c)` is written `a + b - c`. And `a - (b + c)` is written `a - b - c` where any number of
  // each sign may be used; otherwise its parentheses stay, as they save a sign of the other kind.
  const bool keeps_parentheses = is_inverse(op) && !(rules.any && line_->operators().has(facts(op).direct));
  return line_->operators().where([&](Operator inner) {
    if (facts(inner).precedence != facts(op).precedence)
      return rules.parens || facts(inner).precedence > facts(op).precedence;
    return op == Operator::power || (rules.parens && keeps_parentheses);
  });
}

OperatorSet Grammar::operators_within(const DigitRun& run) const {
  if (quota_ == Quota::each) return members_of(run.share);
  return has_parentheses() && !run.outermost.empty() ? line_->operators() : run.outermost;
}

/// Drops what the run cannot use, so that equal runs compare equal, and says whether it has an expression.
bool Grammar::settle(DigitRun& run) const {
  const int gaps = run.last - run.first - 1;
  const int fewest = line_->fewest_cuts(run.first, run.last);
  if (quota_ != Quota::none)
    run.outermost = run.outermost.where([&](Operator op) { return run.share[slot(op)] > 0; });
  run.may_open_with_minus = run.may_open_with_minus && run.outermost.has(Operator::minus);
  if (gaps == 0 && !run.may_open_with_minus) run.outermost = {};
  if (run.outermost.empty()) return is_number(run);
  if (quota_ == Quota::none) return fewest <= gaps;

  if (!has_parentheses() && operators_within(run) != run.outermost) return false;
  const int operators = total_of(run.share);
  return operators >= fewest && operators <= gaps + (run.may_open_with_minus ? 1 : 0);
}

std::optional<RunSplit> Grammar::next_split(const DigitRun& run, Cursor& cursor) const {
  const int size = run.last - run.first;
  const auto has_long_right = [&](Operator op) { return !right_outermost(op).empty(); };
  for (; cursor.right_size <= size; ++cursor.right_size, cursor.operators_done = {}) {
    for (const Operator op : run.outermost) {
      if (cursor.operators_done.has(op)) continue;
      if (cursor.right_size < size || (op == Operator::minus && run.may_open_with_minus)) {
        if (std::optional<RunSplit> split = next_sharing(run, op, cursor)) return split;
      }
      cursor.operators_done.add(op);
      cursor.right_share.reset();
    }
    // If the right side can only be a single token, stop here. Trying each longer one would make a long line
    // quadratic.
    if (run.outermost.empty() || (line_->rules().no_join && run.outermost.where(has_long_right).empty()))
      break;
  }
  cursor.right_size = size + 1;
  return std::nullopt;
}

/// The next way to share the run's other operators between the two sides of `op`.
std::optional<RunSplit> Grammar::next_sharing(const DigitRun& run, Operator op, Cursor& cursor) const {
  const int cut = run.last - cursor.right_size;
  // A leading minus belongs to the first term of a sum. From left to right, it belongs to the first number.
  const bool passes_minus_on = facts(op).direct == Operator::plus || line_->rules().left_to_right;
  const DigitRun right{cut, run.last, right_outermost(op)};
  DigitRun left{run.first, cut, left_outermost(op), run.may_open_with_minus && passes_minus_on, run.share};
  if (quota_ != Quota::none) --left.share[slot(op)];

  OperatorCounts most{};
  for (const Operator inner :
       line_->rules().parens && !right.outermost.empty() ? line_->operators() : right.outermost) {
    most[slot(inner)] = std::min(left.share[slot(inner)], cursor.right_size - 1);
  }
  for (;;) {
    if (meter_ != nullptr) meter_->spend(tuning::lookups_per_store);
    if (!cursor.right_share) {
      cursor.right_share = OperatorCounts{};
      // Under Quota::total, start at the least number of operators that the right side can have: it must fill
      // the gaps that the rules force, and take what the left side has no room for.
      if (quota_ == Quota::total)
        (*cursor.right_share)[0] =
            std::max(line_->fewest_cuts(cut, run.last), left.share[0] - (cut - run.first));
      if ((*cursor.right_share)[0] > most[0]) return std::nullopt;
    } else if (!next_within(*cursor.right_share, most)) {
      return std::nullopt;
    }
    RunSplit split{left, op, right};
    split.right.share = *cursor.right_share;
    for (std::size_t i = 0; i < most.size(); ++i) split.left.share[i] -= split.right.share[i];
    if (cut == run.first) {
      if (total_of(split.left.share) > 0) continue;
      split.left = {};
    } else if (!settle(split.left)) {
      continue;
    }
    if (settle(split.right)) return split;
  }
}

Domain Grammar::domain(const DigitRun& run) const {
  const OperatorSet within = operators_within(run) | line_->unary();
  const bool has_points = line_->numerals().points;
  Domain domain;
  domain.nonnegative = line_->is_natural() && within.all_obey(keeps_nonnegative);
  if (line_->rules().extras.surds != 0) return domain;
  // A power of whole numbers is whole unless its exponent can be negative, which takes parentheses.
  const bool has_natural_exponents = domain.nonnegative || !line_->rules().parens;
  domain.whole = line_->is_natural() && !has_points &&
                 within.where([&](Operator op) { return op != Operator::power || !has_natural_exponents; })
                     .all_obey(keeps_whole);

  if (!within.all_obey(multiplies_heights) || digits(run).size() > tuning::most_digits_worth_a_bound)
    return domain;
  // The height of p/q is |p| + q. A number of n digits has a height of at most 10^n, or 20^n with a point,
  // and `+ - * /` at most multiply heights. So that bound holds for every expression over the n digits.
  domain.limit_height(
      power(has_points ? 20 : 10, std::ssize(digits(run)), 2 * tuning::most_digits_worth_a_bound));
  return domain;
}

}  // namespace getting100
