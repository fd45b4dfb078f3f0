// Nerdle is a handful of ordinary templates: `?????` is `?_?=?`, and `??????` is `?_?=??` or `??_?=?`, and so
// on.
#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "solve/fill/template.hpp"

namespace getting100::blanks {
namespace {

constexpr std::size_t shortest_row = 5;
constexpr std::size_t longest_row = 8;

/// In the plainest spelling.
std::string read_row(std::string_view text) {
  std::string row;
  for (std::string_view rest = without_space(text); !rest.empty();) {
    const std::string_view character = first_character(rest);
    const std::optional<Operator> op = operator_spelled(character);
    if (op ? op == Operator::power : !is_digit(rest[0]) && rest[0] != '?' && rest[0] != '=')
      throw InputError(pointed_at(character, text) +
                       " is no part of Nerdle: expected digits, + - * /, = or ?");
    if (rest[0] == '=' && row.find('=') != std::string::npos)
      throw InputError(pointed_at(character, text) + " is a second one: expected one = at most");
    row += op ? facts(*op).symbol : rest[0];
    rest = without_space(rest.substr(character.size()));
  }
  if (row.size() < shortest_row || row.size() > longest_row) {
    throw InputError(quote(text) + " is no row of Nerdle: expected " + std::to_string(shortest_row) + " to " +
                     std::to_string(longest_row) + " characters, not " + std::to_string(row.size()));
  }
  return row;
}

void add_template(const std::string& row, const Rules& rules, std::vector<Template>& templates) {
  Template made = read_template(row, rules);
  if (made.left_numerals < 2 || made.left_numerals + 1 != made.numerals.size()) return;
  for (std::size_t i = 0; i < made.numerals.size(); ++i) {
    const Numeral& numeral = made.numerals[i];
    if (i == made.left_numerals && numeral.shape.size() == 1) break;  // only the result may be 0
    if (numeral.shape[0] == '0') return;
    if (numeral.shape[0] == '?') made.blanks[numeral.terms[0].blank].digits &= ~1U;
  }
  templates.push_back(std::move(made));
}

/// Tries each `?` from `at` on as a digit, an operator and the `=`. A sign stands between two digits.
void add_templates(std::string row, std::size_t at, const Rules& rules, std::vector<Template>& templates) {
  if (at == row.size()) return add_template(row, rules, templates);
  const auto is_sign = [](char c) { return c != '?' && !is_digit(c); };
  const bool may_be_sign = at > 0 && at + 1 < row.size() && !is_sign(row[at - 1]);
  if (may_be_sign || !is_sign(row[at])) add_templates(row, at + 1, rules, templates);
  if (!may_be_sign || row[at] != '?') return;
  if (row.find('=') == std::string::npos) {
    row[at] = '=';
    add_templates(row, at + 1, rules, templates);
  }
  row[at] = '_';
  if (!rules.operators.empty()) add_templates(row, at + 1, rules, templates);
}

}  // namespace

std::vector<Template> nerdle_templates(std::string_view row, const Rules& rules) {
  std::vector<Template> templates;
  add_templates(read_row(row), 0, rules, templates);
  return templates;
}

}  // namespace getting100::blanks
