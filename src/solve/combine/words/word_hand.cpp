#include "solve/combine/words/word_hand.hpp"

#include <algorithm>
#include <bit>

#include "solve/combine/words/forward_steps.hpp"

namespace getting100::words {
namespace {

/// Up to this distance, the neighbours of a target are tried one by one. That settles four in five of
/// Countdown's impossible rounds, and needs no table of five numbers.
constexpr Word farthest_neighbour_to_ask = 2;

}  // namespace

void WordHand::turn_to(std::span<const Word> numbers, bool use_all, TableStore& store) {
  lacks_.clear();
  use_all_ = use_all;
  if (&store == store_ && std::ranges::equal(numbers, numbers_)) return;  // a deal asks several questions
  store_ = nullptr;
  unsigned repeats = 0;
  for (std::size_t i = 1; i < numbers.size(); ++i) repeats |= numbers[i] == numbers[i - 1] ? 1U << i : 0;
  subsets_ = &store.subsets_for(numbers.size(), static_cast<Mask>(repeats));
  numbers_.assign(numbers.begin(), numbers.end());
  size_reached_ = 0;
  tables_.assign(std::size_t{1} << numbers.size(), &no_table_);
  tables_[0] = nullptr;
  bounds_.resize(tables_.size());
  bounds_[0] = 1;
  store_ = &store;
}

std::span<const Mask> WordHand::selections(std::size_t size) {
  for (; size_reached_ < size; ++size_reached_) {
    const std::size_t next_size = size_reached_ + 1;
    const std::span<const Mask> masks = subsets_->of_size(next_size);
    // The tables lie far apart in memory, so all are asked for before any is read.
    for (const Mask mask : masks) {
      const unsigned top = std::bit_floor(mask);
      bounds_[mask] = bounds_[mask - top] * (numbers_[static_cast<std::size_t>(std::countr_zero(top))] + 1);
      if (next_size <= WordTable::most_indexed) look_up(mask);
    }
    for (const Mask mask : next_size < WordTable::most_indexed ? masks : masks.first(0)) listed(mask);
  }
  return subsets_->of_size(size);
}

void WordHand::look_up(Mask mask) {
  const unsigned top = std::bit_floor(mask);
  const auto rest = static_cast<Mask>(mask - top);
  if (tables_[rest] == &no_table_) look_up(rest);
  tables_[mask] =
      &store_->table_for(tables_[rest], numbers_[static_cast<std::size_t>(std::countr_zero(top))]);
  __builtin_prefetch(tables_[mask]);
}

void WordHand::prefetch_filters() {
  selections(size());
  for (std::size_t numbers = 2; numbers <= std::min(size(), WordTable::most_indexed); ++numbers) {
    for (const Mask mask : subsets_->of_size(numbers)) tables_[mask]->prefetch_filter();
  }
}

std::size_t WordHand::pairs_to_list(Mask mask) {
  if (tables_[mask] == &no_table_) look_up(mask);
  if (tables_[mask]->is_listed()) return 0;
  std::size_t pairs = 0;
  for (const auto [large, small] : subsets_->splits_of(mask))
    pairs += std::size_t{listed(large).count} * listed(small).count;
  return pairs;
}

[[gnu::noinline]] void WordHand::list(Mask mask) {
  pairs_to_list(mask);  // looks the table up, and lists the halves
  if (tables_[mask]->is_listed()) return;
  pairs_.clear();
  for (const auto [large, small] : subsets_->splits_of(mask))
    pairs_.push_back({tables_[large], tables_[small]});
  store_->list(*tables_[mask], pairs_, meter_);
}

void WordHand::find_lacks(Mask mask, Word value) {
  if (value >= bounds_[mask]) return;
  const std::span<const Halves> splits = subsets_->splits_of(mask);
  meter_.spend(4 * splits.size());
  const std::size_t first = lacks_.size();
  for (const Halves halves : splits) {
    const BitFilter filter = tables_[halves.large]->filter;
    for (std::uint16_t place = 0; const Word y : tables_[halves.small]->all()) {
      // This is the engine's hottest loop. Nearly always the filter shows at once that y is of no help.
      const Word low = std::min(value, y);
      const Word high = std::max(value, y);
      if (low == 0 ||
          (filter.may_have(high + low) | filter.may_have(high - low) | filter.may_have(high * low) |
           (filter.may_have(high / low) & static_cast<Word>(high % low == 0))) != 0)
        add_lacks(halves, place, value);
      ++place;
    }
  }
  for (const Lack& lack : std::span(lacks_).subspan(first))
    tables_[lack.halves.large]->prefetch_value(lack.x);
}

[[gnu::flatten]] void WordHand::add_lacks(Halves halves, std::uint16_t y_place, Word value) {
  const WordTable& large = *tables_[halves.large];
  const Word y = tables_[halves.small]->values[y_place];
  const OperatorSet allowed = operators();
  const auto ask = [&](Word x, Operator op, bool y_leads) {
    if (large.filter.may_have(x) == 0 || !allowed.has(op)) return;
    // With the same numbers in both halves, each pair of values comes twice.
    if (halves.large == halves.small && (y_leads || (x < y && !is_inverse(op)))) return;
    large.prefetch_slot(x);
    lacks_.push_back({x, halves, y_place, op, y_leads});
  };
  ask(value + y, Operator::minus, false);
  if (y <= value) ask(value - y, Operator::plus, false);
  if (y >= value) ask(y - value, Operator::minus, true);
  if (y != 0) {
    if (Word product = 0; !__builtin_mul_overflow(value, y, &product)) ask(product, Operator::divide, false);
    if (value % y == 0) ask(value / y, Operator::times, false);
    if (value != 0 && y >= value && y % value == 0) ask(y / value, Operator::divide, true);
  } else if (value == 0) {
    // `x * 0` and `0 / x` take any x.
    for (const Word x : listed(halves.large).all()) {
      ask(x, Operator::times, false);
      if (x != 0) ask(x, Operator::divide, true);
    }
  }
}

bool WordHand::makes(Mask mask, Word value) {
  if (const WordTable* table = indexed(mask)) return table->find(value) != WordTable::absent;
  return any_lack(mask, value, [&](const Lack& lack) { return makes(lack.halves.large, lack.x); });
}

std::size_t WordHand::length_of(Word target) {
  for (std::size_t length = fewest(); length <= size(); ++length) {
    if (std::ranges::any_of(selections(length), [&](Mask mask) { return makes(mask, target); }))
      return length;
  }
  return 0;
}

std::optional<Word> WordHand::nearest_to(Word target) {
  for (Word distance = 1; distance <= farthest_neighbour_to_ask; ++distance) {
    if (distance <= target && length_of(target - distance) != 0) return target - distance;
    if (length_of(target + distance) != 0) return target + distance;
  }
  // One pass forwards, in a window that narrows as nearer values turn up. The remoteness of a value is
  // twice its distance, and 1 more above the target.
  Word least = no_result;
  const auto take = [&least, target](std::span<const Word> xs, Operation, auto calculate) {
    Word nearest = least;
    for (const Word x : xs) {
      const Word value = calculate(x);
      const Word remoteness = value > target ? 2 * (value - target) + 1 : 2 * (target - value);
      nearest = std::min(nearest, value == no_result ? no_result : remoteness);
    }
    least = nearest;
  };
  const auto window = [&] {
    return Window{target - std::min(target, least / 2), std::min(largest, target + least / 2)};
  };
  for (std::size_t length = fewest(); length <= size(); ++length) {
    for (const Mask mask : selections(length)) {
      if (length < size() || length <= WordTable::most_indexed) {
        for (const GroupedWords& values : listed(mask).families())
          take(values.around(window().first, window().last), {}, std::identity());
        continue;
      }
      for (const auto [large, small] : subsets_->splits_of(mask)) {
        for (const Family family : {sums, products})
          ForwardSteps(operators(), window(), take).take_needed(family, listed(large), listed(small));
      }
    }
  }
  if (least == no_result) return std::nullopt;
  return least % 2 == 0 ? target - least / 2 : target + least / 2;
}

}  // namespace getting100::words
