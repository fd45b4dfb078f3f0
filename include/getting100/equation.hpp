#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace getting100 {

/// Borrowed views, valid until the callback that received them returns.
struct Equation {
  enum class Result : std::uint8_t { match, miss, undefined, too_large };

  std::string_view expression;  ///< `(100 + 6) * 3`
  std::string_view value;       ///< `318`, `7/2`, `undefined` or `too large`
  Result result = Result::match;
};

/// `100 + 6 = 106; 106 * 3 = 318`, for an equation that a Solver gave.
std::string to_steps(const Equation& equation, int max_power_digits = 100);

/// `100 6 + 3 * = 318`, for an equation that a Solver gave.
std::string to_rpn(const Equation& equation);

}  // namespace getting100
