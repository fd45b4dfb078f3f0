// Only flat formulas without a negative step are tried: no sum on the right of `+` or `-`, and no
// product on the right of `*` or `/`. Any solution can be rewritten so, with the same numbers, and
// whole steps stay whole: take each step's absolute value, open the parentheses, and put what is
// added or multiplied first. With ∘ for a step that may also be reversed, that leaves
//
//   ((a ∘ b) ∘ c) ∘ d   and   (a ∘ b) ∘ (c ∘ d),   where a ≥ b.
//
// A sieve works out each of them for all six choices of a and b at once, modulo 2^16. What is equal
// is also equal modulo 2^16, so it loses no solution. The few that pass are worked out exactly.
#include "solve/combine/small_puzzle.hpp"

#include <algorithm>
#include <bit>

#include "core/search/awkwardness.hpp"

namespace getting100 {
namespace small {
namespace {

/// A fraction that is not reduced. A step on two of them needs only `+ - *`, which also hold modulo 2^16.
template <class Whole>
struct Ratio {
  Whole top;
  Whole bottom;
};

enum class Kind : std::uint8_t { number, sum, product };

/// The ways to go on from x with y. The last is `y - x` after a product, and else `y / x`.
enum Move : std::uint8_t { add, subtract, multiply, divide, reverse };
constexpr std::array all_moves{add, subtract, multiply, divide, reverse};

constexpr Kind kind_after(Kind before, Move step) {
  return step <= subtract || (step == reverse && before == Kind::product) ? Kind::sum : Kind::product;
}

/// The moves that may have an operand of this kind on their right, in a flat formula.
constexpr std::array<Move, 2> moves_before(Kind right) {
  return right == Kind::sum ? std::array{multiply, divide} : std::array{add, subtract};
}

template <class Whole>
[[gnu::always_inline]] inline std::array<Ratio<Whole>, all_moves.size()> results(Ratio<Whole> x, Kind x_kind,
                                                                                 Ratio<Whole> y) {
  const Whole left = x.top * y.bottom;
  const Whole right = y.top * x.bottom;
  const Whole bottom = x.bottom * y.bottom;
  return {{{left + right, bottom},
           {left - right, bottom},
           {x.top * y.top, bottom},
           {left, right},
           x_kind == Kind::product ? Ratio<Whole>{right - left, bottom} : Ratio<Whole>{right, left}}};
}

/// A formula as hexadecimal digits: 1 to 4 for the numbers, largest first, and from 5 on for its signs.
constexpr std::array signs{Operator::plus, Operator::minus, Operator::times, Operator::divide};
enum Sign : std::uint8_t { first_sign = 5, opening = 9, closing = 10 };

/// The digits of `code`, and then those of `more`.
constexpr std::uint64_t followed_by(std::uint64_t code, std::uint64_t more) {
  return code << ((67 - std::countl_zero(more)) & ~3) | more;
}

Value exactly(Ratio<std::int64_t> value) {
  return value.bottom == 1 ? Value(value.top) : Value(value.top) / value.bottom;
}

struct Formula {
  Ratio<std::int64_t> value;  // the bottom of a whole number is 1
  std::uint64_t code;         // as it is written. It settles ties: the lesser has a larger number sooner.
  std::uint64_t postfix;
  Awkwardness cost{};
  Kind kind = Kind::number;

  [[nodiscard]] bool beats(const Formula& other) const {
    const auto order = cost <=> other.cost;
    return std::is_eq(order) ? code < other.code : std::is_lt(order);
  }
  [[nodiscard]] Awkwardness::Operand as_operand(const Value& exact) const {
    const int precedence = kind == Kind::number
                               ? precedence_of_a_number
                               : facts(kind == Kind::sum ? Operator::plus : Operator::times).precedence;
    return {cost, exact, kind == Kind::number, precedence};
  }
  [[nodiscard]] std::uint64_t code_within(Kind outer) const {
    if (kind != Kind::sum || outer != Kind::product) return code;
    return followed_by(followed_by(opening, code), closing);
  }
};

using Lanes [[gnu::vector_size(16)]] = std::uint16_t;
using Flags [[gnu::vector_size(16)]] = std::int16_t;

/// The six choices of a and b, one for each lane of a vector: the places of a, b, c and d among the numbers.
constexpr std::array<std::array<std::uint8_t, 4>, 6> orders{
    {{0, 1, 2, 3}, {0, 2, 1, 3}, {1, 2, 0, 3}, {0, 3, 1, 2}, {1, 3, 0, 2}, {2, 3, 0, 1}}};

/// Visits the order of each lane whose flag is set.
template <class Visit>
[[gnu::always_inline]] inline void each_order(Flags flags, Visit visit) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(flags & Flags{1, 2, 4, 8, 16, 32, 0, 0});
  std::uint64_t lanes = halves[0] | halves[1];
  if (lanes == 0) [[likely]]
    return;
  lanes |= lanes >> 32;
  for (lanes = (lanes | lanes >> 16) & 63; lanes != 0; lanes &= lanes - 1)
    visit(orders[static_cast<std::size_t>(std::countr_zero(lanes))]);
}

/// Works out formulas exactly, and keeps the best solution.
class ExactTrial {
 public:
  using Order = std::array<std::uint8_t, 4>;

