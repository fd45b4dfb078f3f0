#include "search/hunt.hpp"

#include <algorithm>

#include "search/narrowing.hpp"

namespace getting100 {

Hunt::Hunt(const Table& targets, bool wants_solutions, OnSolved on_solved, Meter& meter)
    : targets_(&targets),
      wants_solutions_(wants_solutions),
      on_solved_(on_solved),
      meter_(&meter),
      solved_(targets.size()),
      unsolved_(targets.size()),
      remaining_(meter.budget()) {}

void Hunt::try_part(Part& root) {
  const int size = root.traits().size;
  // Cores of up to about half the size cost little beside the full search that may follow.
  const int largest_core =
      size < tuning::smallest_part_to_narrow ? 0 : std::min(size / 2 + 2, tuning::largest_core);
  for (int core = tuning::smallest_core; core <= largest_core && !is_over(); ++core) {
    Narrowing narrowing(core, meter_->budget());
    search(narrowing.of(root));
  }
  if (!is_over()) search(root);
}

void Hunt::search(Part& root) {
  // Before an untabled part, where each open target is dear, or when half are gone.
  if (unsolved_ < open().size() && (!root.is_tabled() || unsolved_ <= open().size() / 2)) {
    remaining_ = filtered(*targets_, *meter_, [&](Table::Index i) { return !solved_[i]; });
  }
  const Search search(root, open(), *meter_);
  const Table& found = search.found(root);
  const bool walks_found = found.size() < open().size();
  meter_->spend(1 + std::min(found.size(), open().size()));

  Table to_explain(meter_->budget());
  for (const Value& value : walks_found ? found : open()) {
    if (!walks_found && !found.contains(value)) continue;
    const Table::Index target = targets_->find(value);
    if (target == Table::absent || solved_[target]) continue;
    solved_[target] = true;
    --unsolved_;
    if (wants_solutions_) {
      to_explain.insert(value);
    } else {
      on_solved_(target, nullptr);
    }
  }
  if (to_explain.empty()) return;
  const Derivation derivation(search, root, to_explain, Derivation::Keep::simplest_way, *meter_);
  for (Table::Index i = 0; i < to_explain.size(); ++i)
    on_solved_(targets_->find(to_explain[i]), &derivation[i]);
}

}  // namespace getting100
