// Whether an expression uses the right numbers and operators. Each function returns why not, or nothing.
#pragma once

#include <array>
#include <string>

#include "core/expression/expression.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/puzzle/hand.hpp"
#include "getting100/limits.hpp"

namespace getting100 {

/// How often each of a hand's numbers has been used, at the place of its first copy.
class NumberUses {
 public:
  /// Uses the number, or the digits, that `numeral` is made of.
  std::string take(std::string_view numeral, const Hand& hand);
  /// Counts uses that were made earlier, for a result that serves again.
  std::string add_to_total(std::size_t uses);
  [[nodiscard]] std::string check_all_used(const Hand& hand) const;

  [[nodiscard]] std::size_t total() const { return total_; }
  auto operator<=>(const NumberUses&) const = default;

 private:
  std::string take_one(const Value& number, const Hand& hand);

  std::size_t total_ = 0;
  std::array<std::uint8_t, limits::numbers> uses_{};
};

std::string check_numbers(const Expression& expression, const Hand& hand);
std::string check_numbers(const Expression& expression, const DigitLine& line);

std::string check_operator(Operator op, OperatorSet allowed);
std::string check_operators(const Expression& expression, std::string_view text, const Hand& hand);
/// `text` is the expression's, with only the parentheses that matter.
std::string check_operators(const Expression& expression, std::string_view text, const DigitLine& line);

/// For a reason: a long number is cut short.
std::string shortened(std::string_view number);

}  // namespace getting100
