#include <algorithm>
#include <stdexcept>

#include "reference/reference.hpp"

namespace getting100::reference {
namespace {

using Exponents = std::map<mpz_class, mpq_class>;

mpq_class raised(const mpq_class& base, const mpz_class& exponent) {
  mpq_class result;
  mpz_pow_ui(result.get_num_mpz_t(), base.get_num_mpz_t(), exponent.get_ui());
  mpz_pow_ui(result.get_den_mpz_t(), base.get_den_mpz_t(), exponent.get_ui());
  return exponent < 0 ? 1 / result : result;
}

/// Adds `weight` for each of the number's prime factors.
void add_primes(mpz_class number, const mpq_class& weight, Exponents& exponents) {
  if (number > 1 && mpz_perfect_square_p(number.get_mpz_t()) != 0)
    return add_primes(sqrt(number), 2 * weight, exponents);
  if (number > 1 && mpz_probab_prime_p(number.get_mpz_t(), 20) != 0) {
    exponents[number] += weight;
    return;
  }
  for (unsigned long prime = 2; number > 1; ++prime) {
    if (prime > 100'000'000) throw std::domain_error("too hard to factorise: " + number.get_str());
    if (mpz_divisible_ui_p(number.get_mpz_t(), prime) == 0) continue;
    for (; mpz_divisible_ui_p(number.get_mpz_t(), prime) != 0; number /= prime) exponents[prime] += weight;
    return add_primes(number, weight, exponents);
  }
}

/// The whole part of each exponent goes to the factor.
Radical tidied(const mpq_class& factor, const Exponents& exponents) {
  Radical result = factor;
  for (const auto& [prime, exponent] : exponents) {
    mpz_class whole;
    mpz_fdiv_q(whole.get_mpz_t(), exponent.get_num_mpz_t(), exponent.get_den_mpz_t());
    result.factor *= raised(prime, whole);
    if (exponent != whole && factor != 0) result.roots[prime] = exponent - whole;
  }
  return result;
}

/// The least power of it that is a fraction: 2 to the number of its roots.
mpz_class order_of(const Radical& value) {
  mpz_class order = 1;
  for (const auto& root : value.roots) order = std::max(order, root.second.get_den());
  return order;
}

/// Whether that fraction obeys the limit on digits.
bool is_short(const Radical& value, Bounds bounds) {
  const mpz_class order = order_of(value);
  mpq_class fraction = raised(value.factor, order);
  for (const auto& [prime, exponent] : value.roots) fraction *= raised(prime, mpz_class(exponent * order));
  return calculate('^', fraction, 1, bounds.digits).has_value();
}

std::optional<Radical> if_allowed(const Radical& value, Bounds bounds) {
  if (value.roots.empty() || (order_of(value) <= 1 << bounds.roots && is_short(value, bounds))) return value;
  return std::nullopt;
}

std::optional<Radical> whole_power(const Radical& base, const Radical& exponent, Bounds bounds) {
  const mpq_class& times = exponent.factor;
  if (!exponent.roots.empty() || times.get_den() != 1 || abs(times) > 4 * bounds.digits * order_of(base))
    return std::nullopt;
  Exponents exponents = base.roots;
  for (auto& root : exponents) root.second *= times;
  const Radical result = tidied(raised(base.factor, times.get_num()), exponents);
  return is_short(result, bounds) ? std::optional(result) : std::nullopt;
}

}  // namespace

std::optional<Radical> step(char op, const Radical& a, const Radical& b, Bounds bounds) {
  if (a.roots.empty() && b.roots.empty()) return calculate(op, a.factor, b.factor, bounds.digits);
  if (op == '^') return a.roots.empty() ? std::nullopt : whole_power(a, b, bounds);
  const Exact factor = calculate(op, a.factor, b.factor, bounds.digits);
  if (!factor) return std::nullopt;
  if (op == '+' || op == '-') {
    // Different products of roots of primes are linearly independent.
    if (a.roots != b.roots && a.factor != 0 && b.factor != 0) return std::nullopt;
    return if_allowed(tidied(*factor, a.roots.empty() ? b.roots : a.roots), bounds);
  }
  Exponents exponents = a.roots;
  for (const auto& [prime, exponent] : b.roots)
    exponents[prime] += op == '*' ? exponent : mpq_class(-exponent);
  return if_allowed(tidied(*factor, exponents), bounds);
}

std::optional<Radical> step(char op, const Radical& a, Bounds bounds) {
  if (a.roots.empty()) {
    if (const Exact result = calculate(op, a.factor, bounds.digits)) return *result;
  }
  if (op == '~') return tidied(-a.factor, a.roots);
  if (op != 'r' || bounds.roots == 0 || a.factor < 0 || !is_short(a, bounds)) return std::nullopt;
  Exponents exponents = a.roots;
  add_primes(a.factor.get_num(), 1, exponents);
  add_primes(a.factor.get_den(), -1, exponents);
  for (auto& root : exponents) root.second /= 2;
  return if_allowed(tidied(1, exponents), bounds);
}

}  // namespace getting100::reference
