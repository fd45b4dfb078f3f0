#include "solve/combine/sweep.hpp"

#include <numeric>

#include "solve/combine/sweep_tuning.hpp"

namespace getting100 {
namespace sweep {
namespace {

/// The numbers to sweep, ascending. No step passes the product of their heights, so none overflows.
std::vector<Word> numbers_to_sweep(const Hand& hand) {
  std::vector<Word> numbers;
  const std::size_t count = std::min(hand.numbers.size(), most_numbers);
  numbers.reserve(count);
  Word height = 1;
  for (std::size_t i = 1; i <= count; ++i) {
    const Value& number = hand.numbers[i * hand.numbers.size() / count - 1];
    if (number.height() > largest / height) break;
    height *= number.height();
    numbers.push_back(magnitude(number.numerator()));
  }
  return numbers;
}

/// One hand, for one block of targets. A selection is a mask with a bit for each number.
class Pass {
 public:
  Pass(const Hand& hand, Window window, Cache& cache, Budget& budget)
      : hand_(&hand),
        base_(window.first),
        window_(window),
        cache_(&cache),
        meter_(budget),
        numbers_(numbers_to_sweep(hand)),
        selections_(std::size_t{1} << numbers_.size()),
        ticks_(window.last - window.first + 2, &budget),
        open_(ticks_.size() - 1) {
    for (std::size_t i = 1; i < numbers_.size(); ++i)
      repeats_ |= numbers_[i] == numbers_[i - 1] ? 1U << i : 0;
  }

  /// Whether each target that is left open has no solution.
  bool run() {
    const std::size_t all = numbers_.size();
    // Nothing is built on the values of all the numbers, so those are only ticked off, split by split.
    // The most lopsided splits come first: they tick off the most, which narrows the window for the rest.
    std::vector<unsigned> waiting;  // the larger side of each
    waiting.reserve(selections_.size());
    for (std::size_t size = 1; size < all || (size == 1 && all == 1); ++size) {
      look_up(size);
      if (!std::ranges::all_of(level_, [&](unsigned mask) { return list_and_tick(mask); })) return is_done();
      if (2 * size >= all) waiting.insert(waiting.end(), level_.begin(), level_.end());
      if (all <= most_numbers_at_once && size + 1 < all) continue;
      for (; !waiting.empty(); waiting.pop_back()) {
        if (!tick_with_rest(waiting.back())) return is_done();
      }
    }
    return all == hand_->numbers.size();
  }

  std::size_t count_ticks() {
    const std::size_t ticked = std::accumulate(ticks_.begin(), ticks_.end() - 1, 0U);
    open_ = ticks_.size() - 1 - ticked;
    return ticked;
  }

  [[nodiscard]] bool is_ticked(Word target) const { return ticks_[target - base_] != 0; }

 private:
  [[nodiscard]] bool is_done() const { return window_.first > window_.last; }

  static unsigned next_of_same_size(unsigned mask) {
    const unsigned carried = mask + (mask & (0 - mask));
    return carried | (mask ^ carried) >> 2 >> std::countr_zero(mask);
  }

  /// Of the masks for the same numbers, the one that takes the first of equal ones.
  [[nodiscard]] bool is_first(unsigned mask) const { return ((mask & repeats_) >> 1 & ~mask) == 0; }

  [[nodiscard]] auto ticker() {
    // Copies, because as far as the compiler knows, writing a byte may change any member.
    return [ticks = ticks_.data(), first = base_, spare = Word{ticks_.size() - 1}](
               std::span<const Word> operands, auto calculate) {
      std::uint8_t* const to = ticks;
      const Word from = first;
      const Word other = spare;
      for (const Word operand : operands) to[std::min(calculate(operand) - from, other)] = 1;
    };
  }

  /// Finds the different selections of one size. They lie far apart in memory, so they are
  /// all asked for before any is read.
  void look_up(std::size_t size) {
    level_.clear();
    for (unsigned mask = (1U << size) - 1; mask < selections_.size(); mask = next_of_same_size(mask)) {
      if (is_first(mask)) level_.push_back(mask);
      const unsigned top = std::bit_floor(mask);
      selections_[mask] = &cache_->selection(selections_[mask - top],
                                             numbers_[static_cast<std::size_t>(std::countr_zero(top))]);
      for (const Words& words : selections_[mask]->of_kind) __builtin_prefetch(&words);
    }
  }

  // These three return whether to go on.

