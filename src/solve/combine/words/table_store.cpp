#include "solve/combine/words/table_store.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "solve/combine/words/forward_steps.hpp"

namespace getting100::words {
namespace {

/// The words of a table's filter, by the numbers of its selection. Those have at most 1, 4, 43 and 733
/// values.
constexpr std::array<std::size_t, WordTable::most_indexed + 1> filter_words{0, 8, 16, 32, 64};

/// With these, the values of a small selection seldom collide in a hash set.
constexpr std::size_t spare_slots = 100;

}  // namespace

WordTable& TableStore::table_for(const WordTable* rest, Word number) {
  WordTable*& known = tables_[{rest, number}];
  if (known != nullptr) return *known;
  WordTable& table = *allocate<WordTable>(1);
  if (rest == nullptr) {
    fill(table, 1, std::array{number}, 1);
    table.of_family[sums] = table.of_family[products];
  }
  return *(known = &table);
}

Subsets& TableStore::subsets_for(std::size_t numbers, Mask repeats) {
  Subsets*& known = subsets_[1U << numbers | repeats];
  if (known == nullptr)
    known = std::pmr::polymorphic_allocator<>(&arena_).new_object<Subsets>(numbers, repeats, arena_);
  return *known;
}

void TableStore::list(WordTable& table, std::span<const TablePair> splits, Meter& meter) {
  const std::size_t numbers = std::size_t{splits[0].large->numbers} + splits[0].small->numbers;
  std::size_t count = 0;
  const std::size_t products_count = numbers <= WordTable::most_indexed
                                         ? find_values<true>(splits, meter, count)
                                         : find_values<false>(splits, meter, count);
  fill(table, numbers, std::span(listed_).first(count), products_count);
}

/// Puts `count` values into `listed_`: first the products, whose number it returns, and then the other sums.
template <bool is_exact>
[[gnu::flatten]] std::size_t TableStore::find_values(std::span<const TablePair> splits, Meter& meter,
                                                     std::size_t& count) {
  std::size_t pairs = 0;
  std::size_t shorter = 0;  // values that fewer numbers make
  for (const auto& [large, small] : splits) {
    pairs += std::size_t{large->count} * small->count;
    shorter += large->count;
  }
  // `seen_` is a hash set. Unless it has to be exact, a value simply replaces the one in its slot. That
  // needs no branch and half the room, and lets only a few duplicates through.
  seen_.assign(std::bit_ceil((is_exact ? 4 * pairs + shorter + spare_slots : 2 * pairs) + 2), no_result);
  const auto is_new = [slots = seen_.data(), mask = seen_.size() - 1,
                       shift = std::countl_zero(seen_.size()) + 1](Word value) {
    std::size_t slot = value * golden_ratio >> shift;
    // With `no_result` as the mark of a free slot, the smaller of these is 0 if the slot is free or equal.
    while (is_exact && std::min(slots[slot] ^ value, ~slots[slot]) != 0) slot = (slot + 1) & mask;
    return std::exchange(slots[slot], value) != value;
  };
  for (const TablePair& split : rules_.is_complete ? splits.first(0) : splits)
    std::ranges::for_each(split.large->all(), is_new);

  // A pair has at most five steps, and one more place is written to.
  if (listed_.size() <= 5 * pairs) listed_.resize(5 * pairs + 1);
  Word* end = listed_.data();
  ForwardSteps steps(rules_.operators, {},
                     [&end, is_new](std::span<const Word> xs, Operation, auto calculate) {
                       Word* next = end;
                       for (const Word x : xs) {
                         const Word value = calculate(x);
                         *next = value;
                         next += static_cast<int>(is_new(value)) & static_cast<int>(value <= largest);
                       }
                       end = next;
                     });
  const auto add = [&](Family family) {
    for (const auto& [large, small] : splits) {
      meter.spend(std::size_t{large->count} * small->count);
      steps.take_needed(family, *large, *small);
    }
    return static_cast<std::size_t>(end - listed_.data());
  };
  const std::size_t products_count = add(products);
  count = add(sums);
  return products_count;
}

/// The table counts as listed only at the end, so an exception leaves it as it was.
void TableStore::fill(WordTable& table, std::size_t numbers, std::span<const Word> values,
                      std::size_t products_count) {
  Word* const grouped = std::pmr::polymorphic_allocator<Word>(&arena_).allocate(values.size());
  table.of_family[products] = group(values.first(products_count), grouped);
  table.of_family[sums] = group(values.subspan(products_count), grouped + products_count);
  table.values = grouped;
  table.count = static_cast<WordTable::Index>(values.size());
  if (numbers <= WordTable::most_indexed) add_index(table, numbers);
  table.numbers = static_cast<std::uint8_t>(numbers);
}

/// A counting sort by the number of bits.
GroupedWords TableStore::group(std::span<const Word> words, Word* into) {
  Word all_bits = 0;
  for (const Word word : words) all_bits |= word;
  const unsigned groups = GroupedWords::group_of(all_bits) + 1;
  auto* const starts = allocate<std::uint32_t>(groups + 2);
  for (const Word word : words) ++starts[GroupedWords::group_of(word) + 2];
  for (unsigned i = 2; i <= groups; ++i) starts[i] += starts[i - 1];
  for (const Word word : words) into[starts[GroupedWords::group_of(word) + 1]++] = word;
  return {into, starts, groups};
}

void TableStore::add_index(WordTable& table, std::size_t numbers) {
  const std::size_t slot_count = std::bit_ceil(2 * std::size_t{table.count} + 1);
  auto* const bits = allocate<Word>(filter_words[numbers]);
  auto* const slots = allocate<std::uint16_t>(slot_count);
  table.filter = {bits, filter_words[numbers] - 1};
  table.slots = slots;
  table.slot_mask = static_cast<std::uint16_t>(slot_count - 1);
  for (std::uint16_t place = 0; const Word value : table.all()) {
    bits[value / 64 & table.filter.mask] |= Word{1} << value % 64;
    slots[table.slot_for(value)] = ++place;
  }
}

}  // namespace getting100::words
