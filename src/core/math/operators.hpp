// The one table of operators. Each row says how an operator is written, how tightly it binds, how it is
// calculated forwards and backwards, and which *laws* it obeys, such as "keeps whole numbers whole".
//
// The readers, the writers and the searches all go by this table. A shortcut in a search asks for the laws
// that it relies on, so an operator without those laws turns the shortcut off and cannot make it wrong.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <type_traits>

#include "core/math/real.hpp"
#include "core/math/surd.hpp"

namespace getting100 {

/// The binary operators come first, in the order in which `--list` tries them.
enum class Operator : std::uint8_t {
  minus,
  plus,
  times,
  divide,
  power,
  negate,
  sqrt,
  factorial,
  double_factorial
};

enum class Side : std::uint8_t { left, right };

/// What a shortcut may rely on. A new operator has none of these until its row says so.
enum Law : std::uint16_t {
  commutes = 1,                     // a op b is b op a
  regroups = 2,                     // with its inverse, it forms chains whose links may be put in any order
  multiplies_heights = 4,           // the result is no higher than the product of its operands' heights
  ignores_signs = 8,                // |result| follows from the |operands|, by it or by its inverse
  keeps_whole = 16,                 // whole operands give a whole result
  keeps_nonnegative = 32,           // operands from 0 up give a result from 0 up
  never_shrinks = 64,               // whole operands from 1 up give no less than any of them
  keeps_factors = 128,              // what divides all operands divides the result
  keeps_positive = 256,             // operands above 0 give a result above 0
  keeps_primes = 512,               // whole operands that a prime divides give such a result
  keeps_primes_if_positive = 1024,  // the same, for operands above 0
  adds_no_prime = 2048,             // the result has only primes that an operand has, and is 0 only if one is
};

/// An operator, run forwards and backwards. A unary operator takes `b`, and ignores `a`, `side` and `known`.
struct Calculation {
  Value (*forwards)(const Value& a, const Value& b, const ArithmeticRules& rules);
  /// The operand that gives `result` with `known` on `side`. Null if several may: see join_powers.hpp.
  Value (*backwards)(Side side, const Value& known, const Value& result, const ArithmeticRules& rules);
};

namespace calculations {
using In = const Value&;
using Rules = const ArithmeticRules&;

/// It tests for whole words first, so that a loop over words never has to read the rules.
inline bool are_rational(In a, In b, Rules rules) {
  return (a.is_word() && b.is_word()) || rules.surd_roots == 0;
}

inline Value sum(In a, In b, Rules rules) {
  return are_rational(a, b, rules) ? a + b : (rules.is_real ? real::add : surd::add)(a, b, rules);
}
inline Value difference(In a, In b, Rules rules) {
  return are_rational(a, b, rules) ? a - b : (rules.is_real ? real::subtract : surd::subtract)(a, b, rules);
}
inline Value product(In a, In b, Rules rules) {
  return are_rational(a, b, rules) ? a * b : (rules.is_real ? real::multiply : surd::multiply)(a, b, rules);
}
inline Value quotient(In a, In b, Rules rules) {
  if (rules.whole_only) return divide_for_whole(a, b);
  return are_rational(a, b, rules) ? a / b : (rules.is_real ? real::divide : surd::divide)(a, b, rules);
}
inline Value raised(In a, In b, Rules rules) {
  return rules.is_real ? real::power(a, b, rules) : power(a, b, rules.max_power_digits);
}

inline constexpr Calculation minus{difference, [](Side side, In known, In result, Rules rules) {
                                     return side == Side::left ? difference(known, result, rules)
                                                               : sum(result, known, rules);
                                   }};
inline constexpr Calculation plus{
    sum, [](Side, In known, In result, Rules rules) { return difference(result, known, rules); }};
inline constexpr Calculation times{
    product, [](Side, In known, In result, Rules rules) { return quotient(result, known, rules); }};
inline constexpr Calculation divide{quotient, [](Side side, In known, In result, Rules rules) {
                                      if (known.is_zero()) return Value::undefined();
                                      return side == Side::left ? quotient(known, result, rules)
                                                                : product(result, known, rules);
                                    }};
inline constexpr Calculation raise{raised, nullptr};
inline constexpr Calculation negate{[](In, In b, Rules) { return -b; },
                                    [](Side, In, In result, Rules) { return -result; }};
inline constexpr Calculation root{
    [](In, In b, Rules rules) {
      if (rules.is_real) return real::square_root(b, rules);
      return rules.surd_roots == 0 ? square_root(b, rules.max_power_digits) : surd::square_root(b, rules);
    },
    [](Side, In, In result, Rules rules) {
      return result.is_negative() ? Value::undefined() : raised(result, 2, rules);
    }};
template <int stride>
inline constexpr Calculation falling{
    [](In, In b, Rules rules) { return factorial(b, stride, rules.max_power_digits); },
    [](Side, In, In result, Rules rules) {
      return factorial_operand(result, stride, rules.max_power_digits);
    }};
}  // namespace calculations

struct OperatorFacts {
  Calculation calculation;
  char symbol;                       // of a binary operator
  std::string_view word;             // of a unary one, as RPN writes it
  std::string_view other_spellings;  // the first is for print
  int precedence;
  // An operand whose own operator has a lower precedence than this stands in parentheses.
  int left_needs;
  int right_needs;  // also for the operand of a unary operator
  // A chain's two operators, `+ -` or `* /`. Any other operator is both of its own.
  Operator direct;
  Operator inverse;
  int laws;
};

inline constexpr int precedence_of_a_number = 5;

inline constexpr auto operator_table = [] {
  using enum Operator;
  constexpr int of_a_chain = regroups | multiplies_heights | ignores_signs;
  constexpr int natural = keeps_whole | keeps_nonnegative | keeps_positive | keeps_primes_if_positive;
  constexpr int linear = keeps_factors | keeps_primes | keeps_primes_if_positive;
  constexpr int growing = commutes | never_shrinks | linear;
  return std::to_array<OperatorFacts>({
      {calculations::minus, '-', "", "−–", 1, 1, 2, plus, minus, of_a_chain | keeps_whole | linear},
      {calculations::plus, '+', "", "", 1, 1, 1, plus, minus, of_a_chain | natural | growing},
      {calculations::times, '*', "", "×xX·", 2, 2, 2, times, divide,
       of_a_chain | natural | growing | adds_no_prime},
      {calculations::divide, '/', "", "÷", 2, 2, 3, times, divide,
       of_a_chain | keeps_nonnegative | keeps_positive | adds_no_prime},
      {calculations::raise, '^', "", "", 3, 4, 3, power, power,
       keeps_nonnegative | keeps_positive | keeps_primes_if_positive | adds_no_prime},
      {calculations::negate, '\0', "neg", "−", 2, 0, 2, negate, negate,
       multiplies_heights | keeps_whole | linear | adds_no_prime},
      {calculations::root, '\0', "sqrt", "√", 5, 0, 6, sqrt, sqrt,
       multiplies_heights | ignores_signs | natural | keeps_primes | adds_no_prime},
      {calculations::falling<1>, '\0', "!", "", 4, 0, 5, factorial, factorial,
       ignores_signs | natural | never_shrinks},
      {calculations::falling<2>, '\0', "!!", "", 4, 0, 5, double_factorial, double_factorial,
       ignores_signs | natural | never_shrinks},
  });
}();

inline constexpr auto binary_operators = static_cast<std::size_t>(
    std::ranges::find(operator_table, '\0', &OperatorFacts::symbol) - operator_table.begin());

constexpr std::size_t index_of(Operator op) {
  return static_cast<std::size_t>(op);
}

constexpr const OperatorFacts& facts(Operator op) {
  return operator_table[index_of(op)];
}

constexpr bool obeys(Operator op, Law law) {
  return (facts(op).laws & law) != 0;
}

constexpr bool is_unary(Operator op) {
  return index_of(op) >= binary_operators;
}

constexpr bool is_inverse(Operator op) {
  return facts(op).direct != op;
}

/// Whether a step merely multiplies or divides by 0 or 1, or does the like with a power.
inline bool is_idle(Operator op, const Value& a, const Value& b) {
  if (is_unary(op) || facts(op).direct == Operator::plus) return false;
  return a == 0 || b == 0 || b == 1 || (a == 1 && op != Operator::divide);
}

/// A set of operators, one bit each. It iterates in the order of the enum.
class OperatorSet {
 public:
  constexpr OperatorSet() = default;
  constexpr OperatorSet(std::initializer_list<Operator> members) {
    for (const Operator op : members) add(op);
  }
  static constexpr OperatorSet binary() { return with_bits((1U << binary_operators) - 1); }

