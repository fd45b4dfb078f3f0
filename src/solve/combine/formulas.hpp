// Formulas up to order, grouping and the placing of signs, each stored once under a number.
//
// A sum is a multiset of signed terms, and a product one of factors and divisors. Signs are drawn
// outwards: a sum is stored with whichever of its two signings sorts first, so `(a - b) * (c - d)`
// and `(b - a) * (d - c)` become one. Equal numbers are one formula, so swapping them changes nothing.
// A power keeps its base and its exponent as they are, signs included.
#pragma once

#include <tsl/robin_set.h>

#include <array>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/math/operators.hpp"
#include "core/search/table.hpp"
#include "getting100/limits.hpp"

namespace getting100 {

class Formulas {
 public:
  /// Twice the stored formula's index, plus one if it is negated; in a product, if it divides.
  using Id = std::uint32_t;

  explicit Formulas(Meter& meter);

  Id number(const Value& value, std::string_view numeral);
  Id combine(Operator op, Id left, Id right);

  /// All ids are below this.
  [[nodiscard]] std::size_t ids() const { return 2 * formulas_.size(); }
  [[nodiscard]] bool is_reducible(Id id) const { return formula(id).reducible; }

  /// Whether `test` holds for some formula that is left when terms that total 0, or factors that
  /// give 1, are taken out of one sum or product: some of them, not all.
  bool any_reduction(Id id, FunctionRef<bool(Id)> test);

 private:
  enum class Kind : std::uint8_t { number, sum, product, power };
  using Items = std::span<const Id>;  // ascending, or a base and an exponent

  struct Formula {
    Value value;
    std::uint32_t first_item;
    std::uint8_t size;
    Kind kind;
    bool signless;   // its own negation, like `a - a`
    bool reducible;  // it or a formula within it has something to take out
  };

  /// A formula being put together.
  struct Draft {
    Kind kind;
    bool negated = false;
    std::uint8_t size = 0;
    std::array<Id, limits::numbers> room{};

    [[nodiscard]] Items items() const { return {room.data(), size}; }
    /// Keeps them ascending.
    void insert(Id item);
  };

  // Formulas are the same if their kinds and their items are.
  struct Hash {
    std::size_t operator()(Id id) const;
    const Formulas* owner;
  };
  struct Same {
    bool operator()(Id one, Id other) const;
    const Formulas* owner;
  };

  [[nodiscard]] const Formula& formula(Id id) const { return formulas_[id / 2]; }
  /// Storing a formula moves them.
  [[nodiscard]] Items items_of(const Formula& whole) const {
    return {items_.data() + whole.first_item, whole.size};
  }
  [[nodiscard]] Id negated_if(bool negate, Id id) const {
    return negate && !formula(id).signless ? id ^ 1 : id;
  }
  void add(Draft& draft, Id id, bool inverted) const;
  Id finish(const Draft& draft);
  Id power_of(Id base, Id exponent) { return store(Kind::power, std::array{base, exponent}, false); }
  Id store(Kind kind, Items items, bool signless);
  [[nodiscard]] Value with_item(Kind kind, const Value& so_far, Id item) const;
  bool any_neutral_subset(Kind kind, Items items,
                          FunctionRef<bool(std::uint32_t subset, bool negates)> test) const;

  Meter* meter_;
  std::pmr::vector<Formula> formulas_;
  std::pmr::unordered_map<std::pmr::string, Id> numbers_;
  std::pmr::vector<Id> items_;
  /// Of all but the numbers. Nearly all the time goes to it, so it stores hashes, which show most misses.
  tsl::robin_set<Id, Hash, Same, std::pmr::polymorphic_allocator<>, true> index_;
};

}  // namespace getting100