  explicit ExactTrial(const SmallPuzzle& puzzle) : puzzle_(&puzzle) {}

  [[nodiscard]] const std::optional<Formula>& best() const { return best_; }

  void try_number(std::size_t a) {
    if (is_target(number(a).value)) keep(number(a));
  }

  void try_two(const Order& order, Move first) {
    if (order[1] < puzzle_->size) finish(number(order[0]), first, number(order[1]));
  }

  void try_three(const Order& order, Move first, std::size_t c, Move second) {
    if (std::max(order[1], order[c]) >= puzzle_->size) return;
    if (const auto ab = pair(order, 0, first)) finish(*ab, second, number(order[c]));
  }

  void try_chains(const Order& order, Move first, std::size_t c, Move second) {
    const auto ab = pair(order, 0, first);
    if (const auto abc = ab ? take(*ab, second, number(order[c])) : std::nullopt) {
      for (const Move third : all_moves) finish(*abc, third, number(order[5 - c]));
    }
  }

  void try_pairs(const Order& order, Move first, Move second) {
    const auto ab = pair(order, 0, first);
    if (const auto cd = ab ? pair(order, 2, second) : std::nullopt) {
      for (const Move third : moves_before(cd->kind)) finish(*ab, third, *cd);
    }
  }

 private:
  [[nodiscard]] Formula number(std::size_t place) const {
    return {
        {puzzle_->numbers[place], 1}, place + 1, place + 1, Awkwardness::of_result(puzzle_->numbers[place])};
  }
  [[nodiscard]] bool is_target(Ratio<std::int64_t> x) const { return x.top == puzzle_->target * x.bottom; }

  [[nodiscard]] std::optional<Formula> pair(const Order& order, std::size_t at, Move step) const {
    return take(number(order[at]), step, number(order[at + 1]));
  }

  /// Nothing if the step is negative, has no value or breaks the rules.
  [[gnu::flatten]] [[nodiscard]] std::optional<Formula> take(const Formula& x, Move step,
                                                             const Formula& y) const {
    Ratio<std::int64_t> value = results(x.value, x.kind, y.value)[step];
    if (value.top < 0 || value.bottom == 0) return std::nullopt;
    if (value.bottom != 1 && value.top % value.bottom == 0) value = {value.top / value.bottom, 1};
    if (value.bottom != 1 && !puzzle_->fractions) return std::nullopt;

    const Kind kind = kind_after(x.kind, step);
    const bool may_swap = (step == add || step == multiply) && x.kind != kind;
    const bool y_leads =
        step == reverse || (may_swap && y.value.top * x.value.bottom > x.value.top * y.value.bottom);
    const Move written = step != reverse ? step : kind == Kind::sum ? subtract : divide;
    const Formula& left = y_leads ? y : x;
    const Formula& right = y_leads ? x : y;
    const unsigned sign = first_sign + unsigned{written};
    const Awkwardness cost =
        Awkwardness::of_flat_tree(signs[written], left.as_operand(exactly(left.value)),
                                  right.as_operand(exactly(right.value)), exactly(value));
    return Formula{value, followed_by(left.code_within(kind) << 4 | sign, right.code_within(kind)),
                   followed_by(left.postfix, right.postfix) << 4 | sign, cost, kind};
  }

  [[gnu::always_inline]] void finish(const Formula& x, Move step, const Formula& y) {
    if (!is_target(results(x.value, x.kind, y.value)[step])) return;
    if (const auto solution = take(x, step, y)) keep(*solution);
  }

  void keep(const Formula& solution) {
    if (!best_ || solution.beats(*best_)) best_ = solution;
  }

  const SmallPuzzle* puzzle_;
  std::optional<Formula> best_;
};

/// Passes on each formula that may make the target.
class ModularSieve {
 public:
  ModularSieve(const SmallPuzzle& puzzle, ExactTrial& trial)
      : trial_(&trial), target_(Lanes{} + static_cast<std::uint16_t>(puzzle.target)) {
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      for (std::size_t lane = 0; lane < orders.size(); ++lane)
        numbers_[i][lane] = static_cast<std::uint16_t>(puzzle.numbers[orders[lane][i]]);
    }
    firsts_ = results(number(0), Kind::number, number(1));
  }

