#include "core/math/numeral.hpp"

#include "core/math/arithmetic.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {

Value numeral_value(std::string_view numeral) {
  if (has_parentheses(numeral))
    return has_minus(numeral) ? -numeral_value(spelling_of(numeral).substr(1))
                              : Value::parse(spelling_of(numeral));
  const std::size_t point = numeral.find('.');
  if (point == std::string_view::npos) return Value::parse(numeral);
  const std::string_view after = trimmed(numeral.substr(point + 1), "()");
  // .23 is 23/100, and .(23) is 23/99.
  const Value scale = Value::parse(std::string(after.size(), '9')) + (numeral.back() == ')' ? 0 : 1);
  return (point == 0 ? 0 : Value::parse(numeral.substr(0, point))) + Value::parse(after) / scale;
}

std::string numeral_for(std::string spelling) {
  if (spelling[0] == '-' || spelling.find('/') != std::string::npos) spelling.insert(0, 1, '(') += ')';
  return spelling;
}

std::string decimal_if_exact(const Value& value) {
  if (!value.exists() || value.is_surd() || value.is_whole()) return value.text();
  // A denominator that divides some power of ten divides the one with as many zeros as it has bits.
  const std::size_t places = larger_part_bits(bottom_of(value));
  const Value scaled = absolute(value) * Value::parse('1' + std::string(places, '0'));
  if (!scaled.is_whole()) return value.text();
  std::string digits = scaled.text();
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  digits.insert(digits.size() - places, 1, '.');
  digits.erase(digits.find_last_not_of('0') + 1);
  return value.is_negative() ? '-' + digits : digits;
}

bool has_leading_zero(std::string_view numeral) {
  return numeral.size() > 1 && numeral[0] == '0' && is_digit(numeral[1]);
}

int oddness_of(std::string_view numeral) {
  constexpr int needless_digit = 3;
  const int before = has_leading_zero(numeral) ? needless_digit : 0;
  const std::size_t point = numeral.find('.');
  if (point == std::string_view::npos || has_parentheses(numeral)) return before;
  if (numeral.back() != ')') return before + 1 + (numeral.back() == '0' ? needless_digit : 0);
  // A period such as `1212` repeats a shorter one exactly if it occurs in the middle of itself written twice.
  const std::string period(trimmed(numeral.substr(point + 1), "()"));
  const bool is_padded = period == "0" || period == "9" || (period + period).find(period, 1) < period.size();
  return before + 2 + (is_padded ? needless_digit : 0);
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
