// The expression that a person would give: a least-cost path through a whole derivation.
#pragma once

#include "expression/expression.hpp"
#include "search/derivation.hpp"

namespace getting100 {

/// The one order of preference among equally short expressions. Lower is simpler.
struct Awkwardness {
  int extras = 0;     // unary operators, points and leading zeros
  int fractions = 0;  // steps that are not whole
  double peak = 0;    // the size of the largest step
  int negatives = 0;
  int parentheses = 0;
  double total = 0;  // of the sizes of all steps

  auto operator<=>(const Awkwardness&) const = default;
};

class SimplestTrees {
 public:
  SimplestTrees(const Derivation& derivation, Meter& meter);

  // `negated` is for a signless part, whose nodes stand for a value and its opposite.
  [[nodiscard]] const Awkwardness& awkwardness(const Node& node, bool negated) const {
    return choice({&node, negated}).cost;
  }
  [[nodiscard]] Expression tree(const Node& root, bool negated) const;

 private:
  struct Signed {
    const Node* node = nullptr;
    bool negated = false;
  };
  /// The simplest way to a value so far: its first numeral, if there is no operand.
  struct Choice {
    Awkwardness cost{.extras = std::numeric_limits<int>::max()};
    Operator op{};
    Signed left{};
    Signed right{};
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
