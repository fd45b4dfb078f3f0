#include <stdexcept>

#include "reference/reference.hpp"

namespace getting100::reference {
namespace {

Exact power(const mpq_class& base, const mpq_class& exponent, int max_digits) {
  if (exponent.get_den() != 1 || (base == 0 && exponent < 0)) return std::nullopt;
  if (exponent == 0) return 1;
  if (base == 0 || abs(base) == 1) return exponent.get_num() % 2 == 0 ? abs(base) : base;
  if (abs(exponent) > 4 * max_digits) return std::nullopt;
  mpq_class result = 1;
  for (int i = 0; i < abs(exponent); ++i) result *= base;
  mpz_class limit;
  mpz_ui_pow_ui(limit.get_mpz_t(), 10, static_cast<unsigned>(max_digits));
  if (abs(result.get_num()) >= limit || result.get_den() >= limit) return std::nullopt;
  return exponent < 0 ? 1 / result : result;
}

class Parser {
 public:
  Parser(std::string text, int max_power_digits)
      : text_(std::move(text)), max_power_digits_(max_power_digits) {
    std::erase(text_, ' ');
  }

  Reading whole() {
    reading_.value = sum();
    if (at_ != text_.size()) throw std::invalid_argument("not an expression: " + text_);
    return reading_;
  }

 private:
  bool take(char c) {
    const bool is_next = text_[at_] == c;
    at_ += is_next ? 1 : 0;
    return is_next;
  }

  Exact step(char op, const Exact& a, const Exact& b) {
    reading_.operators += op;
    return reading_.steps.emplace_back(calculate(op, a, b, max_power_digits_));
  }

  Exact sum() {
    Exact value = at_ == 0 && take('-') ? step('-', 0, product()) : product();
    for (char op = text_[at_]; take('+') || take('-'); op = text_[at_]) value = step(op, value, product());
    return value;
  }

  Exact product() {
    Exact value = tower();
    for (char op = text_[at_]; take('*') || take('/'); op = text_[at_]) value = step(op, value, tower());
    return value;
  }

  Exact tower() {
    const Exact base = operand();
    return take('^') ? step('^', base, tower()) : base;
  }

  Exact operand() {
    if (take('(')) {
      Exact value = sum();
      if (!take(')')) throw std::invalid_argument("not an expression: " + text_);
      return value;
    }
    const std::string digits = text_.substr(at_, text_.find_first_not_of("0123456789", at_) - at_);
    at_ += digits.size();
    return reading_.numbers.emplace_back(digits, 10);
  }

  std::string text_;
  int max_power_digits_;
  std::size_t at_ = 0;
  Reading reading_;
};

}  // namespace

Exact calculate(char op, const Exact& a, const Exact& b, int max_power_digits) {
  if (!a || !b || (op == '/' && *b == 0)) return std::nullopt;
  if (op == '+') return *a + *b;
  if (op == '-') return *a - *b;
  if (op == '*') return *a * *b;
  if (op == '/') return *a / *b;
  return power(*a, *b, max_power_digits);
}

Reading read(const std::string& expression, int max_power_digits) {
  return Parser(expression, max_power_digits).whole();
}

}  // namespace getting100::reference
