// A DigitPuzzle, read and checked, in the form that the searches (solve/digits) and the checker share. The
// line is a row of *tokens*, with a gap between each two that an operator may fill. The tokens of `123` are
// its three digits, and those of the list `10,9,8` are its three numbers.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzle/operator_counts.hpp"
#include "core/puzzle/rules.hpp"
#include "getting100/puzzle.hpp"

namespace getting100 {

class DigitLine {
 public:
  /// Throws InputError.
  explicit DigitLine(const DigitPuzzle& puzzle);

  /// As given, except that a list implies `no_join`, a unary rule `parens`, and `leading_minus` needs a
  /// minus.
  [[nodiscard]] const DigitRules& rules() const { return rules_; }
  [[nodiscard]] const OperatorCounts& operator_counts() const { return counts_; }
  [[nodiscard]] OperatorSet operators() const { return operators_; }
  [[nodiscard]] OperatorSet unary() const { return unary_; }
  [[nodiscard]] NumeralRules numerals() const { return numerals_; }
  [[nodiscard]] ArithmeticRules arithmetic() const {
    return arithmetic_rules(rules_.max_power_digits, rules_.extras.surds);
  }
  [[nodiscard]] std::string within() const { return within_words(operators_ | unary_, arithmetic()); }
  /// Whether no number of a list is negative or a fraction. Many bounds and fast paths hold only then.
  [[nodiscard]] bool is_natural() const { return is_natural_; }
  /// In characters.
  [[nodiscard]] int longest_token() const { return longest_token_; }
  [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()) - 1; }

  [[nodiscard]] DigitLine without_surds() const;
  /// The same line without unary operators, points and leading zeros.
  [[nodiscard]] DigitLine without_extras() const;

  /// The digits of the tokens from `first` up to `last`. A number that is not natural is its numeral: `(-3)`.
  [[nodiscard]] std::string_view digits(int first, int last) const {
    return std::string_view(digits_).substr(token(first).start, token(last).start - token(first).start);
  }

  /// Visits each way to write those tokens as one number, where `fewest_cuts` is 0.
  void each_numeral(int first, int last, FunctionRef<void(std::string_view)> visit) const {
    getting100::each_numeral(digits(first, last), numerals_, visit);
  }

  /// The fewest operators that must stand between those tokens, for the numbers to obey the rules. Without
  /// leading zeros, `052` needs one, as in `0 + 52`. Any larger number of operators is possible too, up to
  /// one in every gap. If the tokens cannot be written at all, the result is more than there are gaps.
  [[nodiscard]] int fewest_cuts(int first, int last) const {
    const int gaps = last - first - 1;
    if (token(last).barred_before > token(first).barred_before) return last - first + 1;
    return rules_.no_join ? gaps : std::min(token(first).forced_cuts, gaps);
  }

 private:
  struct Token {
    std::size_t start = 0;
    int forced_cuts = 0;    // zeros from here on that may not lead a number
    int barred_before = 0;  // numbers of a list, before this one, with a leading zero that is not allowed
  };

  void read_tokens(std::string_view given);
  void mark_leading_zeros();
  void check_places(const DigitPuzzle& puzzle) const;
  [[nodiscard]] const Token& token(int index) const { return tokens_[static_cast<std::size_t>(index)]; }
  Token& token(int index) { return tokens_[static_cast<std::size_t>(index)]; }

  DigitRules rules_;
  OperatorSet unary_;
  NumeralRules numerals_;
  OperatorCounts counts_{};
  OperatorSet operators_;
  std::string digits_;
  bool is_natural_ = true;
  int longest_token_ = 1;
  std::vector<Token> tokens_;  // and one for the end
};

}  // namespace getting100
