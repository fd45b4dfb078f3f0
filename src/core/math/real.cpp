#include "core/math/real.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "core/math/big.hpp"
#include "core/math/surd.hpp"

namespace getting100::real {
namespace {

/// Fractions and surds, no two of them like terms, and none of them 0.
using Terms = std::vector<Value>;

// A product of two sums compares each of its terms with all the others. These bounds keep the slowest step
// at a few hundredths of a second. `(√2 + √3 + √5 + √7 + √11) ^ 20` is within them.
constexpr std::size_t most_terms = 32;
constexpr std::size_t most_bytes_in_a_sum = 8 << 10;
constexpr int most_roots_in_a_term = 16;

Value negated(const Value& term) {
  return term.is_surd() ? Value::surd(-term.radicand(), term.roots()) : -term;
}

/// Whether the terms add up to less than 0. They must not add up to 0.
///
/// Each term is enclosed between two whole multiples of 2^-bits, by integer square roots. If the sums of the
/// lower and the upper bounds have different signs, the precision is doubled.
bool add_up_to_negative(const Terms& terms) {
  if (std::ranges::all_of(terms, &Value::is_negative)) return true;
  if (std::ranges::none_of(terms, &Value::is_negative)) return false;
  for (Value scale = std::int64_t{1} << 30;; scale = scale * scale) {
    Value lower_sum;
    Value upper_sum;
    for (const Value& term : terms) {
      Value lower = floor(absolute(term.radicand()) * scale);
      Value upper = lower + 1;
      for (int i = 0; i < term.roots(); ++i) {
        lower = big::floor_of_square_root(lower * scale);
        upper = big::floor_of_square_root(upper * scale) + 1;
      }
      lower_sum = term.is_negative() ? lower_sum - upper : lower_sum + lower;
      upper_sum = term.is_negative() ? upper_sum - lower : upper_sum + upper;
    }
    if (lower_sum > 0 || upper_sum < 0) return upper_sum < 0;
  }
}

/// Collects like terms as they are added.
class TermCollector {
 public:
  explicit TermCollector(ArithmeticRules rules) : rules_(rules) {}

  void add(const Value& term) {
    if (failure_ || term.is_zero()) return;
    if (!term.exists()) return fail(term);
    const std::uint32_t sum_class = surd::sum_class(term);
    for (std::size_t i = 0; i < terms_.size(); ++i) {
      if (classes_[i] != sum_class) continue;
      Value sum = surd::add(terms_[i], term, rules_);
      if (sum.is_dropped()) return fail(sum);
      if (!sum.exists()) continue;  // unlike terms may share a class
      terms_.erase(terms_.begin() + static_cast<std::ptrdiff_t>(i));
      classes_.erase(classes_.begin() + static_cast<std::ptrdiff_t>(i));
      return append(std::move(sum), sum_class);
    }
    append(term, sum_class);
  }

  [[nodiscard]] bool has_failed() const { return failure_.has_value(); }

  Value total() {
    if (failure_) return *failure_;
    if (terms_.size() <= 1) return terms_.empty() ? 0 : terms_[0];
    std::size_t bytes = 0;
    for (const Value& term : terms_) bytes += term.heap_bytes();
    if (bytes > most_bytes_in_a_sum ||
        std::ranges::max(terms_, {}, &Value::roots).roots() > most_roots_in_a_term)
      return Value::out_of_reach();
    std::ranges::sort(terms_, {},
                      [](const Value& term) { return std::pair(term.roots(), absolute(term.radicand())); });
    return Value::sum(terms_, add_up_to_negative(terms_));
  }

 private:
  void fail(const Value& reason) { failure_ = reason; }
  void append(Value term, std::uint32_t sum_class) {
    if (term.is_zero()) return;
    // Some of the terms of a product may yet cancel.
    if (terms_.size() == 2 * most_terms) return fail(Value::out_of_reach());
    terms_.push_back(std::move(term));
    classes_.push_back(sum_class);
  }

