#include "solve/fill/template.hpp"

#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/puzzle/operator_counts.hpp"
#include "core/puzzle/rules.hpp"
#include "core/runtime/text.hpp"
#include "core/search/domain.hpp"

namespace getting100::blanks {
namespace {

/// Reads `0,2,4..7`.
DigitSet read_digit_list(std::string_view list) {
  DigitSet digits = 0;
  for (const std::string_view item : pieces(list, ", ")) {
    const bool is_range = item.size() == 4 && item.substr(1, 2) == "..";
    if ((item.size() > 1 && !is_range) || !is_digit(item.front()) || !is_digit(item.back()) ||
        item.back() < item.front())
      throw RuleError{"", "digits", " has " + quote(item) + ": expected digits, such as 1..9 or 0,2,4..7"};
    for (char digit = item.front(); digit <= item.back(); ++digit) {
      if ((digits >> (digit - '0') & 1) != 0)
        throw RuleError{"", "digits", std::string(" has ") + digit + " twice: expected each digit once"};
      digits |= 1U << (digit - '0');
    }
  }
  return digits;
}

}  // namespace

bool Numeral::is_known(const Digits& digits) const {
  return std::ranges::all_of(terms, [&](const Term& term) { return digits.has(term.blank); });
}

Value Numeral::value(const Digits& digits) const {
  Value sum = constant;
  for (const Term& term : terms) sum = sum + term.weight * digits.of[term.blank];
  return sum;
}

std::string Numeral::text(const Digits& digits) const {
  std::string text = shape;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (places[i] != 0) text[i] = static_cast<char>('0' + digits.of[static_cast<std::size_t>(places[i] - 1)]);
  }
  return text;
}

std::uint64_t Template::forms() const {
  constexpr std::uint64_t groupings_per_gap = 3;
  std::uint64_t forms = 1;
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const bool regroups = grouping == Grouping::any && i + 2 < left_numerals;
    forms = saturating_product(forms, gaps[i].size() * (regroups ? groupings_per_gap : 1));
  }
  return forms;
}

std::uint64_t Template::digit_choices() const {
  std::uint64_t choices = 1;
  int distinct = 0;
  for (const Blank& blank : blanks) {
    const int left = std::popcount(blank.digits) - (blank.is_distinct ? distinct++ : 0);
    choices = saturating_product(choices, static_cast<std::uint64_t>(std::max(left, 1)));
  }
  return choices;
}

Rules::Rules(const FillRules& rules)
    : operators(members_of(read_operators(rules.operators))),
      digits(rules.digits.empty() ? all_digits : read_digit_list(rules.digits)),
      all_distinct(!rules.digits.empty()),
      grouping(rules.parens          ? Grouping::any
               : rules.left_to_right ? Grouping::left_to_right
                                     : Grouping::usual),
      whole(rules.whole),
      max_power_digits(rules.max_power_digits) {
  check_rules(DigitRules{.max_power_digits = max_power_digits});
  if (grouping != Grouping::usual && (rules.nerdle || (rules.parens && rules.left_to_right))) {
    throw RuleError{"", rules.parens ? "parens" : "left_to_right", " and ",
                    rules.nerdle ? "nerdle" : "left_to_right", " exclude each other: expected one of them"};
  }
}

std::vector<Template> templates_of(const FillPuzzle& puzzle) {
  const Rules rules(puzzle.rules);
  std::string room;
  const std::string_view text = with_plain_characters(puzzle.text, room);
  if (puzzle.rules.nerdle) return nerdle_templates(text, rules);
  std::vector<Template> only;
  const std::size_t blanks = only.emplace_back(read_template(text, rules)).blanks.size();
  const auto digits = static_cast<std::size_t>(std::popcount(rules.digits));
  if (rules.all_distinct && digits < blanks) {
    throw RuleError{"", "digits",
                    " has too few: expected " + std::to_string(blanks) +
                        ", one for each ? and each different letter, not " + std::to_string(digits)};
  }
  return only;
}

}  // namespace getting100::blanks
