#include "core/math/primes.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/math/big.hpp"

namespace getting100 {
namespace {

constexpr std::array<std::uint64_t, 12> first_primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

/// The Miller-Rabin test. Write n - 1 as an odd number times 2^k. Modulo a prime n, the base to that odd
/// power is 1, or reaches -1 within k - 1 squarings. Most composite numbers fail this.
bool is_strong_probable_prime(std::uint64_t n, std::uint64_t base) {
  const auto times = [n](std::uint64_t a, std::uint64_t b) {
    return static_cast<std::uint64_t>(__uint128_t{a} * b % n);
  };
  const int twos = std::countr_zero(n - 1);
  std::uint64_t raised = 1;
  for (std::uint64_t exponent = (n - 1) >> twos; exponent != 0; exponent /= 2, base = times(base, base)) {
    if (exponent % 2 != 0) raised = times(raised, base);
  }
  if (raised == 1) return true;
  for (int i = 1; i < twos && raised != n - 1; ++i) raised = times(raised, raised);
  return raised == n - 1;
}

bool is_prime_word(std::uint64_t n) {
  if (n < 2) return false;
  for (const std::uint64_t prime : first_primes) {
    if (n % prime == 0) return n == prime;
  }
  if (n < first_primes.back() * first_primes.back()) return true;
  // The least composite number that passes for the first four primes. None of 64 bits passes for all twelve.
  // Both facts are in OEIS A014233.
  constexpr std::uint64_t passes_four_bases = 3'215'031'751;
  const auto bases = std::span(first_primes).first(n < passes_four_bases ? 4 : first_primes.size());
  return std::ranges::all_of(bases, [&](std::uint64_t base) { return is_strong_probable_prime(n, base); });
}

}  // namespace

std::optional<bool> is_prime(const Value& whole) {
  if (whole.is_negative()) return false;
  if (whole.is_word()) return is_prime_word(magnitude(whole.numerator()));
  const std::span<const Limb> limbs = whole.numerator_limbs();
  if (limbs.size() == 1) return is_prime_word(limbs[0]);
  // A test of this many limbs takes about a millisecond, and the time grows with the cube of the size.
  constexpr std::size_t most_limbs_to_test = 16;
  const auto divides_it = [&](std::uint64_t prime) { return big::remainder(limbs, prime) == 0; };
  if (std::ranges::any_of(first_primes, divides_it)) return false;
  if (limbs.size() <= most_limbs_to_test && big::is_shown_composite(whole)) return false;
  return std::nullopt;
}

}  // namespace getting100
