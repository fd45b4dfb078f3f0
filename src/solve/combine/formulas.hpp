// The normal form by which distinct.hpp tells solutions apart. Formulas that differ only in order, grouping
// or the placing of signs have one normal form. Each form is stored once, under an id (hash consing), so to
// compare two formulas is to compare their ids.
//
// A sum is a multiset of signed terms, and a product is a multiset of factors and divisors. So `a - (b - c)`
// and `c + a - b` are both {a, -b, c}. Signs are drawn outwards: of a sum and its negation, the one that
// sorts first is stored, with a sign outside. So `(a - b) * (c - d)` and `(b - a) * (d - c)` are one formula.
// Equal numbers have one id, so swapping them changes nothing. A power keeps its base and its exponent as
// they are, signs included.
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
  /// Twice the index of a stored formula, plus a flag. The flag means that the formula is negated, or, for an
  /// item of a product, that it divides.
  using Id = std::uint32_t;

  explicit Formulas(Meter& meter);

  Id number(const Value& value, std::string_view numeral);
  Id combine(Operator op, Id left, Id right);

  /// All ids are below this.
  [[nodiscard]] std::size_t ids() const { return 2 * formulas_.size(); }
  /// Whether it has idle numbers: terms that total 0, or factors that give 1.
  [[nodiscard]] bool is_reducible(Id id) const { return formula(id).reducible; }

  /// Whether `test` holds for a reduction of the formula. A reduction takes some idle items, but not all
  /// items, out of one sum or product: `8 * 3 + 5 - 5` reduces to `8 * 3`.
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
  /// The span lasts only until the next formula is stored.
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
  /// The ids of all formulas but the numbers. Nearly all the time goes to this set, so it stores the hashes,
  /// and most misses need no look at a formula.
  tsl::robin_set<Id, Hash, Same, std::pmr::polymorphic_allocator<>, true> index_;
};

}  // namespace getting100
