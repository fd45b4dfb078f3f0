// A phrase is a small expression that is kept as text, with its value. The many equations that have it as an
// operand then copy the text, and do not write it again from a tree. phrase_book.hpp keeps them.
#pragma once

#include <memory_resource>
#include <string_view>

#include "core/expression/expression.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {

/// The most that a digit adds to an equation's text.
inline constexpr std::size_t most_characters_per_digit = std::string_view("(.(0)) + ").size();

/// What stands before the right operand. The only unary operator here is a leading minus.
inline std::string_view sign_before_operand(Operator op) {
  static constexpr auto spaced_symbols = [] {
    std::array<std::array<char, 3>, binary_operators> signs{};
    for (const Operator binary : OperatorSet::binary())
      signs[index_of(binary)] = {' ', facts(binary).symbol, ' '};
    return signs;
  }();
  return is_unary(op) ? "-" : std::string_view(spaced_symbols[index_of(op)].data(), 3);
}

struct Phrase {
  std::string_view text;  // unless it is a number, it lies between parentheses in memory
  Value value{};
  int precedence = precedence_of_a_number;
  // Its tree, unless it is a number.
  Operator op{};
  const Phrase* left = nullptr;
  const Phrase* right = nullptr;

  /// With the parentheses, if its precedence is less than an operator `needs`.
  [[nodiscard]] std::string_view as_operand(int needs) const {
    const std::size_t margin = precedence < needs ? 1 : 0;
    return {text.data() - margin, text.size() + 2 * margin};
  }

  void add_to(Expression& tree) const {
    if (right == nullptr) return tree.push(text);
    if (!is_unary(op)) left->add_to(tree);
    right->add_to(tree);
    tree.push(op);
  }
};

inline std::size_t room_to_join(const Phrase& left, const Phrase& right) {
  return left.text.size() + right.text.size() + std::string_view("(() + ())").size();
}

/// Its text is written at `room`. Before a leading minus, `left` is empty.
inline Phrase joined(const Phrase& left, Operator op, const Phrase& right, Value value, char* room) {
  *room = '(';
  char* end = put_text(room + 1, left.as_operand(facts(op).left_needs));
  end = put_text(end, sign_before_operand(op));
  end = put_text(end, right.as_operand(facts(op).right_needs));
  *end = ')';
  return {{room + 1, end}, std::move(value), facts(op).precedence, op, &left, &right};
}

inline char* allocate_text(std::size_t size, std::pmr::memory_resource& arena) {
  return static_cast<char*>(arena.allocate(size, 1));
}

inline Phrase number_phrase(std::string_view numeral, Value value, std::pmr::memory_resource& arena) {
  char* const room = allocate_text(numeral.size(), arena);
  return {{room, numeral.copy(room, numeral.size())}, std::move(value)};
}

}  // namespace getting100