  ArithmeticRules rules_;
  Terms terms_;
  std::vector<std::uint32_t> classes_;  // of each term
  std::optional<Value> failure_;
};

Value sum_of(const Value& a, const Value& b, bool subtracts, ArithmeticRules rules) {
  if (!a.exists() || !b.exists()) return a.exists() ? b : a;
  if (!a.is_surd() && !b.is_surd()) return subtracts ? a - b : a + b;
  if (a.is_zero() && !b.is_sum()) return subtracts ? negated(b) : b;
  TermCollector sum(rules);
  for (const Value& term : a.terms()) sum.add(term);
  for (const Value& term : b.terms()) sum.add(subtracts ? negated(term) : term);
  return sum.total();
}

/// Changes the signs of some terms, so that the product with `sum` needs fewer different roots. The
/// conjugate of `1 + sqrt(2) + sqrt(3)` may be `1 - sqrt(2) + sqrt(3)`; the product is `2 + sqrt(12)`.
///
/// Which signs change must be consistent with multiplication: if those of sqrt(2) and sqrt(3) both change,
/// that of sqrt(6) must not. The Jacobi symbol of the radicand is multiplicative and 1 for every square, so
/// it decides for the terms with the most roots. The others keep their signs.
Value conjugate(const Value& sum) {
  constexpr std::uint64_t last_modulus = 10'000;  // about half of all moduli will do
  const Terms terms = sum.terms();
  for (std::uint64_t modulus = 3; modulus < last_modulus; modulus += 2) {
    Terms changed = terms;
    bool is_coprime = true;
    for (Value& term : changed) {
      if (term.roots() < terms.back().roots()) continue;
      const int symbol = big::jacobi_symbol(absolute(term.radicand()), modulus);
      is_coprime = is_coprime && symbol != 0;
      if (symbol < 0) term = negated(term);
    }
    if (is_coprime && changed != terms) return Value::sum(changed, add_up_to_negative(changed));
  }
  return Value::out_of_reach();
}

/// By repeated squaring. `exponent` is whole.
Value power_of_sum(const Value& sum, const Value& exponent, ArithmeticRules rules) {
  if (exponent.is_big()) return Value::too_large();
  const std::uint64_t times = magnitude(exponent.numerator());
  const Value base = exponent.is_negative() ? divide(1, sum, rules) : sum;
  Value result = 1;
  for (auto bit = static_cast<int>(std::bit_width(times)); bit-- > 0 && result.exists();) {
    result = multiply(result, result, rules);
    if ((times >> bit & 1) != 0) result = multiply(result, base, rules);
  }
  return result;
}

/// The root of a fraction or a surd above 0. Each factor 2 of the degree is a square root. The odd rest
/// must be a root that the radicand has exactly: the sixth root of 8 is sqrt(2).
Value root_of(const Value& value, std::uint64_t degree, ArithmeticRules rules) {
  const int square_roots = std::countr_zero(degree);
  const std::uint64_t odd_degree = degree >> square_roots;
  // A number other than 1 that is an n-th power has more than n bits.
  if (odd_degree > 1 && odd_degree >= larger_part_bits(value)) return Value::out_of_reach();
  Value root = big::root(value.radicand(), odd_degree);
  if (!root.exists()) return Value::out_of_reach();
  if (value.is_surd()) root = Value::surd(root, value.roots());
  for (int i = 0; i < square_roots; ++i) root = surd::square_root(root, rules);
  return root;
}

}  // namespace

Value add(const Value& a, const Value& b, ArithmeticRules rules) {
  return sum_of(a, b, false, rules);
}

Value subtract(const Value& a, const Value& b, ArithmeticRules rules) {
  return sum_of(a, b, true, rules);
}

Value multiply(const Value& a, const Value& b, ArithmeticRules rules) {
  if (!a.exists() || !b.exists()) return a.exists() ? b : a;
  if (!a.is_sum() && !b.is_sum()) return surd::multiply(a, b, rules);
  const Terms left = a.terms();
  const Terms right = b.terms();
  if (std::max(left.size(), right.size()) > most_terms ||
      std::max(a.heap_bytes(), b.heap_bytes()) > 2 * most_bytes_in_a_sum)
    return Value::out_of_reach();
  TermCollector product(rules);
  for (std::size_t i = 0; i < left.size() * right.size() && !product.has_failed(); ++i)
    product.add(surd::multiply(left[i / right.size()], right[i % right.size()], rules));
  return product.total();
}

/// Rationalises the denominator: both are multiplied by its conjugate until it is a single term.
Value divide(const Value& a, const Value& b, ArithmeticRules rules) {
  if (!a.exists() || !b.exists()) return a.exists() ? b : a;
  if (!a.is_sum() && !b.is_sum()) return surd::divide(a, b, rules);
  if (!b.is_sum()) return multiply(a, surd::divide(1, b, rules), rules);
  if (a.is_zero() || a == b) return a.is_zero() ? 0 : 1;
  const Value factor = conjugate(b);
  return divide(multiply(a, factor, rules), multiply(b, factor, rules), rules);
}

Value square_root(const Value& value, ArithmeticRules rules) {
  if (!value.is_sum()) return surd::square_root(value, rules);
  return value.is_negative() ? Value::undefined() : Value::out_of_reach();
}

Value power(const Value& base, const Value& exponent, ArithmeticRules rules) {
  if (!base.exists() || !exponent.exists()) return base.exists() ? exponent : base;
  if (exponent.is_whole()) {
    return base.is_sum() ? power_of_sum(base, exponent, rules)
                         : getting100::power(base, exponent, rules.max_power_digits);
  }
  if (base.is_negative() || (base.is_zero() && exponent.is_negative())) return Value::undefined();
  if (base.is_zero() || base == 1) return base;
  if (base.is_sum() || exponent.is_surd() || !bottom_of(exponent).is_word()) return Value::out_of_reach();
  const Value degree = bottom_of(exponent);
  return getting100::power(root_of(base, magnitude(degree.numerator()), rules), exponent * degree,
                           rules.max_power_digits);
}

std::strong_ordering compare(const Value& a, const Value& b) {
  if (!a.is_surd() && !b.is_surd()) return a <=> b;
  // Each value has one form, so two forms never have the same size.
  if (a == b) return std::strong_ordering::equal;
  if (a.roots() == b.roots() && !a.is_sum()) return a.radicand() <=> b.radicand();
  Terms difference = a.terms();
  for (const Value& term : b.terms()) difference.push_back(negated(term));
  return add_up_to_negative(difference) ? std::strong_ordering::less : std::strong_ordering::greater;
}

}  // namespace getting100::real