  bool list_and_tick(unsigned mask) {
    Values& values = *selections_[mask];
    if (values.numbers == 0) {
      const std::size_t pairs = find_splits(mask);
      if (!is_worth(pairs)) return false;
      cache_->list(values, splits_, pairs, meter_);
    }
    if (hand_->use_all && values.numbers < numbers_.size()) return true;
    for (const Words& words : values.any())
      ticker()(words.around(window_.first, window_.last), std::identity());
    return note_progress(values.count);
  }

  bool tick_with_rest(unsigned mask) {
    const Values& large = *selections_[mask];
    const Values* small = selections_[selections_.size() - 1 - mask];
    if (small == nullptr || (small->numbers == large.numbers && mask % 2 == 0)) return true;
    const std::size_t pairs = large.count * small->count;
    if (!is_worth(pairs / ticks_per_listing)) return false;
    Steps steps(hand_->operators, window_, ticker());
    steps.offer(sums, large, *small);
    steps.offer(products, large, *small);
    return note_progress(pairs);
  }

  bool note_progress(std::size_t work) {
    meter_.spend(work);
    while (window_.first <= window_.last && is_ticked(window_.first)) ++window_.first;
    return !is_done();
  }

  bool is_worth(std::size_t pairs) {
    if (pairs > pairs_per_search) count_ticks();
    return pairs <= std::min(most_pairs, pairs_per_search + open_ * pairs_per_target);
  }

  /// Returns how many pairs of values they have.
  std::size_t find_splits(unsigned mask) {
    splits_.clear();
    std::size_t pairs = 0;
    for (unsigned taken = (mask - 1) & mask; taken != 0; taken = (taken - 1) & mask) {
      const Split split{selections_[mask - taken], selections_[taken]};
      const bool has_smallest = (taken & (0 - mask)) != 0;
      if (!is_first(taken) || split.small->numbers >= split.large->numbers + (has_smallest ? 1 : 0)) continue;
      splits_.push_back(split);
      pairs += split.large->count * split.small->count;
    }
    return pairs;
  }

  const Hand* hand_;
  Word base_;      // the first target
  Window window_;  // it starts at the first target that is not yet ticked
  Cache* cache_;
  Meter meter_;
  std::vector<Word> numbers_;
  unsigned repeats_ = 0;  // the numbers that equal the one before
  std::vector<Values*> selections_;
  std::vector<unsigned> level_;  // the masks of the size in hand
  std::vector<Split> splits_;
  std::pmr::vector<std::uint8_t> ticks_;  // one for each target, and a spare one for every other result
  std::size_t open_;                      // when the ticks were last counted
};

}  // namespace
}  // namespace sweep

bool Sweep::suits(const Hand& hand, const Targets& targets) {
  if (!targets.is_range() || !hand.is_basic() || !hand.is_natural() || hand.fractions ||
      !Value::parse(targets.last().text()).is_word())
    return false;
  return !hand.use_all || (hand.numbers.size() <= sweep::most_numbers_to_use_all &&
                           sweep::numbers_to_sweep(hand).size() == hand.numbers.size());
}

void Sweep::tally(const Hand& hand, const Targets& targets, Summary& summary, SearchRest search_rest) {
  const std::uint64_t first = magnitude(Value::parse(targets.first().text()).numerator());
  const std::uint64_t last = magnitude(Value::parse(targets.last().text()).numerator());
  summary.targets = last - first + 1;
  if (cache_ && (!cache_->serves(hand.operators, hand.use_all) ||
                 budget_->used() > std::min(sweep::cache_bytes, budget_->max_memory() / 4)))
    clear();

  for (std::uint64_t start = first; start <= last; start += sweep::targets_per_block) {
    const sweep::Window window{start, std::min(last, start + sweep::targets_per_block - 1)};
    // Held here while in use, so that an exception drops it.
    auto cache =
        cache_ ? std::move(cache_) : std::make_unique<sweep::Cache>(hand.operators, hand.use_all, *budget_);
    sweep::Pass pass(hand, window, *cache, *budget_);
    const bool is_settled = pass.run();
    summary.solved += pass.count_ticks();
    cache_ = std::move(cache);
    if (is_settled) continue;

    std::vector<std::int64_t> open;
    for (std::uint64_t target = window.first; target <= window.last; ++target) {
      if (!pass.is_ticked(target)) open.push_back(static_cast<std::int64_t>(target));
      if (open.size() == sweep::targets_per_search || (target == window.last && !open.empty()))
        search_rest(std::exchange(open, {}));
    }
  }
}

}  // namespace getting100
