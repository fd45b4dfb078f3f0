// The one table of operators: how each is written, how it binds and what it gives.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <type_traits>

#include "math/arithmetic.hpp"

namespace getting100 {

/// In the order of the listing.
enum class Operator : std::uint8_t { minus, plus, times, divide, power };

struct OperatorFacts {
  char symbol;
  std::string_view other_spellings;
  int precedence;
  // An operand whose own operator has a lower precedence than this stands in parentheses.
  int left_needs;
  int right_needs;
  Operator direct;  // for a subtraction or a division, the operator it undoes; else itself
  bool commutes;
};

inline constexpr std::array<OperatorFacts, 5> operator_table{{
    {'-', "−–", 1, 1, 2, Operator::plus, false},
    {'+', "", 1, 1, 1, Operator::plus, true},
    {'*', "xX×·", 2, 2, 2, Operator::times, true},
    {'/', "÷", 2, 2, 3, Operator::times, false},
    {'^', "", 3, 4, 3, Operator::power, false},
}};

constexpr std::size_t index_of(Operator op) {
  return static_cast<std::size_t>(op);
}

constexpr const OperatorFacts& facts(Operator op) {
  return operator_table[index_of(op)];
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
  static constexpr OperatorSet all() { return with_bits((1U << operator_table.size()) - 1); }

  constexpr void add(Operator op) { bits_ |= static_cast<std::uint8_t>(1U << index_of(op)); }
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

  // A set is its own iterator: stepping drops the first member.
  [[nodiscard]] constexpr OperatorSet begin() const { return *this; }
  [[nodiscard]] static constexpr OperatorSet end() { return {}; }
  constexpr Operator operator*() const { return static_cast<Operator>(std::countr_zero(bits_)); }
  constexpr void operator++() { bits_ &= static_cast<std::uint8_t>(bits_ - 1); }
  constexpr bool operator==(const OperatorSet&) const = default;

 private:
  static constexpr OperatorSet with_bits(unsigned bits) {
    OperatorSet set;
    set.bits_ = static_cast<std::uint8_t>(bits);
    return set;
  }

  std::uint8_t bits_ = 0;
};

/// What a caller lets arithmetic leave out.
struct Reckoning {
  int max_power_digits = 0;
  bool whole_only = false;  // a fraction may come back as undefined
};

inline Value quotient(const Value& a, const Value& b, Reckoning reckoning) {
  return reckoning.whole_only ? divide_for_whole(a, b) : a / b;
}

[[gnu::always_inline]] inline Value apply(Operator op, const Value& a, const Value& b, Reckoning reckoning) {
  switch (op) {
    case Operator::minus:
      return a - b;
    case Operator::plus:
      return a + b;
    case Operator::times:
      return a * b;
    case Operator::divide:
      return quotient(a, b, reckoning);
    case Operator::power:
      break;
  }
  return power(a, b, reckoning.max_power_digits);
}

/// Calls `run` with `op` as a compile-time constant, so that a loop is compiled once for each operator.
template <std::size_t index = 0, class Run>
void with_constant(Operator op, Run run) {
  if (index_of(op) == index) {
    run(std::integral_constant<Operator, static_cast<Operator>(index)>());
  } else if constexpr (index + 1 < operator_table.size()) {
    with_constant<index + 1>(op, run);
  }
}

}  // namespace getting100
