#include "solve/combine/words/formula.hpp"

#include <charconv>
#include <cstring>
#include <string>
#include <tuple>

namespace getting100::words {

Formula Formula::of_number(Word number) {
  const Awkwardness cost = Awkwardness::of_result(static_cast<std::int64_t>(number));
  return {.value = number, .peak = cost.peak, .total = cost.total, .precedence = precedence_of_a_number};
}

/// Settles a tie between formulas of one value. A chain should end with what is subtracted or divided, and
/// else with its smallest link: `44 + 35 + 19`. Different formulas never tie here, so the choice does not
/// depend on the order in which a search meets them.
[[gnu::noinline]] bool Formula::reads_better(const Formula& other) const {
  if (is_number() || other.is_number()) return !is_number() && other.is_number();
  const auto ending = [](const Formula& formula) {
    return std::tuple(!is_inverse(formula.op), formula.right->value, formula.op, formula.left->value);
  };
  if (ending(*this) != ending(other)) return ending(*this) < ending(other);
  if (left->reads_better(*other.left)) return true;
  return !other.left->reads_better(*left) && right->reads_better(*other.right);
}

std::string_view Formula::text(TextRoom& room) const {
  if (kept_text != nullptr) return {kept_text, kept_size};
  return {room.data(), write(room.data())};
}

/// Returns the end of the text.
char* Formula::write(char* at) const {
  if (is_number()) return std::to_chars(at, at + text_piece, value).ptr;
  const auto put = [&](const Formula& operand, int needs) {
    const int parenthesis = std::cmp_less(operand.precedence, needs) ? 1 : 0;
    *at = '(';
    at += parenthesis;
    if (operand.kept_text != nullptr) {
      std::memcpy(at, operand.kept_text, text_piece);
      at += operand.kept_size;
    } else {
      at = operand.write(at);
    }
    *at = ')';
    at += parenthesis;
  };
  put(*left, facts(op).left_needs);
  for (const char c : {' ', facts(op).symbol, ' '}) *at++ = c;
  put(*right, facts(op).right_needs);
  return at;
}

void Formula::add_to(Expression& tree) const {
  if (is_number()) return tree.push(std::to_string(value));
  left->add_to(tree);
  right->add_to(tree);
  tree.push(op);
}

}  // namespace getting100::words
