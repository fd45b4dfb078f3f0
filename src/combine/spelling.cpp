#include "combine/spelling.hpp"

#include <algorithm>
#include <vector>

namespace getting100 {
namespace {

/// A term of a sum, or a factor of a product.
struct Link {
  const Spelling* operand;
  bool inverted;
};

void unchain(const Spelling& expression, Operator direct, bool inverted, std::vector<Link>& links) {
  if (expression.left == nullptr || facts(expression.op).direct != direct) {
    const auto comes_before = [](const Link& a, const Link& b) {
      return a.inverted != b.inverted ? b.inverted : *a.operand->value > *b.operand->value;
    };
    const Link link{&expression, inverted};
    links.insert(std::ranges::upper_bound(links, link, comes_before), link);
    return;
  }
  unchain(*expression.left, direct, inverted, links);
  unchain(*expression.right, direct, inverted != is_inverse(expression.op), links);
}

void write(const Spelling& expression, int needs, OperatorSet allowed, std::string& text) {
  if (expression.left == nullptr) {
    text += expression.value->text();
    return;
  }
  const OperatorFacts& outer = facts(expression.op);
  const auto write_operand = [&](Operator op, const Spelling& operand) {
    text += {' ', facts(op).symbol, ' '};
    write(operand, facts(op).right_needs, allowed, text);
  };
  if (outer.precedence < needs) text += '(';
  if (allowed.has(outer.direct)) {
    const Operator inverse = outer.direct == Operator::plus ? Operator::minus : Operator::divide;
    std::vector<Link> links;
    unchain(expression, outer.direct, false, links);
    write(*links[0].operand, outer.left_needs, allowed, text);
    for (std::size_t i = 1; i < links.size(); ++i)
      write_operand(links[i].inverted ? inverse : outer.direct, *links[i].operand);
  } else {
    write(*expression.left, outer.left_needs, allowed, text);
    write_operand(expression.op, *expression.right);
  }
  if (outer.precedence < needs) text += ')';
}

}  // namespace

std::string spell(const Spelling& expression, OperatorSet allowed) {
  std::string text;
  write(expression, 0, allowed, text);
  return text;
}

}  // namespace getting100
