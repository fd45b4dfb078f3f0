#include "solve/combine/words/sweep.hpp"

#include <algorithm>
#include <numeric>

#include "solve/combine/words/forward_steps.hpp"

namespace getting100::words {
namespace {

// These constants change the sweep's speed, never a tally.

/// A search takes about as long as listing this many pairs of values: to start, and for each target.
constexpr std::size_t pairs_per_search = 100'000;
constexpr std::size_t pairs_per_target = 2048;
/// Listing takes up to 72 bytes of room for each pair.
constexpr std::size_t most_pairs = 4'000'000;
/// Listing values takes this many times as long as ticking off those in a range.
constexpr std::size_t ticks_per_listing = 16;
/// Fewer targets are sought one by one.
constexpr Table::Index targets_worth_a_sweep = 8;

}  // namespace

Sweep::Sweep(WordHand& hand, Window targets)
    : hand_(&hand),
      base_(targets.first),
      window_(targets),
      ticks_(targets.last - targets.first + 2, &hand.meter().budget()),
      open_(ticks_.size() - 1) {}

bool Sweep::run(FunctionRef<void()> after_size) {
  const std::size_t all = hand_->size();
  // Nothing is built on the values of the whole hand, so those are only ticked off, split by split. The
  // most lopsided splits come first: they tick off the most, which narrows the window for the rest.
  std::size_t sizes_paired = 0;  // the splits with a larger half up to this size are done
  for (std::size_t size = 1; size < std::max<std::size_t>(all, 2); ++size) {
    if (!std::ranges::all_of(hand_->selections(size), [&](Mask mask) { return list_and_tick(mask); }))
      return is_done();
    after_size();
    // A large hand may never get to its last size, so there the whole hand is tried early.
    if (all <= WordHand::most_numbers && size + 1 < all) continue;
    for (std::size_t half = size; half > sizes_paired && 2 * half >= all; --half) {
      if (!std::ranges::all_of(hand_->selections(half), [&](Mask mask) { return tick_with_rest(mask); }))
        return is_done();
    }
    sizes_paired = size;
  }
  return true;
}

std::size_t Sweep::count_ticks() {
  const std::size_t ticked = std::accumulate(ticks_.begin(), ticks_.end() - 1, 0U);
  open_ = ticks_.size() - 1 - ticked;
  return ticked;
}

auto Sweep::ticker() {
  // Copies, because as far as the compiler knows, writing a byte may change any member.
  return [ticks = ticks_.data(), first = base_, spare = Word{ticks_.size() - 1}](std::span<const Word> xs,
                                                                                 Operation, auto calculate) {
    std::uint8_t* const to = ticks;
    const Word from = first;
    const Word other = spare;
    for (const Word x : xs) to[std::min(calculate(x) - from, other)] = 1;
  };
}

bool Sweep::list_and_tick(Mask mask) {
  if (!is_worth(hand_->pairs_to_list(mask))) return false;
  const WordTable& table = hand_->listed(mask);
  if (table.numbers < hand_->fewest()) return true;
  for (const GroupedWords& values : table.families())
    ticker()(values.around(window_.first, window_.last), {}, std::identity());
  return note_progress(table.count);
}

/// Ticks off the results of the whole hand's split into `mask` and the other numbers.
bool Sweep::tick_with_rest(Mask mask) {
  const Halves halves = hand_->subsets().split_off(hand_->subsets().all(), mask);
  if (halves.small == 0) return true;
  const WordTable& large = hand_->listed(halves.large);
  const WordTable& small = hand_->listed(halves.small);
  const std::size_t pairs = std::size_t{large.count} * small.count;
  if (!is_worth(pairs / ticks_per_listing)) return false;
  ForwardSteps steps(hand_->operators(), window_, ticker());
  steps.take_needed(sums, large, small);
  steps.take_needed(products, large, small);
  return note_progress(pairs);
}

bool Sweep::note_progress(std::size_t work) {
  hand_->meter().spend(work);
  while (window_.first <= window_.last && is_ticked(window_.first)) ++window_.first;
  return !is_done();
}

bool Sweep::is_worth(std::size_t pairs) {
  if (pairs > pairs_per_search) count_ticks();
  return pairs <= std::min(most_pairs, pairs_per_search + open_ * pairs_per_target);
}

std::pmr::vector<std::uint8_t> lengths_of(const Table& targets, WordHand& hand) {
  const Window window{word_for(targets[0]), word_for(targets[targets.size() - 1])};
  const bool is_range = window.last - window.first + 1 == targets.size() && window.last < largest;
  std::pmr::vector<std::uint8_t> lengths(targets.size(), 1, &hand.meter().budget());
  if (!is_range || targets.size() < targets_worth_a_sweep) {
    std::ranges::transform(targets, lengths.begin(), [&](const Value& target) {
      return static_cast<std::uint8_t>(hand.length_of(word_for(target)));
    });
    return lengths;
  }
  // A target's length is 1 more than the number of sizes after which it was still open.
  Sweep sweep(hand, window);
  const auto update = [&](auto next) {
    std::transform(lengths.begin(), lengths.end(), sweep.ticks().begin(), lengths.begin(),
                   [=](int length, int tick) { return static_cast<std::uint8_t>(next(length, tick)); });
    hand.meter().spend(lengths.size());
  };
  sweep.run([&] { update([](int length, int tick) { return length + 1 - tick; }); });
  update([](int length, int tick) { return length * tick; });
  return lengths;
}

}  // namespace getting100::words
