#include "search/hunt.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "search/narrowing.hpp"
#include "search/sweep.hpp"

namespace getting100 {
namespace {

using Index = Table::Index;

class Hunt {
 public:
  Hunt(const Table& targets, Finder::Want want, Quarry quarry, Meter& meter, Finder::OnFound on_found)
      : targets_(&targets),
        wants_solutions_(want == Finder::Want::best),
        quarry_(quarry),
        on_found_(on_found),
        meter_(&meter),
        solved_(targets.size()),
        unsolved_(targets.size()),
        remaining_(meter.budget()) {
    if (!wants_solutions_ && targets.size() > 1 && Sweep::suits(targets)) sweep_.emplace(targets, meter);
  }

  /// Whether any target is still open.
  bool try_part(Part& root) {
    // Cores of up to about half the size cost little beside the full search that may follow.
    try_narrowed(root, std::min(root.traits().size / 2 + 2, tuning::largest_core));
    if (unsolved_ > 0) search(root);
    return unsolved_ > 0;
  }

  void try_narrowed(Part& root, int largest_core) {
    for (int core = tuning::smallest_core; core <= largest_core; ++core) {
      for (int ways = 2; ways <= 3 && unsolved_ > 0 && Narrowing::suits(root, ways); ++ways) {
        Narrowing narrowing(core, ways, meter_->budget());
        search(narrowing.of(root));
      }
    }
  }

  void read_ticks() {
    if (!sweep_ || std::exchange(swept_steps_, 0) == 0) return;
    for (Index i = 0; i < targets_->size(); ++i) {
      if (sweep_->is_ticked(i) && settle(i)) on_found_(i, {});
    }
  }

 private:
  [[nodiscard]] const Table& open() const { return remaining_.empty() ? *targets_ : remaining_; }

  /// Whether the target was still open.
  bool settle(Index target) {
    if (std::exchange(solved_[target], 1) == 1) return false;
    --unsolved_;
    return true;
  }

  bool sweep(Part& root) {
    if (!sweep_ || !sweep_->try_part(root, unsolved_ * tuning::sweep_steps_per_target)) return false;
    swept_steps_ += root.naturals.cost + 1;
    // Reading the ticks takes a step for each target, so it waits until that is little beside sweeping.
    if (swept_steps_ > targets_->size() * tuning::sweep_steps_per_target) read_ticks();
    return true;
  }

  void search(Part& root) {
    if (sweep(root)) return;
    read_ticks();
    if (unsolved_ == 0) return;
    // Before an untabled part, where each open target is dear, or when half are gone.
    if (unsolved_ < open().size() && (!root.is_tabled() || unsolved_ <= open().size() / 2)) {
      remaining_ = filtered(*targets_, *meter_, [&](Index i) { return solved_[i] == 0; });
    }
    const Search search(root, open(), *meter_);
    const Table& found = search.found(root);
    const bool walks_found = found.size() < open().size();
    meter_->spend(1 + std::min(found.size(), open().size()));

    Table to_explain(meter_->budget());
    for (const Value& value : walks_found ? found : open()) {
      if (!walks_found && !found.contains(value)) continue;
      const Index target = targets_->find(value);
      if (target == Table::absent || !settle(target)) continue;
      if (wants_solutions_) {
        to_explain.insert(value);
      } else {
        on_found_(target, {});
      }
    }
    if (to_explain.empty()) return;
    const Derivation derivation(search, root, to_explain, Derivation::Keep::simplest_way, *meter_);
    for (Index i = 0; i < to_explain.size(); ++i) {
      on_found_(targets_->find(to_explain[i]), quarry_.spell(derivation[i]));
    }
  }

  const Table* targets_;
  bool wants_solutions_;
  Quarry quarry_;
  Finder::OnFound on_found_;
  Meter* meter_;
  std::vector<std::uint8_t> solved_;
  Index unsolved_;
  Table remaining_;  // the unsolved targets, and some solved since it was made
  std::optional<Sweep> sweep_;
  std::uint64_t swept_steps_ = 0;  // since the ticks were read
};

}  // namespace

void hunt(const Table& targets, Finder::Want want, Quarry quarry, Meter& meter, Finder::OnFound on_found) {
  Hunt state(targets, want, quarry, meter, on_found);
  if (quarry.likeliest != nullptr) state.try_narrowed(*quarry.likeliest, tuning::largest_core_at_a_glance);
  quarry.each_root([&](Part& root) { return state.try_part(root); });
  state.read_ticks();
}

}  // namespace getting100
