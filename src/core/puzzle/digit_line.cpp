#include "core/puzzle/digit_line.hpp"

#include <fmt/format.h>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "getting100/limits.hpp"

namespace getting100 {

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

void DigitLine::read_tokens(std::string_view given) {
  std::string room;
  const std::string_view text = with_plain_characters(given, room);
  const std::vector<std::string_view> numbers = pieces(text, ", ");
  const bool is_list = text.find_first_of(", ") != std::string_view::npos;
  const auto refuse = [&] {
    throw InputError(fmt::format("DIGITS is {}: expected digits such as 123456789, or a list such as 10,9,8",
                                 quote(given)));
  };
  if (numbers.empty() || !(is_list || is_digits(text))) refuse();
  if (const auto digits = static_cast<std::size_t>(std::ranges::count_if(text, is_digit));
      digits > limits::digits)
    throw InputError(fmt::format("DIGITS has {} digits; the limit is {}", digits, limits::digits));

  rules_.no_join = rules_.no_join || is_list;
  tokens_.emplace_back();
  for (const std::string_view number : numbers) {
    if (is_list && numerals_.points) require_single_digit(number, point_rule(rules_.extras));
    const std::size_t start = digits_.size();
    try {
      digits_ += is_digits(number) ? number : numeral_for(Number::parse(number).spelling());
    } catch (const InputError&) {
      refuse();
    }
    for (std::size_t end = is_list ? digits_.size() : start + 1; end <= digits_.size(); ++end)
      tokens_.push_back({end});
    longest_token_ = std::max(longest_token_, is_list ? static_cast<int>(digits_.size() - start) : 1);
  }
  is_natural_ = is_digits(digits_);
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
    throw RuleError{
        fmt::format("{} holds {}, but {} has only {} for one (with ", quote(puzzle.operators),
                    count_and_noun(given, "operator"), quote(puzzle.digits), count_and_noun(places, "place")),
        "any", ", not all need be used)"};
  }
  if (rules_.no_join && given < (rules_.any ? std::min(gaps, 1) : gaps)) {
    const std::string cause =
        fmt::format("{} holds {}, but {} has {} to fill", quote(puzzle.operators),
                    count_and_noun(given, "operator"), quote(puzzle.digits), count_and_noun(gaps, "gap"));
    if (given == 0) throw InputError(cause);
    throw RuleError{cause + " (with ", "any", ", each may be used again)"};
  }
}

}  // namespace getting100
