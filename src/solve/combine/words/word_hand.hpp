// One hand as the engine on words sees it: the table of each of its selections, and the backward step, which
// asks what a selection lacks to make one value.
//
// To make 952 from {3, 6, 25, 50, 75, 100}, the split that takes off the 25 needs the other five numbers to
// make 927, 977 or 23,800. Each of these "lacks" is a question of the same kind to a smaller selection, and a
// selection that has an index answers it with one look-up. So the search meets the tables in the middle.
//
// It misses no way, because it undoes every operator with every value of the smaller half. Its speed depends
// on how many tables there are. Selections of up to three numbers always get one. A selection of four gets
// one once it has been asked often, as happens in a file whose hands have numbers in common.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/puzzle/hand.hpp"
#include "solve/combine/words/table_store.hpp"

namespace getting100::words {

/// A target, which is a natural number. No hand on words reaches `largest`, so that stands for any larger
/// one.
inline Word word_for(const Value& target) {
  return target.is_word() ? magnitude(target.numerator()) : largest;
}

/// One possible last step: the larger half of a split would have to make `x`, and the smaller has y.
struct Lack {
  Word x;
  Halves halves;
  std::uint16_t y_place;  // in the table of the smaller half
  Operator op;
  bool y_leads;  // the step is `y op x`, not `x op y`
};

class WordHand {
 public:
  /// The most numbers of a hand that is searched backwards. A sweep may have more.
  static constexpr std::size_t most_numbers = 6;

  explicit WordHand(Budget& budget) : meter_(budget) {}

  /// Begins with the ascending `numbers`. The product of all `number + 1` must not pass `largest`. No step
  /// can pass that product, so none overflows.
  void turn_to(std::span<const Word> numbers, bool use_all, TableStore& store);

  /// Call this before the store goes.
  void forget_store() { store_ = nullptr; }

  [[nodiscard]] std::size_t size() const { return numbers_.size(); }
  /// How many numbers a solution must use.
  [[nodiscard]] std::size_t fewest() const { return use_all_ ? size() : 1; }
  [[nodiscard]] OperatorSet operators() const { return store_->operators(); }
  [[nodiscard]] TableStore& store() const { return *store_; }
  [[nodiscard]] Subsets& subsets() const { return *subsets_; }
  [[nodiscard]] Meter& meter() { return meter_; }

  /// Each different selection of `size` numbers. From now on the calls below take it and all smaller ones.
  std::span<const Mask> selections(std::size_t size);

  /// For a search that is going to ask every selection.
  void prefetch_filters();

  /// Listed at once, with all that this needs, if it is not yet.
  WordTable& listed(Mask mask) {
    if (!tables_[mask]->is_listed()) [[unlikely]]
      list(mask);
    return *tables_[mask];
  }
  /// How many pairs of values `listed` would have to combine, once all smaller selections are listed.
  std::size_t pairs_to_list(Mask mask);

  /// The selection's table, if that has an index or is now worth one. If null, ask `any_lack`.
  WordTable* indexed(Mask mask) {
    WordTable& table = *tables_[mask];
    if (table.is_indexed()) return &table;
    const bool is_due =
        subsets_->size_of(mask) == WordTable::most_indexed && ++table.questions >= questions_worth_a_table;
    return is_due ? &listed(mask) : nullptr;
  }

  /// Visits the possible last steps to `value`, until `visit` returns true, and says whether it did. Of
  /// `x + y` and `y + x` it visits one, and likewise for a product. `visit` may call this again.
  template <class Visit>
  bool any_lack(Mask mask, Word value, Visit visit) {
    const std::size_t first = lacks_.size();
    find_lacks(mask, value);
    bool is_found = false;
    for (std::size_t i = first, end = lacks_.size(); i < end && !is_found; ++i)
      is_found = visit(Lack(lacks_[i]));
    lacks_.resize(first);
    return is_found;
  }

  /// How many numbers a shortest solution has, or 0 if there is no solution.
  std::size_t length_of(Word target);
  /// For a target without a solution: the nearest value that has one, the lower on a tie.
  std::optional<Word> nearest_to(Word target);

 private:
  /// Listing a selection of four takes about as long as answering this many questions without its table.
  static constexpr std::uint8_t questions_worth_a_table = 60;

  void look_up(Mask mask);
  void list(Mask mask);
  bool makes(Mask mask, Word value);
  void find_lacks(Mask mask, Word value);
  void add_lacks(Halves halves, std::uint16_t y_place, Word value);

  Meter meter_;
  TableStore* store_ = nullptr;
  Subsets* subsets_ = nullptr;
  std::vector<Word> numbers_;
  bool use_all_ = false;
  std::size_t size_reached_ = 0;    // by `selections`
  std::vector<WordTable*> tables_;  // by mask
  std::vector<Word> bounds_;        // by mask: every value of the selection is below this
  WordTable no_table_;              // stands for a large selection until that is listed
  std::vector<TableStore::TablePair> pairs_;
  std::vector<Lack> lacks_;  // a stack, with those of each question under way
};

}  // namespace getting100::words
