// The blanks and letters of a template: how they are spelled, and the table of what they mean. In print one
// symbol has several jobs. The `?` of `8 ? 4 = 2` is a sign, that of `4? + 3 = 50` a digit, and that of `? +
// 17 = 42` any number. symbol_pass.hpp applies the table to a whole template, and docs/fill.md shows it to
// users.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace getting100::templates {

/// Something to fill in, as it is written.
struct Symbol {
  enum class Kind : std::uint8_t {
    small_letter,  // a letter in lower case, or a picture
    capital,       // any other letter
    question_mark,
    line,  // one or more `_`
    box,
    circle,
  };

  [[nodiscard]] bool is_letter() const { return kind == Kind::small_letter || kind == Kind::capital; }

  std::string_view text;
  Kind kind;
};

/// The blank or letter that the text starts with, if any.
std::optional<Symbol> first_symbol(std::string_view text);

/// Whether some letter other than `x` is in lower case. If so, an `x` that touches a number may be a digit.
bool has_lower_case_besides_x(std::string_view text);

/// The table has a namespace of its own, so that its rows can use short names.
namespace symbols {

enum class Meaning : std::uint8_t { times, sign, digit, listed_number, unknown_number, ambiguous };

/// Where a symbol stands. Each is a bit, so that a row of the table can name several.
enum Position : std::uint8_t {
  between_operands = 1,   // `8 □ 4`
  squeezed = 2,           // between operands too, but it touches one, and so could be its digit: `8□4`
  within_number = 4,      // `4□`, `□.5`, `3 □/4`
  after_coefficient = 8,  // a letter that ends a number and has only digits before it: `2x`
  alone = 16,             // where a number belongs: `□ + 4`
};

/// What is true of the template or its rules.
enum Circumstance : std::uint8_t {
  always = 0,
  digit_list = 1,
  number_list = 2,
  /// There are letters, all small, and none is within a number or touches a blank. And there is no digit
  /// list.
  algebra = 4,
  sole_blank = 8,        // the template is one equation, with only this to fill in
  digit_elsewhere = 16,  // a box or circle like this one can only be a digit
};

/// A set of kinds has one bit for each.
constexpr unsigned bit_of(Symbol::Kind kind) {
  return 1U << static_cast<unsigned>(kind);
}
inline constexpr unsigned any_letter = bit_of(Symbol::Kind::small_letter) | bit_of(Symbol::Kind::capital);
inline constexpr unsigned question_mark = bit_of(Symbol::Kind::question_mark);
inline constexpr unsigned box = bit_of(Symbol::Kind::box);
inline constexpr unsigned circle = bit_of(Symbol::Kind::circle);
inline constexpr unsigned any_blank = question_mark | box | circle | bit_of(Symbol::Kind::line);
inline constexpr unsigned any_symbol = any_letter | any_blank;

/// `circumstances` has the bit of each one that holds.
Meaning meaning_of(Symbol::Kind kind, Position position, unsigned circumstances);

}  // namespace symbols
}  // namespace getting100::templates
