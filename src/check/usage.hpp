// The tests behind the verdicts `numbers` and `operators`, for a hand and for digits in order. They look only
// at how an expression is written, and do no arithmetic. filled_template.hpp does this job for a template.
#pragma once

#include <array>
#include <string>

#include "check/fault.hpp"
#include "core/expression/expression.hpp"
#include "core/puzzle/digit_line.hpp"
#include "core/puzzle/hand.hpp"
#include "getting100/limits.hpp"

namespace getting100 {

/// How often each of a hand's numbers has been used. Equal numbers share the count of the first of them.
class NumberUses {
 public:
  /// Uses the number, or the digits, that `numeral` is made of.
  Fault take(std::string_view numeral, const Hand& hand);
  Fault take_one(const Value& number, const Hand& hand);
  /// Counts uses that were made earlier, for a result that serves again.
  Fault add_to_total(std::size_t uses);
  [[nodiscard]] Fault check_all_used(const Hand& hand) const;

  [[nodiscard]] std::size_t total() const { return total_; }
  auto operator<=>(const NumberUses&) const = default;

 private:
  std::size_t total_ = 0;
  std::array<std::uint8_t, limits::numbers> uses_{};
};

Fault check_numbers(const Expression& expression, const Hand& hand);
Fault check_numbers(const Expression& expression, const DigitLine& line);

/// The reason for an answer that uses `op` against the rules.
std::string not_allowed(Operator op);
Fault check_operators(const Expression& expression, std::string_view text, const Hand& hand);
/// `text` is the expression as the program writes it, with only the parentheses that matter.
Fault check_operators(const Expression& expression, std::string_view text, const DigitLine& line);

}  // namespace getting100
