#include "expression/expression.hpp"

namespace getting100 {
namespace {

using Index = Expression::Index;

int precedence_of(const Expression& expression, Index node) {
  const std::optional<Operator> op = expression.op(node);
  return op ? facts(*op).precedence : precedence_of_a_number;
}

}  // namespace

std::string to_text(const Expression& expression) {
  // Parents first: which nodes stand in parentheses, and which would begin right after a sign.
  struct Place {
    bool enclosed = false;
    bool follows_sign = false;
    std::size_t length = 0;
    std::size_t start = 0;
  };
  std::vector<Place> places(expression.size());
  for (Index node = expression.size(); node-- > 0;) {
    const std::optional<Operator> op = expression.op(node);
    if (!op) continue;
    Place& place = places[node];
    place.enclosed = place.enclosed || (*op == Operator::negate && place.follows_sign);
    const bool inherits = place.follows_sign && !place.enclosed;
    const Index right = Expression::right(node);
    places[right] = {*op == Operator::sqrt || precedence_of(expression, right) < facts(*op).right_needs,
                     !is_unary(*op) || *op == Operator::negate};
    if (is_unary(*op)) continue;
    const Index left = expression.left(node);
    places[left] = {precedence_of(expression, left) < facts(*op).left_needs, inherits};
  }

  const auto sign_of = [](Operator op) { return op == Operator::negate ? "-" : facts(op).word; };
  for (Index node = 0; node < expression.size(); ++node) {
    const std::optional<Operator> op = expression.op(node);
    places[node].length =
        (places[node].enclosed ? 2 : 0) +
        (!op ? expression.numeral(node).size()
             : places[node - 1].length +
                   (is_unary(*op) ? sign_of(*op).size() : 3 + places[expression.left(node)].length));
  }

  std::string text(places.back().length, ' ');
  for (Index node = expression.size(); node-- > 0;) {
    std::size_t start = places[node].start;
    if (places[node].enclosed) {
      text[start + places[node].length - 1] = ')';
      text[start++] = '(';
    }
    const auto put = [&](std::size_t at, std::string_view piece) { piece.copy(&text[at], piece.size()); };
    const std::optional<Operator> op = expression.op(node);
    if (!op) {
      put(start, expression.numeral(node));
    } else if (Place& right = places[node - 1]; is_unary(*op)) {
      const bool is_prefix = *op == Operator::negate || *op == Operator::sqrt;
      put(is_prefix ? start : start + right.length, sign_of(*op));
      right.start = is_prefix ? start + sign_of(*op).size() : start;
    } else {
      Place& left = places[expression.left(node)];
      left.start = start;
      text[start + left.length + 1] = facts(*op).symbol;
      right.start = start + left.length + 3;
    }
  }
  return text;
}

}  // namespace getting100
