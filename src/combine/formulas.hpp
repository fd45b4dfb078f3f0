// Formulas up to order, grouping and the placing of signs, each stored once under a number.
//
// A sum is a multiset of signed terms, and a product one of factors and divisors. Signs are drawn
// outwards: a sum is stored with whichever of its two signings sorts first, so `(a - b) * (c - d)`
// and `(b - a) * (d - c)` become one. Equal numbers are one formula, so swapping them changes nothing.
// A power keeps its base and its exponent as they are, signs included.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "math/operators.hpp"
#include "search/table.hpp"

namespace getting100 {

class Formulas {
 public:
  /// Twice the stored formula's index, plus one if it is negated; in a product, if it divides.
  using Id = std::uint32_t;

  explicit Formulas(Meter& meter);

  Id number(const Value& value, std::string_view numeral);
  Id combine(Operator op, Id left, Id right);

  [[nodiscard]] bool is_reducible(Id id) const { return formula(id).reducible; }

  /// Whether `test` holds for some formula that is left when terms that total 0, or factors that
  /// give 1, are taken out of one sum or product: some of them, not all.
  bool any_reduction(Id id, FunctionRef<bool(Id)> test);

 private:
  enum class Kind : std::uint8_t { number, sum, product, power };
  using Items = std::pmr::u32string;  // ids: ascending, or a base and an exponent

  struct Formula {
    Kind kind;
    bool signless;   // its own negation, like `a - a`
    bool reducible;  // it or a formula within it has something to take out
    Value value;
    std::u32string_view items;
  };

  /// A sum or product being put together.
  struct Draft {
    Kind kind;
    std::u32string items{};
    bool negated = false;
  };

  [[nodiscard]] const Formula& formula(Id id) const { return formulas_[id / 2]; }
  [[nodiscard]] Id negated_if(bool negate, Id id) const {
    return negate && !formula(id).signless ? id ^ 1 : id;
  }
  void add(Draft& draft, Id id, bool inverted) const;
  Id finish(Draft draft);
  Id power_of(Id base, Id exponent) { return store(Kind::power, std::u32string{base, exponent}, false); }
  Id store(Kind kind, std::u32string_view items, bool signless);
  [[nodiscard]] Value with_item(Kind kind, const Value& so_far, Id item) const;
  bool any_neutral_subset(const Formula& whole,
                          FunctionRef<bool(std::uint32_t subset, bool negates)> test) const;

  struct ItemsHash : std::hash<std::u32string_view> {
    using is_transparent = void;
  };
  using Index = std::pmr::unordered_map<Items, Id, ItemsHash, std::equal_to<>>;

  Meter* meter_;
  std::pmr::vector<Formula> formulas_;
  std::pmr::unordered_map<std::pmr::string, Id> numbers_;
  Index sums_;
  Index products_;
  Index powers_;
};

}  // namespace getting100
