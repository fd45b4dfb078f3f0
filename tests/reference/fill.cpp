#include "reference/fill.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <span>
#include <sstream>

#include "reference/reference.hpp"

namespace getting100::reference {
namespace {

using Visit = std::function<void(const std::string&)>;

bool is_figure(char c) {
  return std::isdigit(static_cast<unsigned char>(c)) != 0;
}

/// `for_letters` are the digits that no letter has yet.
void each_choice(const std::string& text, const FillRules& rules, const std::string& for_letters,
                 const Visit& visit) {
  const std::size_t at = text.find_first_of("_?ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  if (at == std::string::npos) return visit(text);
  const char blank = text[at];
  const bool is_free = blank == '?' && rules.digits.empty();
  for (const char choice : blank == '_' ? rules.operators : is_free ? "0123456789" : for_letters) {
    std::string filled = text;
    filled[at] = choice;
    if (blank != '_' && blank != '?') std::ranges::replace(filled, blank, choice);
    std::string left = for_letters;
    if (!is_free) std::erase(left, choice);
    each_choice(filled, rules, left, visit);
  }
}

/// Whether a number of several digits starts with 0, where `pattern` has a blank in it.
bool has_filled_zero(const std::string& text, const std::string& pattern) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_not_of("0123456789", start), text.size());
    if (end - start > 1 && text[start] == '0' &&
        text.compare(start, end - start, pattern, start, end - start) != 0)
      return true;
  }
  return false;
}

struct Written {
  std::string text;
  int binds;  // how tightly its last operator does
};

/// Numbers and signs take turns in `words`. Two trees that are written alike come twice.
std::vector<Written> groupings(std::span<const std::string> words, bool only_from_left) {
  if (words.size() == 1) return {{words[0], words[0][0] == '-' ? 2 : 4}};
  std::vector<Written> all;
  for (std::size_t cut = only_from_left ? words.size() - 2 : 1; cut < words.size(); cut += 2) {
    const char op = words[cut][0];
    const int binds = op == '^' ? 3 : op == '*' || op == '/' ? 2 : 1;
    const auto operand = [](const Written& side, bool encloses) {
      return encloses ? '(' + side.text + ')' : side.text;
    };
    for (const Written& a : groupings(words.first(cut), only_from_left)) {
      for (const Written& b : groupings(words.subspan(cut + 1), only_from_left)) {
        all.push_back({operand(a, a.binds < binds + (op == '^' ? 1 : 0)) + ' ' + op + ' ' +
                           operand(b, b.binds < binds + (op == '-' || op == '/' ? 1 : 0)),
                       binds});
      }
    }
  }
  return all;
}

/// `1 - -2` is printed `1 - (-2)`.
std::string with_minuses_enclosed(std::string text) {
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at] != '-' || text[at - 1] != ' ' || !is_figure(text[at + 1])) continue;
    text.insert(std::min(text.find_first_not_of("0123456789", at + 1), text.size()), 1, ')');
    text.insert(at, 1, '(');
  }
  return text;
}

std::set<std::string> left_sides(const std::string& text, const FillRules& rules) {
  if (!rules.parens && !rules.left_to_right) return {text};
  std::istringstream stream(text);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  std::set<std::string> sides;
  for (const Written& side : groupings(words, rules.left_to_right))
    sides.insert(with_minuses_enclosed(side.text));
  return sides;
}

Exact value_under(const std::string& side, const FillRules& rules) {
  // So that an opening minus is a step of its own, and not one on a whole product.
  const Reading reading = read(side[0] == '-' ? "0 + " + side : side, rules.max_power_digits);
  const auto is_natural = [](const Exact& step) { return step && step->get_den() == 1 && *step >= 0; };
  return !rules.whole || std::ranges::all_of(reading.steps, is_natural) ? reading.value : std::nullopt;
}

}  // namespace

std::multiset<std::string> fillings(const FillPuzzle& puzzle) {
  const FillRules& rules = puzzle.rules;
  std::string digits = rules.digits.empty() ? "0123456789" : rules.digits;
  std::erase(digits, ',');
  std::multiset<std::string> lines;
  each_choice(puzzle.text, rules, digits, [&](const std::string& text) {
    if (has_filled_zero(text, puzzle.text)) return;
    const std::size_t equals = text.find(" = ");
    const std::string right = equals == std::string::npos ? "" : text.substr(equals + 3);
    const Exact wanted = right.empty() ? std::nullopt : value_under(right, rules);
    for (const std::string& left : left_sides(text.substr(0, equals), rules)) {
      const Exact value = value_under(left, rules);
      if (value && (right.empty() || value == wanted))
        lines.insert(std::string(left).append(" = ").append(right.empty() ? value->get_str() : right));
    }
  });
  return lines;
}

std::multiset<std::string> nerdle_rows(const std::string& row) {
  std::multiset<std::string> rows;
  std::string pattern = row;
  std::ranges::replace(pattern, '?', '_');
  each_choice(pattern, {.operators = "0123456789+-*/="}, "", [&](const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || equals == 0) return;
    const std::string left = text.substr(0, equals);
    if (std::ranges::all_of(left, is_figure) || !is_figure(left.back())) return;
    for (std::size_t at = 0; at < left.size(); ++at) {
      if ((at == 0 || !is_figure(left[at - 1])) && (!is_figure(left[at]) || left[at] == '0')) return;
    }
    const Exact value = read(left).value;
    if (value && value->get_den() == 1 && *value >= 0 && value->get_str() == text.substr(equals + 1))
      rows.insert(text);
  });
  return rows;
}

}  // namespace getting100::reference
