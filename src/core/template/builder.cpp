#include "core/template/builder.hpp"

#include <algorithm>
#include <numeric>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "core/runtime/unicode.hpp"
#include "getting100/limits.hpp"

namespace getting100::templates {

std::string pointed_at(std::string_view part, std::string_view whole) {
  return quote(part) + ' ' + place_of(part, whole, true) + " of " + quote(whole);
}

TemplateBuilder::TemplateBuilder(std::string_view text, const Rules& rules)
    : text_(text),
      rules_(&rules),
      result_{.pool = rules.pool,
              .arithmetic = {.max_power_digits = rules.given.max_power_digits,
                             .whole_only = rules.given.whole,
                             .may_widen = !rules.given.max_power_digits.is_rule()},
              .has_whole_numbers = !rules.given.from.empty(),
              .is_nerdle = rules.given.nerdle} {
  constexpr std::size_t usual_numerals = 8;
  result_.numerals.reserve(usual_numerals);
  result_.gaps.reserve(usual_numerals);
  result_.operands.reserve(2 * usual_numerals);
  waiting_.reserve(usual_numerals);
}

void TemplateBuilder::fail(std::string_view place, const std::string& fault) const {
  throw InputError(pointed_at(place, text_) + ' ' + fault);
}

void TemplateBuilder::count_token(std::string_view place) {
  if (++tokens_ > most_tokens)
    fail(place, "is past the limit of " + std::to_string(most_tokens) + " numbers, signs and brackets");
}

void TemplateBuilder::count_blank(std::string_view place) {
  if (++blanks_ > most_blanks) fail(place, "is past the limit of " + std::to_string(most_blanks) + " blanks");
}

std::size_t TemplateBuilder::blank_for(const Symbol& symbol, std::string_view place, bool is_unknown) {
  const FillRules& rules = rules_->given;
  const Pool& pool = *rules_->pool;
  std::vector<Blank>& blanks = result_.blanks;
  const bool is_letter = symbol.is_letter();
  for (std::size_t known = 0; is_letter && known < blanks.size(); ++known) {
    if (blanks[known].is_letter && is_same_letter(result_.names[known], symbol.text)) return known;
  }
  count_blank(place);
  result_.has_missing_number = result_.has_missing_number || is_unknown;
  if (is_letter && !is_unknown && ++letters_ > 10 && !rules.reuse && rules.from.empty()) {
    throw RuleError{pointed_at(place, text_) + " has an eleventh letter: expected 10 at most, or ", "reuse",
                    " or ", "from"};
  }
  const bool has_list = !rules.digits.empty() || !rules.from.empty();
  Blank blank{rules.whole ? pool.item_from(0) : 0, pool.values.size(),
              !rules.reuse && !is_unknown && (is_letter || has_list), is_letter, is_unknown};
  while (blank.first < blank.last && !pool.is_listed(blank.first)) ++blank.first;
  while (blank.first < blank.last && !pool.is_listed(blank.last - 1)) --blank.last;
  blanks.push_back(blank);
  result_.names.emplace_back(symbol.text);
  return blanks.size() - 1;
}

Numeral TemplateBuilder::read_numeral(std::string_view written, std::string_view place, bool is_unknown) {
  count_token(place);
  std::string shape;
  std::string places;
  std::string printed;
  while (!written.empty()) {
    const std::optional<Symbol> symbol = is_digit(written[0]) ? std::nullopt : first_symbol(written);
    // Any other character belongs to a thousands separator, as in `1,000` or `1{,}000`.
    if (symbol || is_digit(written[0]) ||
        std::string_view(".()").find(written[0]) != std::string_view::npos) {
      shape += symbol ? '?' : written[0];
      places += static_cast<char>(symbol ? 1 + blank_for(*symbol, place, is_unknown) : 0);
      printed += symbol && symbol->is_letter() ? symbol->text : std::string_view(&shape.back(), 1);
    }
    written.remove_prefix(symbol ? symbol->text.size() : 1);
  }
  if (shape.size() > limits::digits)
    fail(place, "is past the limit of " + std::to_string(limits::digits) + " digits in a number");
  result_.has_decimals = result_.has_decimals || shape.find('.') != std::string::npos;
  Numeral numeral = Numeral::of(std::move(shape), std::move(places));
  numeral.printed = std::move(printed);
  if (numeral.terms.empty() || numeral.shape.size() == 1) return numeral;
  if (!rules_->given.from.empty()) {
    throw RuleError{pointed_at(place, text_) + " has a blank for a digit: with ", "from",
                    ", expected each blank to stand alone"};
  }
  // Several digits before the point do not start with 0. If such a 0 is printed, no filling is allowed.
  if (numeral.shape.find('.') > 1) {
    Blank& blank = result_.blanks[numeral.terms[0].blank];
    if (numeral.places[0] != 0) blank.first = std::max<std::size_t>(blank.first, 1);
    if (numeral.shape[0] == '0') blank.first = blank.last;
  }
  return numeral;
}

void TemplateBuilder::add_numeral(Numeral numeral) {
  starts_.push_back(waiting_.size());
  waiting_.push_back({.numeral = result_.numerals.size()});
  result_.numerals.push_back(std::move(numeral));
  result_.gaps.emplace_back();
}

void TemplateBuilder::add_number(const Token& number) {
  add_numeral(read_numeral(numeral_of(number), number.text, number.role == Token::Role::unknown_number));
  waiting_.back().is_superscript = number.kind == Token::Kind::exponent;
}

void TemplateBuilder::apply(const Token& sign) {
  count_token(sign.text);
  // A root or a power that is printed may be irrational.
  if ((sign.op == Operator::sqrt || sign.op == Operator::power) && !rules_->given.whole)
    result_.arithmetic = result_.arithmetic.for_real_numbers();
  if (sign.op == Operator::negate) {
    ++waiting_[starts_.back()].minuses;
  } else if (is_unary(sign.op)) {
    waiting_.push_back(take_bracket(Grouping::usual));
    waiting_.back().unary = sign.op;
  } else {
    const bool is_blank = sign.role == Token::Role::sign_blank;
    if (is_blank) count_blank(sign.text);
    if (is_blank && rules_->operators.empty() && !rules_->places_equals)
      throw RuleError{"", "operators", " is empty: expected some for _"};
    const bool is_bar = sign.text == "/" && !is_ascii_space(*std::prev(sign.text.begin())) &&
                        !is_ascii_space(*sign.text.end());
    result_.gaps[waiting_[starts_.back() - 1].numeral] = {is_blank ? rules_->operators : OperatorSet{sign.op},
                                                          is_blank,
                                                          is_bar ? Token::Role::fraction_bar : sign.role};
    starts_.pop_back();
  }
}

void TemplateBuilder::enclose(const Token& closing) {
  count_token(closing.text);
  has_brackets_ = has_brackets_ || waiting_.size() - starts_.back() > 1;
  if (has_brackets_ && first_bracket_.empty()) first_bracket_ = closing.text;
  waiting_.push_back(take_bracket(Grouping::usual));
  waiting_.back().is_unit = closing.kind != Token::Kind::close;
}

Operand TemplateBuilder::take_bracket(Grouping grouping) {
  std::vector<Operand>& operands = result_.operands;
  // A raised power binds tighter than a `^` after it: `2² ^ 3` is `(2 ^ 2) ^ 3`. So it gets a bracket of its
  // own.
  for (std::size_t i = starts_.back() + 1; grouping == Grouping::usual && i + 1 < waiting_.size(); ++i) {
    if (!waiting_[i].is_superscript || !result_.gaps[waiting_[i].numeral].operators.has(Operator::power))
      continue;
    const Operand power{std::exchange(waiting_[i - 1].minuses, 0), waiting_[i].numeral, operands.size(),
                        operands.size() + 2};
    operands.push_back(std::exchange(waiting_[i - 1], power));
    operands.push_back(waiting_[i]);
    waiting_.erase(waiting_.begin() + static_cast<std::ptrdiff_t>(i--));
  }
  const std::size_t first = operands.size();
  for (std::size_t i = starts_.back(); i < waiting_.size(); ++i)
    operands.emplace_back(waiting_[i]).grouping = grouping;
  waiting_.resize(starts_.back());
  return {.numeral = operands.back().numeral, .first = first, .last = operands.size()};
}

void TemplateBuilder::end_side(Relation relation, Grouping grouping, bool is_hidden) {
  if (std::exchange(has_brackets_, false)) grouping = Grouping::usual;
  result_.operands.push_back(take_bracket(grouping));
  starts_.clear();
  const std::size_t first = result_.sides.empty() ? 0 : result_.sides.back().last;
  BlankSet blanks = 0;
  for (std::size_t i = first; i < result_.numerals.size(); ++i) blanks |= result_.numerals[i].blanks;
  result_.sides.push_back(
      {relation, result_.operands.size() - 1, first, result_.numerals.size(), grouping, blanks, is_hidden});
}

Template TemplateBuilder::finish() {
  const auto needed = std::ranges::count_if(result_.blanks, &Blank::uses_up);
  const int listed = std::accumulate(result_.pool->copies.begin(), result_.pool->copies.end(), 0);
  if (listed < needed) {
    throw RuleError{"", rules_->given.from.empty() ? "digits" : "from",
                    " has too few: expected " + std::to_string(needed) +
                        ", one for each ? and each different letter, not " + std::to_string(listed) +
                        "; or try ",
                    "reuse"};
  }
  for (Numeral& numeral : result_.numerals)
    numeral.prefers_decimal = result_.has_decimals && result_.is_unknown(numeral);
  return std::move(result_);
}

}  // namespace getting100::templates
