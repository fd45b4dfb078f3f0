// The signs and numbers of an expression, in every spelling that people, models and LaTeX use.
#pragma once

#include <string_view>

#include "math/operators.hpp"

namespace getting100 {

struct Token {
  enum class Kind : std::uint8_t { number, sign, open, close, fraction, unknown, end };

  Kind kind;
  std::string_view text;  // within the whole text
  Operator op{};          // of a sign; a minus is always `minus`
};

/// Takes the next token, and any white space before it, off the front of `rest`.
Token take_token(std::string_view& rest);

/// Without white space at either end, line breaks and no-break spaces included.
std::string_view without_space(std::string_view text);

}  // namespace getting100
