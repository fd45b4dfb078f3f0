#include "core/template/nerdle.hpp"

#include <algorithm>

#include "core/expression/characters.hpp"
#include "core/runtime/text.hpp"
#include "core/template/builder.hpp"

namespace getting100::templates {
namespace {

constexpr std::size_t shortest_row = 5;
constexpr std::size_t longest_row = 8;

/// Adds the template for a row whose layout is settled, unless it breaks a rule of the game.
void add_template(const std::string& row, const Rules& rules, std::vector<Template>& templates) {
  const std::size_t equals = row.find('=');
  const std::size_t last_operator = row.find_last_of("+-*/_");
  if (equals == std::string::npos || last_operator > equals) return;
  Template made = read_template(row, rules);
  for (const Numeral& numeral : made.numerals) {
    if (&numeral == &made.numerals.back() && numeral.shape.size() == 1) break;  // only the result may be 0
    if (numeral.shape[0] == '0') return;
    if (numeral.shape[0] != '?') continue;
    Blank& blank = made.blanks[numeral.terms[0].blank];
    blank.first = std::max<std::size_t>(blank.first, 1);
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

/// The colours that the game gives a guess. Each character of the row colours one of the guess at most:
/// greens are settled first, and then purples from the left.
std::string colours_of(std::string_view guess, std::string row) {
  std::string colours(guess.size(), 'b');
  for (const char colour : {'g', 'p'}) {
    for (std::size_t i = 0; i < guess.size(); ++i) {
      const std::size_t match = colour == 'g' ? i : row.find(guess[i]);
      if (colours[i] != 'b' || match == std::string::npos || row[match] != guess[i]) continue;
      colours[i] = colour;
      row[match] = ' ';
    }
  }
  return colours;
}

Clue read_clue(std::string_view typed) {
  constexpr auto spellings = std::to_array<std::pair<std::string_view, char>>({{"g", 'g'},
                                                                               {"G", 'g'},
                                                                               {"🟩", 'g'},
                                                                               {"p", 'p'},
                                                                               {"P", 'p'},
                                                                               {"🟪", 'p'},
                                                                               {"b", 'b'},
                                                                               {"B", 'b'},
                                                                               {"⬛", 'b'},
                                                                               {"⬜", 'b'}});
  const auto fail = [&] {
    throw RuleError{
        "", "clues",
        " has " + quote(typed) +
            ": expected a guess, a colon, and g, p or b for each character, such as 48-32=16:bbgbppbb"};
  };
  std::string room;
  const std::string_view text = with_plain_characters(typed, room);
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) fail();
  Clue clue{nerdle_row(text.substr(0, colon))};
  for (std::string_view rest = text.substr(colon + 1); !rest.empty();) {
    const std::string_view colour = first_character(rest);
    rest.remove_prefix(colour.size());
    const auto* const row =
        std::ranges::find_if(spellings, [&](const auto& each) { return each.first == colour; });
    if (row != spellings.end()) {
      clue.colours += row->second;
    } else if (colour != " " && colour != "\uFE0F") {  // that mark asks for a square to be drawn as an emoji
      fail();
    }
  }
  if (clue.colours.size() != clue.guess.size() || clue.guess.find('?') != std::string::npos) fail();
  return clue;
}

}  // namespace

std::string nerdle_row(std::string_view text) {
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

std::vector<Clue> read_clues(const FillRules& rules) {
  std::vector<Clue> clues;
  std::ranges::transform(rules.clues, std::back_inserter(clues), read_clue);
  return clues;
}

bool Clue::fits(std::string_view row) const {
  return colours_of(guess, std::string(row)) == colours;
}

std::vector<Template> nerdle_templates(std::string_view text, const Rules& rules) {
  const std::string row = nerdle_row(text);
  for (const Clue& clue : read_clues(rules.given)) {
    if (clue.guess.size() == row.size()) continue;
    throw RuleError{"", "clues",
                    " has " + quote(clue.guess) + ": expected " + std::to_string(row.size()) +
                        " characters, as the row has"};
  }
  std::vector<Template> templates;
  add_templates(row, 0, rules, templates);
  return templates;
}

}  // namespace getting100::templates
