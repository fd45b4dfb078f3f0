// A table's values modulo a prime, as a filter for the joins (join.hpp).
//
// If `a op b = c`, the same equation holds for the residues of a, b and c. Testing it there takes one
// multiplication, where exact fractions take a greatest common divisor. So a join tests residues first, and
// works exactly only on the few pairs that pass. No solution is lost. Modulo 7, for example, 1/2 is 4 and 1/3
// is 5, and their sum 5/6 is 2, which is 4 + 5.
//
// The prime is 3 modulo 4, so exactly one of x and -x has square roots, and the two differ only in sign. A
// surd therefore has a residue too, and `a op b = c` holds for some choice of signs.
#pragma once

#include "core/runtime/scramble.hpp"
#include "core/search/table.hpp"

namespace getting100 {

class Residues : public Table::View {
 public:
  using Word = std::uint64_t;
  static constexpr Word prime = 4'294'967'291;

  Residues(const Table& table, Meter& meter, bool ignores_signs = false);

  /// False if the prime divides a numerator other than 0, or a denominator. Nothing else may be used then.
  [[nodiscard]] bool is_usable() const { return is_usable_; }

  [[nodiscard]] const std::uint32_t* values() const { return values_.data(); }
  /// The residues of the values' reciprocals, with 0 for the value 0.
  [[nodiscard]] const std::uint32_t* reciprocals() const { return reciprocals_.data(); }

  /// A Bloom filter, as a small object that a loop can keep in registers. It passes the residue of every
  /// value, and about one other residue in 500.
  [[nodiscard]] auto filter() const {
    return [words = words_.data(), shift = shift_](Word residue) {
      const Word hash = spread(residue);
      const Word word = words[hash >> shift];
      return (word >> first_bit(hash) & 1) != 0 && (word >> second_bit(hash) & 1) != 0;
    };
  }

 private:
  static Word spread(Word residue) { return residue * golden_ratio; }
  static Word first_bit(Word hash) { return hash % 64; }
  static Word second_bit(Word hash) { return (hash >> 24) % 64; }

  std::pmr::vector<std::uint32_t> values_;
  std::pmr::vector<std::uint32_t> reciprocals_;
  std::pmr::vector<Word> words_;
  int shift_ = 0;
  bool is_usable_ = false;
};

/// Its filter also passes the negative of each residue.
struct ResiduesOfSurds final : Residues {
  ResiduesOfSurds(const Table& table, Meter& meter) : Residues(table, meter, true) {}
};

}  // namespace getting100
