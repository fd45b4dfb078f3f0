// An expression that is kept as text, so that the many equations that have it as an operand only copy it.
#pragma once

#include <algorithm>
#include <memory_resource>
#include <string_view>

#include "core/expression/expression.hpp"

namespace getting100 {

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

struct Text {
  std::string_view bare;
  int precedence = precedence_of_a_number;
  // Its tree, unless it is a number.
  Operator op{};
  const Text* left = nullptr;
  const Text* right = nullptr;

  void add_to(Expression& tree) const {
    if (right == nullptr) return tree.push(bare);
    if (!is_unary(op)) left->add_to(tree);
    right->add_to(tree);
    tree.push(op);
  }
};

inline std::size_t room_to_join(const Text& left, const Text& right) {
  return left.bare.size() + right.bare.size() + std::string_view("() + ()").size();
}

/// Written at `room`. Before a leading minus, `left` is empty.
inline Text joined(const Text& left, Operator op, const Text& right, char* room) {
  char* end = room;
  const auto append = [&](std::string_view piece, bool is_enclosed) {
    if (is_enclosed) *end++ = '(';
    end = std::ranges::copy(piece, end).out;
    if (is_enclosed) *end++ = ')';
  };
  append(left.bare, left.precedence < facts(op).left_needs);
  append(sign_before_operand(op), false);
  append(right.bare, right.precedence < facts(op).right_needs);
  return {{room, end}, facts(op).precedence, op, &left, &right};
}

inline Text joined(const Text& left, Operator op, const Text& right, std::pmr::memory_resource& arena) {
  return joined(left, op, right, static_cast<char*>(arena.allocate(room_to_join(left, right), 1)));
}

}  // namespace getting100
