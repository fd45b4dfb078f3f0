#include "math/numeral.hpp"

#include <string>

#include "math/arithmetic.hpp"
#include "support/text.hpp"

namespace getting100 {

Value numeral_value(std::string_view numeral) {
  const std::size_t point = numeral.find('.');
  if (point == std::string_view::npos) return Value::parse(numeral);
  const std::string_view after = trimmed(numeral.substr(point + 1), "()");
  // .23 is 23/100, and .(23) is 23/99.
  const Value scale = Value::parse(std::string(after.size(), '9')) + (numeral.back() == ')' ? 0 : 1);
  return (point == 0 ? 0 : Value::parse(numeral.substr(0, point))) + Value::parse(after) / scale;
}

bool has_leading_zero(std::string_view numeral) {
  return numeral.size() > 1 && numeral[0] == '0' && is_digit(numeral[1]);
}

bool is_plain_numeral(std::string_view numeral) {
  return !has_leading_zero(numeral) && numeral.find('.') == std::string_view::npos;
}

void each_numeral(std::string_view digits, NumeralRules rules, FunctionRef<void(std::string_view)> visit) {
  const auto offer = [&](std::string_view numeral) {
    if (rules.leading_zeros || !has_leading_zero(numeral)) visit(numeral);
  };
  offer(digits);
  for (std::size_t point = rules.points ? digits.size() : 0; point-- > 0;) {
    std::string numeral(digits);
    offer(numeral.insert(point, 1, '.'));
    if (rules.repeating) offer(numeral.insert(point + 1, 1, '(') += ')');
  }
}

}  // namespace getting100
