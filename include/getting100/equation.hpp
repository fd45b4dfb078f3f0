// An Equation is a solution as a Solver or `check` hands it over. The functions here write one in other
// notations: as steps, in RPN, with Unicode signs, or as a hint.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace getting100 {

/// What a letter of a template stands for.
struct Letter {
  std::string name{};   ///< As the template first has it, in UTF-8: `S`, `Д` or `🍎`.
  std::string value{};  ///< `9`, `-3` or `2/3`
};

/// Borrowed views, valid until the callback that received them returns.
struct Equation {
  enum class Result : std::uint8_t { match, miss, undefined, too_large };
  struct Solution;

  std::string_view expression;  ///< `(100 + 6) * 3`
  std::string_view value;       ///< `318`, `7/2`, `undefined` or `too large`
  Result result = Result::match;
  /// The library's own: the trees and the limits behind the text. In an Equation that the caller made, it is
  /// null, and the functions below read `expression`.
  const Solution* solution = nullptr;

  // For a template, `expression` is the first side of the first statement.
  std::string_view equals{};          ///< That statement's last side; empty if it has only one.
  std::string_view filling{};         ///< The whole line: `8 / 4 + 2 = 4`.
  std::span<const Letter> letters{};  ///< In the order of their first appearance.
  /// Of a long multiplication, from the top row down. `filling` leaves them out.
  std::span<const std::string> partial_products{};
};

/// `100 + 6 = 106; 106 * 3 = 318`, for an equation that a Solver gave.
std::string to_steps(const Equation& equation);

/// `100 6 + 3 * = 318`, for an equation that a Solver gave.
std::string to_rpn(const Equation& equation);

/// `(100 + 6) × 3 = 318`, for an equation that a Solver gave.
std::string to_unicode(const Equation& equation);

struct Hint {
  std::size_t steps = 0;             ///< How many the equation has.
  std::vector<std::string> first{};  ///< Such as `100 + 6 = 106`.
};

/// The first `shown` steps of an equation that a Solver gave, but never the last.
Hint hint_for(const Equation& equation, std::size_t shown = 1);

}  // namespace getting100