  constexpr void add(Operator op) { bits_ |= static_cast<std::uint16_t>(1U << index_of(op)); }
  [[nodiscard]] constexpr bool has(Operator op) const { return (bits_ >> index_of(op) & 1) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr unsigned size() const {
    unsigned members = 0;  // std::popcount is a library call on the baseline x86-64
    for (unsigned rest = bits_; rest != 0; rest &= rest - 1) ++members;
    return members;
  }
  [[nodiscard]] constexpr unsigned bits() const { return bits_; }

  template <class Predicate>
  [[nodiscard]] constexpr OperatorSet where(Predicate keep) const {
    OperatorSet kept;
    for (const Operator op : *this) {
      if (keep(op)) kept.add(op);
    }
    return kept;
  }

  [[nodiscard]] constexpr bool all_obey(Law law) const {
    return where([law](Operator op) { return obeys(op, law); }) == *this;
  }
  constexpr OperatorSet operator|(OperatorSet other) const { return with_bits(bits_ | other.bits_); }

  // A set is its own iterator: stepping drops the first member.
  [[nodiscard]] constexpr OperatorSet begin() const { return *this; }
  [[nodiscard]] static constexpr OperatorSet end() { return {}; }
  constexpr Operator operator*() const { return static_cast<Operator>(std::countr_zero(bits_)); }
  constexpr void operator++() { bits_ &= static_cast<std::uint16_t>(bits_ - 1); }
  constexpr bool operator==(const OperatorSet&) const = default;

 private:
  static constexpr OperatorSet with_bits(unsigned bits) {
    OperatorSet set;
    set.bits_ = static_cast<std::uint16_t>(bits);
    return set;
  }

  std::uint16_t bits_ = 0;
};
static_assert(operator_table.size() <= 16, "an OperatorSet has one bit for each");

/// The binary operator that one character stands for, in any spelling.
std::optional<Operator> operator_spelled(std::string_view character);

/// The operators that the fast paths on machine words handle. Any other takes the general search.
inline constexpr OperatorSet four_operators{Operator::minus, Operator::plus, Operator::times,
                                            Operator::divide};

/// An operator that is known to the compiler, so that a loop over it has no call and no branch.
template <Operator op>
using Constant = std::integral_constant<Operator, op>;

/// Calls `run` with `op` as a Constant. `op` is one of `+ - * /`.
template <std::size_t index = 0, class Loop>
[[gnu::always_inline]] inline void with_constant(Operator op, Loop run) {
  if constexpr (index < binary_operators) {
    if constexpr (obeys(static_cast<Operator>(index), regroups)) {
      if (index_of(op) == index) return run(Constant<static_cast<Operator>(index)>());
    }
    with_constant<index + 1>(op, run);
  }
}

template <Operator op>
[[gnu::always_inline]] inline Value apply(Constant<op> /*op*/, const Value& a, const Value& b,
                                          const ArithmeticRules& rules) {
  constexpr auto forwards = facts(op).calculation.forwards;
  return forwards(a, b, rules);
}

inline Value apply(Operator op, const Value& a, const Value& b, ArithmeticRules rules) {
  return facts(op).calculation.forwards(a, b, rules);
}

inline Value apply(Operator unary, const Value& operand, ArithmeticRules rules) {
  return apply(unary, operand, operand, rules);
}

}  // namespace getting100