  void sift_two() const {
    for (const Move first : all_moves)
      each_order(hits(firsts_[first]), [&](const auto& order) { trial_->try_two(order, first); });
  }

  void sift_three() const {
    each_three([&](Ratio<Lanes> abc, Move first, std::size_t c, Move second) {
      each_order(hits(abc), [&](const auto& order) { trial_->try_three(order, first, c, second); });
    });
  }

  void sift_four() const {
    each_three([&](Ratio<Lanes> abc, Move first, std::size_t c, Move second) {
      Flags flags{};
      const Kind kind = kind_after(kind_after(Kind::number, first), second);
      for (const Ratio<Lanes>& abcd : results(abc, kind, number(5 - c))) flags |= hits(abcd);
      each_order(flags, [&](const auto& order) { trial_->try_chains(order, first, c, second); });
    });
    const auto seconds = results(number(2), Kind::number, number(3));
    for (const Move first : all_moves) {
#pragma GCC unroll 5
      for (const Move second : all_moves) {
        const auto abcd = results(firsts_[first], Kind::number, seconds[second]);
        const auto [direct, inverse] = moves_before(kind_after(Kind::number, second));
        each_order(hits(abcd[direct]) | hits(abcd[inverse]),
                   [&](const auto& order) { trial_->try_pairs(order, first, second); });
      }
    }
  }

 private:
  [[nodiscard]] Ratio<Lanes> number(std::size_t i) const { return {numbers_[i], Lanes{} + 1}; }
  [[nodiscard]] Flags hits(Ratio<Lanes> x) const { return x.top == target_ * x.bottom; }

  /// Visits each `(a ∘ b) ∘ c`. Either of the two other numbers, at place 2 or 3 of an order, may come third.
  template <class Visit>
  void each_three(Visit visit) const {
    for (const Move first : all_moves) {
      for (std::size_t c = 2; c <= 3; ++c) {
        const auto seconds = results(firsts_[first], kind_after(Kind::number, first), number(c));
#pragma GCC unroll 5
        for (const Move second : all_moves) visit(seconds[second], first, c, second);
      }
    }
  }

  ExactTrial* trial_;
  Lanes target_;
  std::array<Lanes, SmallPuzzle::most_numbers> numbers_{};
  std::array<Ratio<Lanes>, all_moves.size()> firsts_{};
};

void write(std::uint64_t postfix, const SmallPuzzle& puzzle, Expression& tree) {
  tree.clear();
  for (int shift = (63 - std::countl_zero(postfix)) & ~3; shift >= 0; shift -= 4) {
    const std::size_t digit = postfix >> shift & 15;
    if (digit < first_sign) {
      tree.push(std::to_string(puzzle.numbers[digit - 1]));
    } else {
      tree.push(signs[digit - first_sign]);
    }
  }
}

}  // namespace
}  // namespace small

bool SmallPuzzle::suits(const Hand& hand) {
  return hand.numbers.size() <= most_numbers && hand.is_natural() && hand.is_basic() &&
         hand.operators == four_operators;
}

std::optional<SmallPuzzle> SmallPuzzle::of(const Hand& hand, const Value& target) {
  if (!suits(hand) || !target.is_word() || target.is_negative()) return std::nullopt;
  SmallPuzzle puzzle{.size = hand.numbers.size(),
                     .target = target.numerator(),
                     .use_all = hand.use_all,
                     .fractions = hand.fractions};
  // No numerator or denominator passes the product of the heights of its numbers. The test for the target
  // multiplies by the target too. Below 2^53, all of this is exact in a word and in a double.
  double height = static_cast<double>(puzzle.target) + 1;
  for (std::size_t i = 0; i < puzzle.size; ++i) {
    const Value& number = hand.numbers[puzzle.size - 1 - i];
    height *= static_cast<double>(number.height());
    puzzle.numbers[i] = number.numerator();
  }
  return height < 0x1p53 ? std::optional(puzzle) : std::nullopt;
}

bool SmallPuzzle::solve(Expression& tree) const {
  small::ExactTrial trial(*this);
  const small::ModularSieve sieve(*this, trial);
  const auto is_due = [&](std::size_t used) {
    return !trial.best() && (use_all ? used == size : used <= size);
  };
  for (std::size_t i = 0; i < size && is_due(1); ++i) trial.try_number(i);
  if (is_due(2)) sieve.sift_two();
  if (is_due(3)) sieve.sift_three();
  if (is_due(4)) sieve.sift_four();
  const std::optional<small::Formula>& best = trial.best();
  if (best) small::write(best->postfix, *this, tree);
  return best.has_value();
}

}  // namespace getting100
