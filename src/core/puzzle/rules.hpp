// What digits in order (digit_line.hpp) and numbers in any order (hand.hpp) have in common: turning the
// public rules into sets of operators and limits, and refusing rules that exclude each other.
#pragma once

#include <string>
#include <string_view>

#include "core/math/numeral.hpp"
#include "core/math/operators.hpp"
#include "getting100/puzzle.hpp"

namespace getting100 {

OperatorSet unary_operators(const ExtraRules& extras);
NumeralRules numeral_rules(const ExtraRules& extras, bool leading_zeros);
ArithmeticRules arithmetic_rules(DigitLimit max_power_digits, int surds);

/// The limits within which `no solution` is proved: `100 digits`, or `50 digits and 6 roots`. Empty if none
/// of the operators, binary or unary, has a limit.
std::string within_words(OperatorSet operators, ArithmeticRules arithmetic);

// The names of rules, for a RuleError.
std::string rule_for(Operator unary);
std::string point_rule(const ExtraRules& extras);

// These throw RuleError for rules that are out of range or exclude each other.
void check_rules(const DigitRules& rules);
void check_rules(const CombineRules& rules);

[[noreturn]] void refuse_both(const char* rule, const char* other);

/// Throws the RuleError for a point or a join with a given number such as 25 or -3.
void require_single_digit(std::string_view number, const std::string& rule);

}  // namespace getting100
