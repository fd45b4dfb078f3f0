#include <algorithm>
#include <utility>

#include "reference/reference.hpp"

namespace getting100::reference {
namespace {

bool fits(const mpq_class& value, int max_digits) {
  const mpz_class larger = std::max<mpz_class>(abs(value.get_num()), value.get_den());
  return std::cmp_less_equal(larger.get_str().size(), max_digits);
}

/// By halving an interval.
Exact whole_root(const mpz_class& number, const mpz_class& degree) {
  if (number < 2) return number;
  const std::size_t bits = mpz_sizeinbase(number.get_mpz_t(), 2);
  if (degree > bits) return std::nullopt;
  for (mpz_class low = 2, high = mpz_class(2) << bits / degree.get_ui(); low <= high;) {
    mpz_class middle = (low + high) / 2;
    mpz_class raised;
    mpz_pow_ui(raised.get_mpz_t(), middle.get_mpz_t(), degree.get_ui());
    if (raised == number) return middle;
    if (raised < number) low = middle + 1;
    if (raised > number) high = middle - 1;
  }
  return std::nullopt;
}

Exact power(const mpq_class& base, const mpq_class& exponent, int max_digits) {
  if ((base < 0 && exponent.get_den() != 1) || (base == 0 && exponent < 0)) return std::nullopt;
  if (exponent.get_den() != 1) {
    const Exact below = whole_root(base.get_den(), exponent.get_den());
    const Exact above = below ? whole_root(base.get_num(), exponent.get_den()) : std::nullopt;
    return above && below ? power(*above / *below, exponent.get_num(), max_digits) : std::nullopt;
  }
  if (exponent == 0) return 1;
  if (base == 0 || abs(base) == 1) return exponent.get_num() % 2 == 0 ? abs(base) : base;
  const mpz_class larger = std::max<mpz_class>(abs(base.get_num()), base.get_den());
  if (abs(exponent) * (mpz_sizeinbase(larger.get_mpz_t(), 2) - 1) > 4 * max_digits) return std::nullopt;
  mpq_class result;
  mpz_pow_ui(result.get_num_mpz_t(), base.get_num_mpz_t(), exponent.get_num().get_ui());
  mpz_pow_ui(result.get_den_mpz_t(), base.get_den_mpz_t(), exponent.get_num().get_ui());
  if (!fits(result, max_digits)) return std::nullopt;
  return exponent < 0 ? 1 / result : result;
}

Exact root(const mpq_class& value, int max_digits) {
  if (value < 0) return std::nullopt;
  mpq_class result(sqrt(value.get_num()), sqrt(value.get_den()));
  if (result.get_num() * result.get_num() != value.get_num() ||
      result.get_den() * result.get_den() != value.get_den() || !fits(value, max_digits))
    return std::nullopt;
  return result;
}

Exact falling_product(const mpq_class& value, int stride, int max_digits) {
  if (value < 0 || value.get_den() != 1 || value > 4 * max_digits + 10) return std::nullopt;
  mpz_class result = 1;
  for (mpz_class factor = value.get_num(); factor > 0; factor -= stride) result *= factor;
  if (!fits(result, max_digits)) return std::nullopt;
  return result;
}

}  // namespace

Exact calculate(char op, const Exact& a, const Exact& b, int max_power_digits) {
  if (!a || !b || (op == '/' && *b == 0)) return std::nullopt;
  if (op == '+') return *a + *b;
  if (op == '-') return *a - *b;
  if (op == '*') return *a * *b;
  if (op == '/') return *a / *b;
  return power(*a, *b, max_power_digits);
}

Exact calculate(char op, const Exact& a, int max_power_digits) {
  if (!a) return std::nullopt;
  if (op == '~') return -*a;
  if (op == 'r') return root(*a, max_power_digits);
  return falling_product(*a, op == '!' ? 1 : 2, max_power_digits);
}

std::string unary_operators(const ExtraRules& extras) {
  return std::string(extras.sqrt || extras.surds > 0 ? "r" : "") + (extras.factorial ? "!" : "") +
         (extras.double_factorial ? "d" : "") + (extras.negation ? "~" : "");
}

void add_results(const Radicals& lefts, char op, const Radicals& rights, Bounds bounds, Radicals& results) {
  for (const Radical& a : lefts) {
    for (const Radical& b : rights) {
      if (std::optional<Radical> result = step(op, a, b, bounds)) results.insert(std::move(*result));
    }
  }
}

void keep_fewest(const Radicals& values, std::size_t size, std::map<mpq_class, std::size_t>& fewest) {
  for (const Radical& value : values) {
    if (!value.roots.empty()) continue;
    std::size_t& known = fewest.try_emplace(value.factor, size).first->second;
    known = std::min(known, size);
  }
}

void close_under_unary(Radicals& values, const ExtraRules& extras, Bounds bounds) {
  const std::string operators = unary_operators(extras);
  if (operators.empty()) return;
  std::vector<Radical> waiting(values.begin(), values.end());
  while (!waiting.empty()) {
    const Radical value = waiting.back();
    waiting.pop_back();
    for (const char op : operators) {
      const std::optional<Radical> result = step(op, value, bounds);
      if (result && values.insert(*result).second) waiting.push_back(*result);
    }
  }
}

std::vector<std::string> spellings(const std::string& run, const ExtraRules& extras, bool leading_zeros) {
  std::vector<std::string> found;
  for (std::size_t point = 0; point <= run.size(); ++point) {
    if (!leading_zeros && point > 1 && run[0] == '0') break;
    if (point == run.size()) {
      found.push_back(run);
    } else if (extras.decimals || extras.repeating) {
      found.push_back(run.substr(0, point) + '.' + run.substr(point));
      if (extras.repeating) found.push_back(run.substr(0, point) + ".(" + run.substr(point) + ')');
    }
  }
  return found;
}

mpq_class value_of(const std::string& numeral) {
  if (numeral[0] == '-') return -value_of(numeral.substr(1));
  if (numeral.find('/') != std::string::npos) return mpq_class(numeral);
  const std::size_t point = numeral.find('.');
  const mpz_class whole('0' + numeral.substr(0, point), 10);
  if (point == std::string::npos) return whole;
  const bool repeats = numeral.back() == ')';
  const std::string part =
      repeats ? numeral.substr(point + 2, numeral.size() - point - 3) : numeral.substr(point + 1);
  const mpz_class below(repeats ? std::string(part.size(), '9') : '1' + std::string(part.size(), '0'));
  return whole + mpq_class(mpz_class(part, 10)) / below;
}

}  // namespace getting100::reference
