#include "core/search/residues.hpp"

#include "core/math/big.hpp"

namespace getting100 {
namespace {

using Word = Residues::Word;
constexpr Word prime = Residues::prime;

Word product(Word a, Word b) {
  return a * b % prime;
}

Word raised(Word residue, Word exponent) {
  Word result = 1;
  for (; exponent != 0; exponent /= 2, residue = product(residue, residue)) {
    if (exponent % 2 == 1) result = product(result, residue);
  }
  return result;
}

// Both by Fermat's little theorem.
Word reciprocal(Word residue) {
  return raised(residue, prime - 2);
}

Word under_roots(Word residue, int roots) {
  if (roots == 0) return residue;
  Word exponent = 1;
  for (int i = 0; i < roots; ++i) exponent = exponent * ((prime + 1) / 4) % (prime - 1);
  return raised(residue, exponent);
}

/// The residues of the numerator and the denominator; those of 1 for 0, which has no reciprocal.
std::pair<Word, Word> parts_of(const Value& value) {
  if (value.is_zero()) return {1, 1};
  const Value small = value.is_big() ? 0 : value.radicand();
  Word top =
      value.is_big() ? big::remainder(value.numerator_limbs(), prime) : magnitude(small.numerator()) % prime;
  const Word bottom = value.is_big() ? big::remainder(value.denominator_limbs(), prime)
                                     : magnitude(small.denominator()) % prime;
  if (value.is_negative()) top = prime - top;
  // sqrt(t/b) is sqrt(t b) / b, so one root serves for both.
  for (Word factor = bottom, i = 0; std::cmp_less(i, value.roots()); ++i, factor = product(factor, factor))
    top = product(top, factor);
  return {under_roots(top, value.roots()), bottom};
}

}  // namespace

Residues::Residues(const Table& table, Meter& meter, bool ignores_signs)
    : values_(table.size(), &meter.budget()),
      reciprocals_(table.size(), &meter.budget()),
      words_(&meter.budget()) {
  // Montgomery's batch inversion: one reciprocal serves all values, since 1/p3 is p1 p2 / (p1 p2 p3).
  std::pmr::vector<std::uint32_t> products_before(table.size(), &meter.budget());
  Word all = 1;
  for (Table::Index i = 0; i < table.size(); ++i) {
    meter.spend(tuning::lookups_per_store + table[i].heap_bytes());
    const auto [top, bottom] = parts_of(table[i]);
    values_[i] = static_cast<std::uint32_t>(top);
    reciprocals_[i] = static_cast<std::uint32_t>(bottom);
    products_before[i] = static_cast<std::uint32_t>(all);
    all = product(all, product(top, bottom));
  }
  if (all == 0) return;

  words_.resize(std::bit_ceil(std::size_t{table.size()} + 1));
  shift_ = std::countl_zero(words_.size()) + 1;
  const auto enter = [&](Word hash) {
    words_[hash >> shift_] |= Word{1} << first_bit(hash) | Word{1} << second_bit(hash);
  };
  Word over_all = reciprocal(all);
  for (Table::Index i = table.size(); i-- > 0;) {
    const Word top = values_[i];
    const Word bottom = reciprocals_[i];
    const Word over_both = table[i].is_zero() ? 0 : product(over_all, products_before[i]);
    over_all = product(over_all, product(top, bottom));
    values_[i] = static_cast<std::uint32_t>(product(product(top, top), over_both));
    reciprocals_[i] = static_cast<std::uint32_t>(product(product(bottom, bottom), over_both));
    enter(spread(values_[i]));
    if (ignores_signs) enter(spread(prime - values_[i]));
  }
  is_usable_ = true;
}

}  // namespace getting100
