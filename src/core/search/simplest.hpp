// Chooses the expression that a person would give, among all those of a derivation (derivation.hpp).
//
// This is dynamic programming over the graph: each node keeps its least awkward way, given the choices of its
// operands' nodes. awkwardness.hpp defines the order. It takes one step for each way in the graph.
#pragma once

#include "core/expression/expression.hpp"
#include "core/search/awkwardness.hpp"
#include "core/search/derivation.hpp"

namespace getting100 {

class SimplestTrees {
 public:
  SimplestTrees(const Derivation& derivation, Meter& meter);

  /// The simplest expression of any of `roots`, whatever the order of the roots and ways. `negated` is for a
  /// signless part, whose nodes stand for a value and its opposite.
  [[nodiscard]] Expression tree(std::span<const Node* const> roots, bool negated = false) const;

 private:
  struct Signed {
    const Node* node = nullptr;
    bool negated = false;
  };
  /// The simplest way to a value so far: a numeral, if there is no operand.
  struct Choice {
    Awkwardness cost{.extras = std::numeric_limits<int>::max()};
    std::uint64_t pattern = 0;  // a hash of the tree but for its signs, to settle ties
    Operator op{};
    Signed left{};
    Signed right{};

    [[nodiscard]] bool beats(const Choice& other) const {
      const auto order = cost <=> other.cost;
      if (std::is_neq(order)) return std::is_lt(order);
      return std::pair(is_inverse(op), pattern) < std::pair(is_inverse(other.op), other.pattern);
    }
  };

  static std::size_t slot(Signed value) { return 2 * value.node->index + (value.negated ? 1 : 0); }
  [[nodiscard]] const Choice& choice(Signed value) const { return choices_[slot(value)]; }
  [[nodiscard]] bool is_chosen(Signed value) const {
    return choice(value).cost.extras != Choice().cost.extras;
  }
  [[nodiscard]] Awkwardness cost_of(Signed result, Operator op, Signed left, Signed right) const;
  void consider(Signed result, Operator op, Signed left, Signed right);
  void consider_signs(const Node& node, const Way& way);
  void choose(const Node& node);

  Meter* meter_;
  std::pmr::vector<Choice> choices_;
};

}  // namespace getting100
