// Recursive descent, which calculates as it reads.
#include <cmath>
#include <stdexcept>

#include "reference/reference.hpp"

namespace getting100::reference {
namespace {

class Parser {
 public:
  Parser(std::string text, Bounds bounds) : text_(std::move(text)), bounds_(bounds) {
    std::erase(text_, ' ');
  }

  Reading whole() {
    const Part all = sum();
    reading_.value = rational(all.value);
    reading_.roughly = all.roughly;
    reading_.has_value = all.value.has_value();
    expect(at_ == text_.size());
    return reading_;
  }

 private:
  struct Part {
    std::optional<Radical> value;
    double roughly = 0;
    int binds = 4;  // how tightly its last operator does
  };

  static Exact rational(const std::optional<Radical>& value) {
    return value && value->roots.empty() ? Exact(value->factor) : std::nullopt;
  }

  Part noted(const std::optional<Radical>& result) {
    reading_.steps.push_back(rational(result));
    reading_.has_surd |= result && !result->roots.empty();
    return {result};
  }

  void expect(bool holds) const {
    if (!holds) throw std::invalid_argument("not an expression: " + text_);
  }

  bool take(std::string_view word) {
    const bool is_next = text_.compare(at_, word.size(), word) == 0;
    at_ += is_next ? word.size() : 0;
    return is_next;
  }

  Part step(char op, const Part& a, const Part& b) {
    const int binds = op == '^' ? 3 : op == '*' || op == '/' ? 2 : 1;
    reading_.needs_parens |=
        a.binds < binds + (op == '^' ? 1 : 0) || b.binds < binds + (op == '-' || op == '/' ? 1 : 0);
    reading_.operators += op;
    return {noted(a.value && b.value ? reference::step(op, *a.value, *b.value, bounds_) : std::nullopt).value,
            op == '+'   ? a.roughly + b.roughly
            : op == '-' ? a.roughly - b.roughly
            : op == '*' ? a.roughly * b.roughly
            : op == '/' ? a.roughly / b.roughly
                        : std::pow(a.roughly, b.roughly),
            binds};
  }

  Part step(char op, const Part& a) {
    reading_.unary += op;
    return {noted(a.value ? reference::step(op, *a.value, bounds_) : std::nullopt).value,
            op == '~'   ? -a.roughly
            : op == 'r' ? std::sqrt(a.roughly)
                        : std::nan("")};
  }

  Part sum() {
    const bool opens_with_minus = at_ == 0 && take("-");
    reading_.opens_with_minus |= opens_with_minus;
    Part part = opens_with_minus ? step('-', {mpq_class(0)}, product()) : product();
    for (char op = text_[at_]; take("+") || take("-"); op = text_[at_]) part = step(op, part, product());
    return part;
  }

  Part product() {
    Part part = tower();
    for (char op = text_[at_]; take("*") || take("/"); op = text_[at_]) part = step(op, part, tower());
    return part;
  }

  Part tower() {
    if (take("-")) return step('~', tower());
    Part base = operand();
    if (take("!")) base = step(take("!") ? 'd' : '!', base);
    return take("^") ? step('^', base, tower()) : base;
  }

  Part operand() {
    const bool is_root = take("sqrt(");
    if (!is_root && !take("(")) return numeral();
    const Part inside = sum();
    expect(take(")"));
    return is_root ? step('r', inside) : inside;
  }

  bool take_digits() {
    const std::size_t start = at_;
    while (text_[at_] >= '0' && text_[at_] <= '9') ++at_;
    return at_ > start;
  }

  Part numeral() {
    const std::size_t start = at_;
    const bool has_whole_part = take_digits();
    expect(take(".(") ? take_digits() && take(")") : take(".") ? take_digits() : has_whole_part);
    reading_.numerals.push_back(text_.substr(start, at_ - start));
    const mpq_class& number = reading_.numbers.emplace_back(value_of(reading_.numerals.back()));
    return {number, number.get_d()};
  }

  std::string text_;
  Bounds bounds_;
  std::size_t at_ = 0;
  Reading reading_;
};

}  // namespace

Reading read(const std::string& expression, int max_power_digits, int surds) {
  return Parser(expression, {max_power_digits, surds}).whole();
}

}  // namespace getting100::reference
