#include "digits/run_parts.hpp"

namespace getting100 {

Part* RunParts::root(int operators) {
  const std::optional<Run> run = grammar_.root(operators);
  return run ? &part_for(*run) : nullptr;
}

Part::Traits RunParts::traits_of(const Run& run) const {
  return {.size = run.last - run.first + (run.may_open_with_minus ? 1 : 0),
          .domain = grammar_.domain(run),
          .max_power_digits = grammar_.line().rules().max_power_digits,
          .counted = counted_};
}

std::size_t RunParts::RunHash::operator()(const Run& run) const {
  constexpr std::size_t prime_above_any_count = 10'007;
  std::size_t hash = run.outermost.bits();
  const auto add = [&](int field) { hash = hash * prime_above_any_count + static_cast<std::size_t>(field); };
  for (const int count : run.share) add(count);
  add(run.first);
  add(run.last);
  return hash;
}

void RunParts::RunPart::generate_splits(FunctionRef<bool(const Split&)> visit) {
  Grammar::Cursor cursor;
  while (const std::optional<RunSplit> split = owner_->grammar_.next_split(run_, cursor)) {
    if (!visit({&owner_->part_for(split->left), &owner_->part_for(split->right), {split->op}})) return;
  }
}

Value RunParts::RunPart::number() const {
  return owner_->grammar_.is_number(run_) ? owner_->grammar_.number(run_) : Value::undefined();
}

}  // namespace getting100
