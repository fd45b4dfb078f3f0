// Every way to combine up to four cards of a small deck, under the default rules. A long deal meets the
// same few selections over and over: Countdown's tiles have 2,700. So they are worked out once, as bare
// words, and shared by all threads. round_graph.hpp goes on from them to whole rounds.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/runtime/budget.hpp"
#include "core/runtime/scramble.hpp"
#include "generate/dealer.hpp"
#include "solve/rate/player.hpp"

namespace getting100 {

/// A few cards. Some of them are a mask, with a bit for each card in ascending order.
class Cards {
 public:
  static constexpr std::size_t most = 6;
  static constexpr std::size_t most_faces = 16;

  explicit Cards(std::span<const std::uint64_t> faces);

  [[nodiscard]] unsigned all() const { return all_; }
  [[nodiscard]] std::size_t size_of(unsigned mask) const { return sizes_[mask]; }
  /// The same for the same faces, in any hand.
  [[nodiscard]] std::size_t key_of(unsigned mask) const { return keys_[mask]; }
  /// Of the masks for the same faces, the one that takes the first of equal cards.
  [[nodiscard]] bool is_first(unsigned mask) const { return ((mask & repeats_) >> 1 & ~mask) == 0; }

  /// Visits each different way to part a first mask in two: the larger side, a first mask too, and the other.
  template <class Visit>
  void each_split(unsigned mask, Visit visit) const {
    for (unsigned large = (mask - 1) & mask; large != 0; large = (large - 1) & mask) {
      if (is_first(large) && keys_[large] >= keys_[mask - large]) visit(large, mask - large);
    }
  }

 private:
  unsigned all_;
  unsigned repeats_ = 0;                         // the cards that equal the one before
  std::array<std::uint32_t, 1 << most> keys_{};  // a digit for each card, so more cards have a higher key
  std::array<std::uint8_t, 1 << most> sizes_{};
};

class DeckTables {
 public:
  static constexpr std::size_t most_cards = 4;  // of a selection

  /// One value of one selection.
  using Id = std::uint32_t;
  static constexpr Id none = 0;

  /// One way to a value. Of `a + b` and `b + a` there is only one, and likewise for a product.
  struct Step {
    double ease;  // to a Player
    Id left;
    Id right : 24;
    Id op : 8;  // an Operator

    /// From the values of its operands and its result.
    static Step of(Id left, Operator op, Id right, std::int64_t x, std::int64_t y, std::int64_t result) {
      return {Player::usual().ease_of(op, x, y, result), left, right & 0xFFFFFF,
              static_cast<std::uint8_t>(op)};
    }
  };

  /// Some cards of the deck. Its values are those of the formulas that use all of them.
  struct Selection {
    Id first = none;
    Id end = none;
    std::uint32_t first_slot = 0;
    std::uint32_t slot_mask = 0;
    /// Nearly all values that are looked for are not there, which one of these bits shows.
    std::array<std::uint64_t, 64> filter{};

    void prefetch() const {
      for (std::size_t i = 0; i < filter.size(); i += 8) __builtin_prefetch(&filter[i]);
    }
    [[nodiscard]] bool may_have(std::uint64_t value) const {
      return (filter[value / 64 % filter.size()] >> value % 64 & 1) != 0;
    }
  };

  /// Whether the tables can serve this deal, and would pay for `count` puzzles within the budget's memory.
  static bool suit(const Deal& deal, const Deck& deck, std::uint64_t count, Budget& budget);
  DeckTables(const Deal& deal, const Deck& deck, Budget& budget);

  /// For a key of Cards.
  [[nodiscard]] const Selection& selection(std::size_t key) const { return selections_[places_[key]]; }

  [[nodiscard]] Id find(const Selection& in, std::uint64_t value) const {
    const Id held = slots_[slot_for(in, value)];
    return held == 0 ? none : in.first + held - 1;
  }
  /// The tables are larger than a processor's caches, so it pays to say early what will be asked.
  void prefetch(const Selection& in, std::uint64_t value) const {
    __builtin_prefetch(&slots_[in.first_slot + (scrambled(value) >> 32 & in.slot_mask)]);
  }

  /// All ids are below it.
  [[nodiscard]] Id end() const { return static_cast<Id>(entries_.size()); }
  [[nodiscard]] std::uint32_t value_of(Id id) const { return entries_[id].value; }
  /// None for a card.
  [[nodiscard]] std::span<const Step> steps_to(Id id) const {
    return {steps_.data() + entries_[id - 1].end_of_steps, steps_.data() + entries_[id].end_of_steps};
  }

 private:
  struct Entry {
    std::uint32_t value = 0;
    std::uint32_t end_of_steps = 0;
  };

  [[nodiscard]] std::size_t slot_for(const Selection& in, std::uint64_t value) const {
    for (std::size_t probe = scrambled(value) >> 32;; ++probe) {
      const std::size_t slot = in.first_slot + (probe & in.slot_mask);
      if (slots_[slot] == 0 || value_of(in.first + slots_[slot] - 1) == value) return slot;
    }
  }

  void add_selection(const Cards& cards, std::uint32_t number);
  Id add_value(std::uint32_t value);
  void add_steps(const Selection& one, const Selection& other);

  std::pmr::vector<std::uint16_t> places_;  // in `selections_`, by key
  std::pmr::vector<Selection> selections_;
  std::pmr::vector<std::uint16_t> slots_;  // each selection's hash table of 1 + id - first, or 0
  std::pmr::vector<Entry> entries_;        // by id
  std::pmr::vector<Step> steps_;
  std::vector<std::pair<Id, Step>> found_;  // for the last selection, with their results
};

}  // namespace getting100
