#include "core/puzzle/digit_line.hpp"

#include <fmt/format.h>

#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"

namespace getting100 {
namespace {

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

DigitLine::DigitLine(const DigitPuzzle& puzzle)
    : rules_(puzzle.rules),
      unary_(unary_operators(rules_.extras)),
      numerals_(numeral_rules(rules_.extras, !rules_.no_leading_zeros)) {
  check_rules(rules_);
  rules_.parens = rules_.parens || !unary_.empty();
  read_tokens(puzzle.digits);
  counts_ = read_operators(puzzle.operators);
  operators_ = members_of(counts_);
  rules_.leading_minus = rules_.leading_minus && operators_.has(Operator::minus);
  check_places(puzzle);
}

void DigitLine::read_tokens(std::string_view text) {
  const std::vector<std::string_view> numbers = pieces(text, ", ");
  if (numbers.empty() || !std::ranges::all_of(numbers, is_digits)) {
    throw InputError(fmt::format("DIGITS is {}: expected digits such as 123456789, or a list such as 10,9,8",
                                 quote(text)));
  }
  for (const std::string_view number : numbers) digits_ += number;
  if (digits_.size() > limits::digits) {
    throw InputError(fmt::format("DIGITS has {} digits; the limit is {}", digits_.size(), limits::digits));
  }

  const bool is_list = digits_.size() < text.size();
  rules_.no_join = rules_.no_join || is_list;
  tokens_.emplace_back();
  for (const std::string_view number : numbers) {
    if (is_list && numerals_.points && number.size() > 1)
      refuse_several_digits(number, point_rule(rules_.extras));
    for (std::size_t i = is_list ? number.size() : 1, start = tokens_.back().start; i <= number.size(); ++i)
      tokens_.push_back({start + i});
  }
  mark_leading_zeros();
}

void DigitLine::mark_leading_zeros() {
  // With a point before them, any digits are a number.
  if (numerals_.leading_zeros || numerals_.points) return;
  for (int i = 0; i < size(); ++i)
    token(i + 1).barred_before = token(i).barred_before + (has_leading_zero(digits(i, i + 1)) ? 1 : 0);
  for (int i = size(); i-- > 0;)
    token(i).forced_cuts = digits(i, i + 1) == "0" ? token(i + 1).forced_cuts + 1 : 0;
}

DigitLine DigitLine::without_surds() const {
  DigitLine rational = *this;
  rational.rules_.extras.surds = 0;
  return rational;
}

DigitLine DigitLine::without_extras() const {
  DigitLine plain = *this;
  plain.rules_.extras = {};
  plain.rules_.no_leading_zeros = true;
  plain.unary_ = {};
  plain.numerals_ = {};
  plain.mark_leading_zeros();
  return plain;
}

void DigitLine::check_places(const DigitPuzzle& puzzle) const {
  const int gaps = size() - 1;
  const int places = gaps + (rules_.leading_minus ? 1 : 0);
  const int given = total_of(counts_);
  if (!rules_.any && given > places) {
    throw RuleError{fmt::format("{} holds {}, but {} has only {} for one (with ", quote(puzzle.operators),
                                counted(given, "operator"), quote(puzzle.digits), counted(places, "place")),
                    "any", ", not all need be used)"};
  }
  if (rules_.no_join && given < (rules_.any ? std::min(gaps, 1) : gaps)) {
    const std::string cause =
        fmt::format("{} holds {}, but {} has {} to fill", quote(puzzle.operators), counted(given, "operator"),
                    quote(puzzle.digits), counted(gaps, "gap"));
    if (given == 0) throw InputError(cause);
    throw RuleError{cause + " (with ", "any", ", each may be used again)"};
  }
}

}  // namespace getting100
