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

std::vector<std::string> split(const std::string& text, const std::string& separator) {
  std::vector<std::string> parts;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + separator.size()) {
    end = std::min(text.find(separator, start), text.size());
    parts.push_back(text.substr(start, end - start));
  }
  return parts;
}

std::vector<std::string> characters_of(const std::string& text) {
  std::vector<std::string> characters;
  for (const char c : text) characters.emplace_back(1, c);
  return characters;
}

/// `spare` are the items that no blank has used up.
void each_choice(const std::string& text, const FillRules& rules, const std::vector<std::string>& spare,
                 const Visit& visit) {
  const std::size_t at = text.find_first_of("_?ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  if (at == std::string::npos) return visit(text);
  const char blank = text[at];
  const bool is_free = blank == '_' || (blank == '?' && rules.digits.empty() && rules.from.empty());
  const std::vector<std::string> choices =
      is_free ? characters_of(blank == '_' ? rules.operators : "0123456789") : spare;
  for (const std::string& choice : std::set(choices.begin(), choices.end())) {
    std::string filled;
    for (std::size_t i = 0; i < text.size(); ++i) {
      const bool is_it = i == at || (text[i] == blank && blank != '_' && blank != '?');
      filled += !is_it                                  ? text.substr(i, 1)
                : choice.size() > 1 && choice[0] == '-' ? '(' + choice + ')'
                                                        : choice;
    }
    std::vector<std::string> left = spare;
    if (!is_free && !rules.reuse) left.erase(std::ranges::find(left, choice));
    each_choice(filled, rules, left, visit);
  }
}

/// Whether several digits before a point start with 0, where `pattern` has a blank in that number.
bool has_filled_zero(const std::string& text, const std::string& pattern) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_not_of("0123456789.", start), text.size());
    if (end - start > 1 && text[start] == '0' && text[start + 1] != '.' &&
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
    text.insert(std::min(text.find_first_not_of("0123456789.!", at + 1), text.size()), 1, ')');
    text.insert(at, 1, '(');
  }
  return text;
}

std::set<std::string> forms_of(const std::string& text, const FillRules& rules) {
  if (text.starts_with("(-") && text.find_first_not_of("0123456789", 2) + 1 == text.size())
    return {text.substr(1, text.size() - 2)};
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
  const bool is_whole =
      std::ranges::all_of(reading.steps, is_natural) && std::ranges::all_of(reading.numbers, is_natural);
  return !rules.whole || is_whole ? reading.value : std::nullopt;
}

using OnLine = std::function<void(const std::string& line, const mpq_class& last_value)>;

bool holds(const mpq_class& a, const std::string& sign, const mpq_class& b) {
  return sign.empty() || sign == "; " || sign.find(a < b ? '<' : a > b ? '>' : '=') != std::string::npos;
}

bool is_integer(const mpq_class& value) {
  return value.get_den() == 1;
}

/// By the definitions alone, for numbers of up to a dozen digits.
bool has_property(const mpq_class& subject, const std::string& property, const mpq_class& object) {
  if (property == "a multiple of") return object == 0 ? subject == 0 : is_integer(subject / object);
  if (!is_integer(subject)) return false;
  const mpz_class& n = subject.get_num();
  if (property == "an anagram of")
    return n >= 0 && object >= 0 && std::ranges::is_permutation(n.get_str(), object.get_str());
  if (property == "odd" || property == "even") return (n % 2 == 0) == (property == "even");
  if (property == "whole") return true;
  for (mpz_class k = 0; k * k <= abs(n); ++k) {
    if (property == "square" && k * k == n) return true;
    if (property == "cube" && k * k * k == abs(n)) return true;
    if (property == "prime" && k > 1 && n % k == 0) return false;
  }
  return property == "prime" && n > 1;
}

/// Visits each form of `SIDE is PROPERTY` or `SIDE is PROPERTY of SIDE` that is true.
void each_true_condition(const std::string& text, const FillRules& rules, const Visit& visit) {
  const std::size_t is = text.find(" is ");
  const bool is_negated = text.compare(is, 8, " is not ") == 0;
  const std::size_t start = is + (is_negated ? 8 : 4);
  const bool has_object = text.find(" of ") != std::string::npos;
  const std::size_t end = has_object ? text.find(" of ") + 3 : text.size();
  for (const std::string& subject : forms_of(text.substr(0, is), rules)) {
    for (const std::string& object : forms_of(has_object ? text.substr(end + 1) : "0", rules)) {
      const Exact a = value_under(subject, rules);
      const Exact b = value_under(object, rules);
      if (a && b && has_property(*a, text.substr(start, end - start), *b) != is_negated)
        visit((subject + text.substr(is, end - is)).append(has_object ? ' ' + object : ""));
    }
  }
}

/// Adds each form of each side of `rest` to the line, as long as that is true.
void each_true_line(const std::string& line, const mpq_class& last_value, const std::string& rest,
                    const FillRules& rules, const OnLine& visit) {
  if (rest.empty()) return visit(line, last_value);
  const std::string sign = rest.substr(0, rest.find_first_not_of(" =<>;"));
  std::size_t end = std::min(rest.find_first_of("=<>;", sign.size()), rest.size());
  if (rest.find(" is ") < end) {
    return each_true_condition(rest.substr(sign.size(), end - sign.size()), rules,
                               [&](const std::string& form) {
                                 each_true_line(std::string(line).append(sign).append(form), last_value,
                                                rest.substr(end), rules, visit);
                               });
  }
  if (rest[end - 1] == ' ') --end;
  for (const std::string& form : forms_of(rest.substr(sign.size(), end - sign.size()), rules)) {
    const Exact value = value_under(form, rules);
    if (value && holds(last_value, sign, *value))
      each_true_line(std::string(line).append(sign).append(form), *value, rest.substr(end), rules, visit);
  }
}

}  // namespace

std::map<std::string, mpq_class> last_values(const FillPuzzle& puzzle) {
  const FillRules& rules = puzzle.rules;
  const std::string list = rules.digits + rules.from;
  const bool places_equals = rules.operators.find('=') != std::string::npos;
  std::map<std::string, mpq_class> lines;
  each_choice(puzzle.text, rules, list.empty() ? characters_of("0123456789") : split(list, ","),
              [&](const std::string& text) {
                if (rules.from.empty() && has_filled_zero(text, puzzle.text)) return;
                if (places_equals && std::ranges::count(text, '=') != 1) return;
                each_true_line("", 0, text, rules,
                               [&](const std::string& line, const mpq_class& value) { lines[line] = value; });
              });
  return lines;
}

std::multiset<std::string> fillings(const FillPuzzle& puzzle) {
  std::multiset<std::string> lines;
  for (const auto& [line, value] : last_values(puzzle))
    lines.insert(line.find_first_of("=<>") == std::string::npos && line.find(" is ") == std::string::npos
                     ? line + " = " + value.get_str()
                     : line);
  return lines;
}

std::multiset<std::string> nerdle_rows(const std::string& row) {
  std::multiset<std::string> rows;
  std::string pattern = row;
  std::ranges::replace(pattern, '?', '_');
  each_choice(pattern, {.operators = "0123456789+-*/="}, {}, [&](const std::string& text) {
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
