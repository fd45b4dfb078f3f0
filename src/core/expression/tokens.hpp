// The signs and numbers of an expression, in every spelling that people, models and LaTeX use.
#pragma once

#include <string>
#include <string_view>

#include "core/math/operators.hpp"

namespace getting100 {

struct Token {
  enum class Kind : std::uint8_t { number, exponent, sign, open, close, fraction, gap, unknown, end };

  Kind kind;
  std::string_view text;  // within the whole text
  Operator op{};          // of a sign; a minus is always `minus`
  bool is_plain = true;   // whether a number is written as the program would write it
};

/// Spellings that only templates and some games have.
struct Dialect {
  bool cards = false;               // `A`, `J`, `Q` and `K` are numbers
  bool repeated_factorial = false;  // `!!` is two signs
  bool blanks = false;              // `_` is a gap, and `?` and letters stand in numbers
  // With blanks, an `x` is a letter unless it stands between two operands.
  bool follows_operand = false;  // of the next token
  bool x_may_touch = false;      // `?x3` is a product too
};

/// Takes the next token, and any white space before it, off the front of `rest`.
Token take_token(std::string_view& rest, Dialect dialect = {});

/// A number or exponent as the program would write it: `12` for `Q`, `.(4)` for `.4~`, `10` for `¹⁰`.
std::string numeral_of(const Token& token);

}  // namespace getting100
