// A table's values modulo a prime. If `a op b = c`, the same holds for their residues, where it takes
// one multiplication and no gcd. So a join tests residues first, and works exactly on what passes.
//
// The prime is 3 modulo 4, so just one of x and -x has square roots, and those differ only in sign. A surd
// therefore has a residue too, and `a op b = c` holds for some choice of signs.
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
  /// Those of the reciprocals, and 0 for 0.
  [[nodiscard]] const std::uint32_t* reciprocals() const { return reciprocals_.data(); }

  /// A small copy to hold in registers. It is true for the residue of each value, and for about one other
  /// in 500: each sets two bits of one word.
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
