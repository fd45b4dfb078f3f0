// The fast path for a long deal of five or six cards: the graph of every way to a round's target, as a
// search would derive it. Up to four cards it lies ready in DeckTables. For more, each split asks its larger
// side for what the values of the smaller lack.
#pragma once

#include "core/expression/expression.hpp"
#include "core/puzzle/hand.hpp"
#include "generate/deck_tables.hpp"

namespace getting100 {

/// For one thread.
class RoundGraph {
 public:
  RoundGraph(const DeckTables& tables, const CombineRules& rules) : tables_(&tables), rules_(rules) {}

  /// False if the round is beyond the fast path. Else the other calls are about it from now on.
  bool explain(const Draw& draw, const Number& target);

  [[nodiscard]] bool has_solution() const { return !roots_.empty(); }
  /// As Question::rate gives it.
  double difficulty();
  /// As Question::best gives it.
  [[nodiscard]] Expression best() const;

 private:
  using Id = DeckTables::Id;
  using Step = DeckTables::Step;

  class Nodes;
  struct Split {
    unsigned large;
    unsigned small;
  };
  /// A value of five or six cards. Its id follows those of the tables.
  struct Entry {
    std::int64_t value;
    std::size_t first_step;
    std::size_t end_of_steps;
  };
  /// Whether the larger side of a split has `x`, for a step with a `known` value of the smaller.
  struct Lack {
    std::int64_t x;
    unsigned large;
    Id known;
    Operator op;
    bool known_leads;
  };
  struct Root {
    Id id;
    std::size_t cards;
  };
  /// A place in a cache, which a later value may take.
  struct Weighed {
    std::uint64_t key = 0;  // the round and the id
    double weight = 0;
  };

  Id find(unsigned mask, std::int64_t value);
  Id derive(unsigned mask, std::int64_t value);
  void add_lacks(Split split, std::int64_t value);
  [[nodiscard]] std::int64_t value_of(Id id) const;
  [[nodiscard]] std::span<const Step> steps_to(Id id) const;
  double weigh(Id id);
  double weigh_anew(Id id);

  const DeckTables* tables_;
  HandRules rules_;
  std::int64_t target_ = 0;
  std::size_t different_cards_ = 0;
  std::array<const DeckTables::Selection*, 1 << Cards::most> selections_{};  // by mask; null if not tabled
  std::array<std::vector<Split>, 1 << Cards::most> splits_;                  // of those that are not
  std::vector<Entry> entries_;
  std::vector<Step> steps_;
  std::vector<Lack> lacks_;  // these two are stacks, for the values that are being derived
  std::vector<Step> pending_;
  std::vector<Root> roots_;
  std::uint64_t round_ = 0;
  std::array<Weighed, 2048> weighed_{};
};

}  // namespace getting100
