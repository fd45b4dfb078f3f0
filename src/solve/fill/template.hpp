// A template as it is read: numbers with digit blanks, and between them gaps with a set of operators.
#pragma once

#include <array>
#include <bit>
#include <string>
#include <vector>

#include "core/math/operators.hpp"
#include "getting100/puzzle.hpp"

namespace getting100::blanks {

inline constexpr std::size_t most_blanks = 64;
/// Numbers, signs and brackets. The search recurses on them, and takes about a kilobyte of stack for each.
inline constexpr std::size_t most_tokens = 1'000;

/// A bit for each digit.
using DigitSet = unsigned;
inline constexpr DigitSet all_digits = (1U << 10) - 1;

inline unsigned lowest(DigitSet digits) {
  return static_cast<unsigned>(std::countr_zero(digits));
}
inline unsigned highest(DigitSet digits) {
  return 31 - static_cast<unsigned>(std::countl_zero(digits));
}

/// A `?`, or a letter wherever it stands.
struct Blank {
  char name;
  DigitSet digits;
  bool is_distinct;  // from all others that are
};

/// The digits that are chosen so far.
struct Digits {
  std::array<std::uint8_t, most_blanks> of{};  // by blank
  std::uint64_t chosen = 0;                    // a bit for each blank
  DigitSet taken = 0;                          // by distinct blanks

  [[nodiscard]] bool has(std::size_t blank) const { return (chosen >> blank & 1) != 0; }
  [[nodiscard]] DigitSet left_for(const Blank& blank) const {
    return blank.is_distinct ? blank.digits & ~taken : blank.digits;
  }

  /// Calls `visit` with each of `digits` chosen in turn, until it returns false.
  template <class Visit>
  bool try_each(std::size_t blank, bool is_distinct, DigitSet digits, Visit visit) {
    const DigitSet before = taken;
    bool goes_on = true;
    chosen ^= std::uint64_t{1} << blank;
    for (; digits != 0 && goes_on; digits &= digits - 1) {
      of[blank] = static_cast<std::uint8_t>(lowest(digits));
      taken = is_distinct ? before | 1U << of[blank] : before;
      goes_on = visit();
    }
    chosen ^= std::uint64_t{1} << blank;
    taken = before;
    return goes_on;
  }
};

/// `4A?A` is 4000 + 101 A + 10 ?.
struct Numeral {
  struct Term {
    std::size_t blank;
    Value weight;
  };

  std::string shape{};   // as it is written
  std::string places{};  // for each character, 0 for a digit and else 1 + its blank
  Value constant{};
  std::vector<Term> terms{};

  [[nodiscard]] bool is_known(const Digits& digits) const;
  [[nodiscard]] Value value(const Digits& digits) const;
  [[nodiscard]] std::string text(const Digits& digits) const;
};

enum class Grouping : std::uint8_t { usual, any, left_to_right };

/// A number or a bracket, with the minus signs before it.
struct Operand {
  std::size_t minuses = 0;
  std::size_t numeral = 0;  // its last one
  std::size_t first = 0;    // a bracket holds these operands; a number none
  std::size_t last = 0;
  Grouping grouping = Grouping::usual;  // of it and its neighbours
};

/// An equation is held as `(left) - (right)`, which must be 0.
struct Template {
  std::vector<Numeral> numerals{};  // from left to right
  std::vector<OperatorSet> gaps{};  // one after each numeral but the last
  std::vector<Operand> operands{};  // those of one bracket are neighbours; the last is the whole
  std::vector<Blank> blanks{};
  std::size_t left_numerals = 0;
  Grouping grouping = Grouping::usual;  // of the left side
  bool whole = false;
  int max_power_digits = 0;

  [[nodiscard]] bool is_equation() const { return left_numerals < numerals.size(); }
  /// About how many ways there are to choose operators and parentheses, and to choose digits.
  [[nodiscard]] std::uint64_t forms() const;
  [[nodiscard]] std::uint64_t digit_choices() const;
};

/// FillRules, read. Throws InputError.
struct Rules {
  explicit Rules(const FillRules& rules);

  OperatorSet operators;
  DigitSet digits;
  bool all_distinct;
  Grouping grouping;
  bool whole;
  int max_power_digits;
};

/// Throws InputError.
Template read_template(std::string_view text, const Rules& rules);

/// A template for each way in which a row of Nerdle may have its digits, operators and `=`. Throws
/// InputError.
std::vector<Template> nerdle_templates(std::string_view row, const Rules& rules);

/// `'%' at character 3 of '1 % 2'`, for a part of `whole`.
std::string pointed_at(std::string_view part, std::string_view whole);

/// The one template of a puzzle, or those of a row of Nerdle. Throws InputError.
std::vector<Template> templates_of(const FillPuzzle& puzzle);

}  // namespace getting100::blanks
