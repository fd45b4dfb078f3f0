// The tables that the engine on words has made so far. A selection is known by its numbers alone, so its
// table serves every later hand that has those numbers (memoisation across puzzles). Countdown's 13,243 hands
// share about 2,700 selections of up to four numbers.
//
// All memory comes from one arena, which the Budget counts, and which is freed only as a whole.
#pragma once

#include <tsl/robin_map.h>

#include <memory>
#include <memory_resource>
#include <vector>

#include "core/math/operators.hpp"
#include "core/runtime/budget.hpp"
#include "solve/combine/words/subsets.hpp"
#include "solve/combine/words/word_table.hpp"

namespace getting100::words {

/// What decides the values of a selection, apart from its numbers.
struct TableRules {
  OperatorSet operators;
  /// Otherwise a table may lack a value that fewer of its numbers make too, as {1, 7} may lack `7 * 1`. No
  /// shortest solution has such a step, unless it must use all numbers. A rating counts those steps too.
  bool is_complete = false;
};

class TableStore {
 public:
  /// The listed tables of the two halves of a split.
  struct TablePair {
    const WordTable* large;
    const WordTable* small;
  };

  TableStore(TableRules rules, Budget& budget)
      : rules_(rules),
        arena_(&budget),
        tables_(&budget),
        subsets_(&budget),
        listed_(&budget),
        seen_(&budget) {}

  [[nodiscard]] OperatorSet operators() const { return rules_.operators; }
  [[nodiscard]] bool serves(TableRules rules) const {
    return rules.operators == rules_.operators && (rules_.is_complete || !rules.is_complete);
  }

  /// The table, perhaps not yet listed, for the numbers of `rest` and one more `number`, which is no smaller
  /// than any of them. `rest` is null for a single number.
  WordTable& table_for(const WordTable* rest, Word number);
  /// Works out the values of a table from all its splits.
  void list(WordTable& table, std::span<const TablePair> splits, Meter& meter);

  Subsets& subsets_for(std::size_t numbers, Mask repeats);

  /// An array of zeroed or default items, which lasts as long as the tables.
  template <class Item>
  Item* allocate(std::size_t count) {
    Item* const items = std::pmr::polymorphic_allocator<Item>(&arena_).allocate(count);
    std::uninitialized_value_construct_n(items, count);
    return items;
  }

 private:
  using Key = std::pair<const WordTable*, Word>;
  struct Hash {
    Word operator()(const Key& key) const {
      return scrambled(std::bit_cast<Word>(key.first) ^ std::rotl(key.second, 48)) >> 32;
    }
  };

  template <bool is_exact>
  std::size_t find_values(std::span<const TablePair> splits, Meter& meter, std::size_t& count);
  void fill(WordTable& table, std::size_t numbers, std::span<const Word> values, std::size_t products_count);
  GroupedWords group(std::span<const Word> words, Word* into);
  void add_index(WordTable& table, std::size_t numbers);

  TableRules rules_;
  std::pmr::monotonic_buffer_resource arena_;
  tsl::robin_map<Key, WordTable*, Hash, std::equal_to<>, std::pmr::polymorphic_allocator<>> tables_;
  tsl::robin_map<unsigned, Subsets*, std::hash<unsigned>, std::equal_to<>, std::pmr::polymorphic_allocator<>>
      subsets_;
  // Room for listing one table.
  std::pmr::vector<Word> listed_;
  std::pmr::vector<Word> seen_;
};

}  // namespace getting100::words
