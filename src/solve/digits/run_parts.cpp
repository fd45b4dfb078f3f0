#include "solve/digits/run_parts.hpp"

namespace getting100 {

Part* RunParts::root(int operators, bool allows_leading_minus) {
  const std::optional<DigitRun> run = grammar_.root(operators, allows_leading_minus);
  return run ? &part_for(*run) : nullptr;
}

Part::Traits RunParts::traits_of(const DigitRun& run) const {
  const OperatorSet unary = grammar_.line().unary();
  // A leading minus never follows `(`, so it stands under no unary operator.
  const bool takes_unary = run.first < run.last && !run.may_open_with_minus;
  Part::Traits traits{
      .size = run.last - run.first + (run.may_open_with_minus ? 1 : 0),
      .domain = grammar_.domain(run),
      .max_power_digits = grammar_.line().rules().max_power_digits,
      .longest_number = grammar_.line().longest_token(),
      .surds = grammar_.line().rules().extras.surds,
      .unary = unary.where([&](Operator op) { return takes_unary && op != Operator::negate; }),
      .signless = unary.has(Operator::negate),
      .counted = counted_};
  traits.domain.nonnegative = traits.domain.nonnegative || traits.signless;
  return traits;
}

std::size_t RunParts::RunHash::operator()(const DigitRun& run) const {
  constexpr std::size_t prime_above_any_count = 10'007;
  std::size_t hash = run.outermost.bits();
  const auto add = [&](int field) { hash = hash * prime_above_any_count + static_cast<std::size_t>(field); };
  for (const int count : run.share) add(count);
  add(run.first);
  add(run.last);
  return hash;
}

void RunParts::RunPart::generate_splits(FunctionRef<bool(const Split&)> visit) {
  const DigitLine& line = owner_->grammar_.line();
  Grammar::Cursor cursor;
  while (const std::optional<RunSplit> split = owner_->grammar_.next_split(run_, cursor)) {
    Part* const left = &owner_->part_for(split->left);
    Part* const right = &owner_->part_for(split->right);
    if (!traits().signless || facts(split->op).direct != Operator::plus) {
      if (!visit({left, right, {split->op}})) return;
      continue;
    }
    // Under negation a part keeps only magnitudes, and the magnitude of `±a ± b` is `a + b`, `a - b` or `b -
    // a`. Under `any`, the split for one of + and - finds all three, so the split for the other is skipped.
    const OperatorSet written = line.operators().where(
        [&](Operator op) { return line.rules().any ? facts(op).direct == Operator::plus : op == split->op; });
    if (split->op != *written) continue;
    if (!visit({left, right, {Operator::minus, Operator::plus}, written}) ||
        !visit({right, left, {Operator::minus}, written, Split::Order::swapped}))
      return;
  }
}

void RunParts::RunPart::each_number(OnNumber visit) const {
  if (run_.first == run_.last) return visit(0, {});
  if (!owner_->grammar_.is_number(run_)) return;
  owner_->grammar_.line().each_numeral(
      run_.first, run_.last, [&](std::string_view numeral) { visit(numeral_value(numeral), numeral); });
}

}  // namespace getting100
