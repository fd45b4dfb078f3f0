// A solution, or a part of one, as the engine on words builds it: the last step, and pointers to the formulas
// of its two operands. Many formulas share those operands.
//
// Only flat formulas are built: no sum stands on the right of `+` or `-`, and no product on the right of `*`
// or `/`. Each is in the order in which it is printed, so its text is its operands' texts with a sign between
// them. No value is lost, because opening the parentheses gives a formula of the same numbers whose right
// operand is shorter: `a - (b - c)` is `a + c - b`, and `a / (b / c)` is `a * c / b`, with whole steps again.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>
#include <utility>

#include "core/expression/expression.hpp"
#include "core/search/awkwardness.hpp"
#include "solve/combine/words/word_table.hpp"

namespace getting100::words {

struct Formula {
  /// The numbers of a hand have 25 digits at most, since their product fits a word. Signs and parentheses
  /// take 23 more. The rest lets a text be copied in one piece of fixed size.
  using TextRoom = std::array<char, 96>;
  static constexpr std::size_t text_piece = 40;

  static Formula of_number(Word number);

  /// A formula starts as a bare value, for which no way is known.
  [[nodiscard]] bool exists() const { return precedence != 0; }
  [[nodiscard]] bool is_number() const { return left == nullptr; }
  [[nodiscard]] Awkwardness cost() const {
    return {.idleness = idleness, .peak = peak, .parentheses = parentheses, .total = total};
  }

  /// Becomes `a op b`, which has this formula's value, if that is flat and simpler than what it is now. For
  /// `+` and `*` it may swap the operands.
  void consider(Operator step, const Formula* a, const Formula* b, OperatorSet allowed) {
    const OperatorFacts& row = facts(step);
    // A chain goes on from its left. Of two plain operands, the larger comes first.
    if (step == row.direct && std::cmp_not_equal(a->precedence, row.precedence) &&
        (std::cmp_equal(b->precedence, row.precedence) || b->stands_before(*a)))
      std::swap(a, b);
    if (std::cmp_equal(b->precedence, row.precedence) && allowed.has(row.direct)) return;

    const Awkwardness offered =
        Awkwardness::of_flat_tree(step, {a->cost(), a->exact(), a->is_number(), a->precedence},
                                  {b->cost(), b->exact(), b->is_number(), b->precedence}, exact());
    const std::partial_ordering order = exists() ? offered <=> cost() : std::partial_ordering::less;
    if (std::is_gt(order)) return;
    const Formula other{.value = value,
                        .peak = offered.peak,
                        .total = offered.total,
                        .left = a,
                        .right = b,
                        .op = step,
                        .precedence = static_cast<std::uint8_t>(row.precedence),
                        .idleness = static_cast<std::uint8_t>(offered.idleness),
                        .parentheses = static_cast<std::uint8_t>(offered.parentheses)};
    if (std::is_lt(order) || other.reads_better(*this)) *this = other;
  }

  /// Becomes `other`, which has the same value, if that is simpler.
  void consider(const Formula& other) {
    const std::partial_ordering order = exists() ? other.cost() <=> cost() : std::partial_ordering::less;
    if (std::is_lt(order) || (std::is_eq(order) && other.reads_better(*this))) *this = other;
  }

  /// As `to_text` would write the tree. The text lies in `room`, unless the formula keeps its own.
  std::string_view text(TextRoom& room) const;
  void add_to(Expression& tree) const;

  Word value = 0;
  double peak = 0;  // with `total`, `idleness` and `parentheses`, as in Awkwardness
  double total = 0;
  const Formula* left = nullptr;
  const Formula* right = nullptr;
  const char* kept_text = nullptr;  // if a table keeps the formula; `text_piece` bytes may be read
  Operator op{};
  std::uint8_t precedence = 0;  // of `op`, or of a number
  std::uint8_t idleness = 0;
  std::uint8_t parentheses = 0;
  std::uint8_t kept_size = 0;

 private:
  [[nodiscard]] Value exact() const { return static_cast<std::int64_t>(value); }
  [[nodiscard]] bool stands_before(const Formula& other) const {
    return value != other.value ? value > other.value : reads_better(other);
  }
  [[nodiscard]] bool reads_better(const Formula& other) const;
  char* write(char* at) const;
};

}  // namespace getting100::words
