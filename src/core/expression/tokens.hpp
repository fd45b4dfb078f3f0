// Cuts text into the signs and numbers of an expression, in every spelling that people, models and LaTeX use:
// `×`, `x` and `\times` are all one token. reader.hpp makes a tree of the tokens. The blanks and letters of a
// template are no business of this file: core/template/symbol_pass.hpp settles those first.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/math/operators.hpp"

namespace getting100 {

struct Token {
  enum class Kind : std::uint8_t {
    number,
    exponent,  // raised digits: `²`
    sign,
    open,
    close,
    fraction,         // `\frac`
    vulgar_fraction,  // `½`
    unknown,
    end
  };
  /// What a template needs to know of a token besides its kind.
  enum class Role : std::uint8_t {
    plain,
    sign_blank,      // a sign that is to be found
    unknown_number,  // a blank or letter that may be any rational number
    coefficient,     // the unwritten `*` of `2x`
    juxtaposed,      // the unwritten `*` of `2(3 + 4)`
    mixed_number,    // the unwritten `+` of `3 1/2`
    fraction_bar,    // the `/` of a fraction that is one number
    numerator,       // the 1 of `½`
    denominator,     // its 2
  };

  Kind kind;
  std::string_view text;  // within the whole text
  Operator op{};          // of a sign; a minus is always `minus`
  bool is_plain = true;   // whether a number is written as the program would write it
  Role role = Role::plain;
};

/// Ways of writing that only some puzzles have.
struct Dialect {
  bool cards = false;               // `A`, `J`, `Q` and `K` are numbers
  bool repeated_factorial = false;  // `!!` is two signs
  bool mixed_numbers = false;       // `3 1/2`, `3½` and `½` are numbers
  // After `÷` or `:`, a fraction without spaces is always one operand. These name more places where it is.
  bool fraction_after_slash = false;  // `12 / 1/2`, but not `12/1/2`
  bool fraction_after_blank = false;  // `12 _ 1/2`
  bool fraction_after_times =
      false;  // `12 * 1/2` and `-1/2`, even with spaces, since the value is the same either way
};

/// Takes the next token, and any white space before it, off the front of `rest`.
Token take_token(std::string_view& rest, Dialect dialect = {});

/// Whether no space stands between two tokens of one text.
inline bool are_touching(const Token& left, const Token& right) {
  return left.text.end() == right.text.begin();
}

/// A number or exponent as the program would write it: `12` for `Q`, `.(4)` for `.4~`, `10` for `¹⁰`.
std::string numeral_of(const Token& token);

/// Each `,` or `{,}` that groups the digits of a number in threes, as in `23,850`.
std::vector<std::string_view> thousands_separators_in(std::string_view text);

}  // namespace getting100
