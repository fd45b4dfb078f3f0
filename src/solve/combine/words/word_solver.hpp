// The engine on words: the fast path for an ordinary hand, which is up to six natural numbers with `+ - * /`
// and whole steps. All its values fit a machine word, so it needs none of the general search's fractions and
// long numbers. Its tables are kept from one hand to the next.
//
//   word_table, table_store      the values of each selection of numbers, and the cache of those tables
//   subsets, word_hand           the selections of one hand, and the search backwards for one value
//   forward_steps, sweep         the tables read forwards, for a whole range of targets
//   formula, simplest_formulas   the answer that a person would give
//   solve/rate/word_weights      the rating
//
// This file is the way in. The Solver sends here every question about such a hand but `solutions` and
// `count`, which tell formulas apart and take the general search (combine_search.hpp).
#pragma once

#include <memory>

#include "solve/answer_stream.hpp"
#include "solve/combine/words/word_hand.hpp"

namespace getting100::words {

class WordSolver {
 public:
  /// Adds to the summary those of some targets that have a solution.
  using SearchRest = FunctionRef<void(std::span<const std::int64_t> targets)>;

  explicit WordSolver(Budget& budget) : budget_(&budget), hand_(budget) {}

  /// Whether the hand is ordinary, and none of its steps can pass a word.
  static bool suits(const Hand& hand);
  /// For a hand that suits, and the question `best`, `first`, `nearest`, `length` or `tally`.
  Summary answer(const Hand& hand, Question question, AnswerStream& stream);
  /// A hand that suits, with tables that hold every way to each value, as a rating needs.
  WordHand& with_every_way(const Hand& hand) { return turn_to(hand, true); }

  /// Whether a tally of these targets can be swept. The hand may have any size.
  static bool can_sweep(const Hand& hand, const Targets& targets);
  /// Counts into `summary`. Throws as a search does.
  void sweep(const Hand& hand, const Targets& targets, Summary& summary, SearchRest search_rest);

  /// Frees the tables that are kept from earlier puzzles.
  void clear() {
    hand_.forget_store();
    store_.reset();
  }

 private:
  WordHand& turn_to(const Hand& hand, bool needs_every_way);

  Budget* budget_;
  std::unique_ptr<TableStore> store_;
  WordHand hand_;
};

}  // namespace getting100::words
