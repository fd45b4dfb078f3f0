#include "check/usage.hpp"

#include <algorithm>
#include <utility>

#include "core/expression/flatten.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

std::string how_often(std::ptrdiff_t count) {
  return count == 1 ? "once" : count == 2 ? "twice" : std::to_string(count) + " times";
}

std::string digits_of(std::string_view numeral) {
  std::string digits;
  std::ranges::copy_if(numeral, std::back_inserter(digits), is_digit);
  return digits;
}

Fault check_spelling(std::string_view numeral, NumeralRules rules) {
  if (!rules.points && !is_digits(numeral)) return shortened(numeral) + " has a point, which is not allowed";
  if (!rules.repeating && numeral.back() == ')')
    return shortened(numeral) + " repeats its digits, which is not allowed";
  if (!rules.leading_zeros && has_leading_zero(numeral))
    return shortened(numeral) + " starts with a zero, which is not allowed";
  return std::nullopt;
}

/// Whether the right operand of every operator is a plain number.
bool goes_from_left_to_right(const Expression& expression) {
  for (Expression::Index node = 0; node < expression.size(); ++node) {
    if (expression.op(node) && expression.op(Expression::right(node))) return false;
  }
  return true;
}

}  // namespace

Fault NumberUses::take(std::string_view numeral, const Hand& hand) {
  if (!hand.join && numeral[0] != '0' && is_digits(numeral)) return take_one(Value::parse(numeral), hand);
  if (const Value value = hand.is_natural() ? 0 : numeral_value(numeral);
      !value.is_whole() || value.is_negative())
    return take_one(value, hand);
  if (Fault fault = check_spelling(numeral, hand.numerals)) return fault;
  const std::string digits = digits_of(numeral);
  if (!hand.join && digits.size() > 1) return shortened(numeral) + " joins digits, which is not allowed";
  for (const char digit : digits) {
    if (Fault fault = take_one(digit - '0', hand)) return fault;
  }
  return std::nullopt;
}

Fault NumberUses::take_one(const Value& number, const Hand& hand) {
  const auto first = std::ranges::find(hand.numbers, number);
  const std::ptrdiff_t given = std::count(first, hand.numbers.end(), number);
  if (given == 0) return "uses " + shortened(number.text()) + ", which is not one of the numbers";
  std::uint8_t& uses = uses_[static_cast<std::size_t>(first - hand.numbers.begin())];
  if (!hand.reuse && std::cmp_greater(++uses, given))
    return "uses " + shortened(number.text()) + ' ' + how_often(uses) +
           (given > 1 ? ", but it is given only " + how_often(given) : "");
  return hand.reuse ? add_to_total(1) : std::nullopt;
}

Fault NumberUses::add_to_total(std::size_t uses) {
  total_ += uses;
  if (total_ <= limits::uses) return std::nullopt;
  return "uses more than " + std::to_string(limits::uses) + " numbers";
}

Fault NumberUses::check_all_used(const Hand& hand) const {
  for (std::size_t i = 0, first = 0; i < hand.numbers.size() && hand.use_all; ++i) {
    if (hand.numbers[i] != hand.numbers[first]) first = i;
    if (uses_[first] <= i - first)
      return (i == first ? "leaves out " : "leaves out one ") + shortened(hand.numbers[i].text());
  }
  return std::nullopt;
}

Fault check_numbers(const Expression& expression, const Hand& hand) {
  NumberUses uses;
  for (Expression::Index node = 0; node < expression.size(); ++node) {
    if (Fault fault = expression.op(node) ? std::nullopt : uses.take(expression.numeral(node), hand))
      return fault;
  }
  return uses.check_all_used(hand);
}

Fault check_numbers(const Expression& expression, const DigitLine& line) {
  std::vector<std::string_view> numerals;
  std::string digits;
  for (Expression::Index node = 0; node < expression.size(); ++node) {
    if (!expression.op(node)) digits += digits_of(numerals.emplace_back(expression.numeral(node)));
  }
  const std::string_view given = line.digits(0, line.size());
  if (line.is_natural() && digits != given)
    return "the digits are " + shortened(digits) + ", not " + shortened(given);
  int token = 0;
  for (const std::string_view numeral : numerals) {
    if (Fault fault = line.is_natural() ? check_spelling(numeral, line.numerals()) : std::nullopt)
      return fault;
    if (!line.rules().no_join) continue;
    if (token == line.size()) return "has " + shortened(numeral) + " after the last number";
    const std::string_view due = line.digits(token, token + 1);
    if (numeral != due && !line.is_natural())
      return "has " + shortened(numeral) + " where " + shortened(spelling_of(due)) + " must stand";
    if (numeral != due && digits_of(numeral) != due)
      return "has " + shortened(numeral) + " where " + shortened(due) + " must stand by itself";
    ++token;
  }
  if (!line.is_natural() && token < line.size())
    return "leaves out " + shortened(spelling_of(line.digits(token, token + 1)));
  return std::nullopt;
}

std::string not_allowed(Operator op) {
  const std::string name = !is_unary(op)            ? std::string(1, facts(op).symbol)
                           : op == Operator::negate ? "a minus sign before a number or bracket"
                                                    : std::string(facts(op).word);
  return "uses " + name + ", which is not allowed";
}

Fault check_operators(const Expression& expression, std::string_view /*text*/, const Hand& hand) {
  for (Expression::Index node = 0; node < expression.size(); ++node) {
    const std::optional<Operator> op = expression.op(node);
    if (op && !(hand.operators | hand.unary).has(*op)) return not_allowed(*op);
  }
  return std::nullopt;
}

Fault check_operators(const Expression& expression, std::string_view text, const DigitLine& line) {
  bool has_leading_minus =
      line.rules().leading_minus && text[line.rules().left_to_right ? text.find_first_not_of('(') : 0] == '-';
  OperatorCounts counts{};
  std::ptrdiff_t parentheses = std::ranges::count(text, '(');
  for (Expression::Index node = 0; node < expression.size(); ++node) {
    std::optional<Operator> op = expression.op(node);
    if (op == Operator::negate && std::exchange(has_leading_minus, false)) op = Operator::minus;
    if (!op) {
      parentheses -= std::ranges::count(expression.numeral(node), '(');  // as in `.(4)` and `(-3)`
      continue;
    }
    if (!(line.operators() | line.unary()).has(*op)) return not_allowed(*op);
    if (!is_unary(*op)) ++counts[index_of(*op)];
  }
  if (line.rules().left_to_right) {
    if (!goes_from_left_to_right(as_written(expression))) return "is not worked from left to right";
  } else if (parentheses > 0 && !line.rules().parens) {
    return "uses parentheses, which are not allowed";
  }
  for (const Operator op : line.rules().any ? OperatorSet() : line.operators()) {
    const int used = counts[index_of(op)];
    const int due = line.operator_counts()[index_of(op)];
    const std::string sign(1, facts(op).symbol);
    if (used != due)
      return used == 0 ? "leaves out " + sign
                       : "uses " + sign + ' ' + how_often(used) + ", not " + how_often(due);
  }
  return std::nullopt;
}

}  // namespace getting100
