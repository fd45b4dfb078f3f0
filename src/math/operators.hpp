// The one table of operators: how each is written, how it binds, its laws and what it gives.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <type_traits>

#include "math/arithmetic.hpp"

namespace getting100 {

/// The binary ones first, in the order of the listing.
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
inline constexpr std::size_t binary_operators = 5;

/// What a shortcut may rely on. A new operator has none of these until its row says so.
enum Law : std::uint8_t {
  commutes = 1,            // a op b is b op a
  regroups = 2,            // with its inverse, it forms chains whose links may be put in any order
  multiplies_heights = 4,  // the result is no higher than the product of its operands' heights
  ignores_signs = 8,       // |result| follows from the |operands|, by it or by its inverse
  keeps_whole = 16,        // whole operands give a whole result
  keeps_nonnegative = 32,  // operands from 0 up give a result from 0 up
  never_shrinks = 64,      // whole operands from 1 up give no less than any of them
  keeps_factors = 128,     // what divides all operands divides the result
};

struct OperatorFacts {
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
  constexpr int natural = keeps_whole | keeps_nonnegative;
  return std::to_array<OperatorFacts>({
      {'-', "", "−–", 1, 1, 2, plus, minus, of_a_chain | keeps_whole | keeps_factors},
      {'+', "", "", 1, 1, 1, plus, minus, of_a_chain | natural | commutes | never_shrinks | keeps_factors},
      {'*', "", "×xX·", 2, 2, 2, times, divide,
       of_a_chain | natural | commutes | never_shrinks | keeps_factors},
      {'/', "", "÷", 2, 2, 3, times, divide, of_a_chain | keeps_nonnegative},
      {'^', "", "", 3, 4, 3, power, power, keeps_nonnegative},
      {'\0', "neg", "−", 2, 0, 2, negate, negate, multiplies_heights | keeps_whole | keeps_factors},
      {'\0', "sqrt", "√", 5, 0, 6, sqrt, sqrt, multiplies_heights | ignores_signs | natural},
      {'\0', "!", "", 4, 0, 5, factorial, factorial, ignores_signs | natural | never_shrinks},
      {'\0', "!!", "", 4, 0, 5, double_factorial, double_factorial, ignores_signs | natural | never_shrinks},
  });
}();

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

/// Iterates in the order of the listing.
class OperatorSet {
 public:
  constexpr OperatorSet() = default;
  constexpr OperatorSet(std::initializer_list<Operator> members) {
    for (const Operator op : members) add(op);
  }
  static constexpr OperatorSet binary() { return with_bits((1U << binary_operators) - 1); }
  static constexpr OperatorSet all() { return with_bits((1U << operator_table.size()) - 1); }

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

/// What a caller lets arithmetic leave out.
struct ArithmeticRules {
  int max_power_digits = 0;
  bool whole_only = false;  // a fraction may come back as undefined
};

inline Value quotient(const Value& a, const Value& b, ArithmeticRules arithmetic) {
  return arithmetic.whole_only ? divide_for_whole(a, b) : a / b;
}

[[gnu::always_inline]] inline Value apply(Operator op, const Value& a, const Value& b,
                                          ArithmeticRules arithmetic) {
  switch (op) {
    case Operator::minus:
      return a - b;
    case Operator::plus:
      return a + b;
    case Operator::times:
      return a * b;
    case Operator::divide:
      return quotient(a, b, arithmetic);
    default:
      assert(op == Operator::power);
      return power(a, b, arithmetic.max_power_digits);
  }
}

inline Value apply(Operator unary, const Value& operand, ArithmeticRules arithmetic) {
  switch (unary) {
    case Operator::negate:
      return -operand;
    case Operator::sqrt:
      return square_root(operand, arithmetic.max_power_digits);
    case Operator::factorial:
      return factorial(operand, 1, arithmetic.max_power_digits);
    default:
      assert(unary == Operator::double_factorial);
      return factorial(operand, 2, arithmetic.max_power_digits);
  }
}

/// For `+ - * /`: calls `run` with `op` as a compile-time constant, so that a loop is compiled once for each
/// operator.
template <std::size_t index = 0, class Run>
void with_constant(Operator op, Run run) {
  if (index_of(op) == index) {
    run(std::integral_constant<Operator, static_cast<Operator>(index)>());
  } else if constexpr (index + 1 < binary_operators && obeys(static_cast<Operator>(index + 1), regroups)) {
    with_constant<index + 1>(op, run);
  }
}

}  // namespace getting100
