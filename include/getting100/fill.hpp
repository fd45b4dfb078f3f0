// Puzzles as they are printed: `8 _ 4 _ 2 = 4`, `SEND + MORE = MONEY`, `45? * 2 = 9?2`.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "getting100/check.hpp"
#include "getting100/solver.hpp"

namespace getting100 {

struct FillRules {
  std::string operators = "+-*/";  ///< What `_` may stand for, of `+ - * / ^`.
  std::string digits{};            ///< If any, such as `0,2,4..7`: each serves one `?` or letter at most.
  bool parens = false;             ///< Parentheses may be added, left of the `=`.
  bool left_to_right = false;      ///< No precedence left of the `=`. Excludes `parens`.
  bool whole = false;              ///< Every step is a whole number that is not negative.
  bool nerdle = false;             ///< The template is a row of Nerdle, and a `?` may also be a sign.
  int max_power_digits = 100;      ///< A power with more digits has no value.
};

struct FillPuzzle {
  std::string text;  ///< The template: `_` is an operator, and `?` or a letter is a digit.
  FillRules rules{};
};

/// A template with its blanks filled. Borrowed views, valid until the callback that received them returns.
struct Filling {
  Equation left;   ///< `8 / 4 + 2`, and its value.
  Equation right;  ///< Its expression is empty if the template has no `=`.
  /// `8 / 4 + 2 = 4`. Without `=`, the left side and its value; in Nerdle, without spaces.
  std::string_view line;
};

/// `8 ÷ 4 + 2 = 4`
std::string to_unicode(const Filling& filling);

/// `targets` is 1, and `solved` is 1 if a filling was found.
struct FillSummary : Summary {
  std::string count = "0";  ///< The fillings that were sent or counted: decimal digits, however many.
};

/// Throws the InputError that `fill` would throw for every template with these rules.
void validate(const FillRules& rules);

/// Streams every filling that makes the equation true, once each and in a fixed order, until `on_filling`
/// returns false. It runs on the calling thread. Throws InputError before the first filling. A limit is
/// no exception: see Summary::gave_up.
FillSummary fill(const FillPuzzle& puzzle, const std::function<bool(const Filling&)>& on_filling,
                 Settings settings = {});

/// The same without the fillings, which is far faster where they are many.
FillSummary count_fillings(const FillPuzzle& puzzle, Settings settings = {});

/// Its `expression` is the left side.
struct FillJudgement : Judgement {
  std::string equals{};  ///< The right side; empty where `expression` is.
};

/// Judges a written answer, which may be any bytes. Only a claim of no solution needs a search.
/// Throws InputError for a bad template, or one without `=`, never for a bad answer.
FillJudgement check_filling(const FillPuzzle& puzzle, std::string_view answer, bool lenient = false,
                            Settings settings = {});

}  // namespace getting100
