#include "check/written.hpp"

#include <algorithm>

#include "check/locate.hpp"
#include "expression/evaluate.hpp"
#include "expression/reader.hpp"
#include "expression/tokens.hpp"
#include "support/text.hpp"

namespace getting100 {
namespace {

constexpr std::size_t most_nested_brackets = 1'000;

/// Takes a word, in any letter case, and the space after it off the front.
bool take_word(std::string_view& text, std::string_view word) {
  if (!std::ranges::equal(text.substr(0, word.size()), word, {}, lower_case)) return false;
  const std::string_view rest = without_space(text.substr(word.size()));
  if (!rest.empty() && rest.size() + word.size() == text.size()) return false;
  text = rest;
  return true;
}

bool is_too_long(std::string_view text) {
  if (text.size() <= longest_expression) return false;
  text = without_space(text);
  for (std::size_t i = 0; i < longest_expression && !text.empty(); ++i)
    text.remove_prefix(first_character(text).size());
  return !text.empty();
}

/// A number, or a value as the program prints it: `-5`, `9/10`, but not `6/2`.
bool counts_as_number(const Expression& side) {
  const Expression::Index root = side.root();
  if (!spells_a_value(side, root)) return false;
  if (side.size() <= 2) return true;
  const Value value = evaluate(side, 1, [](const Step&) { return true; });
  return side.op(root) == Operator::divide &&
         value.text().ends_with('/' + std::string(side.numeral(Expression::right(root))));
}

/// Adds its lines if each is an equation. Otherwise the breaks are only white space.
void add_equations(std::string_view text, std::vector<std::string_view>& steps) {
  std::vector<std::string_view> lines = pieces(text, "\r\n");
  std::erase_if(lines, [](std::string_view line) { return without_space(line).empty(); });
  const auto is_equation = [](std::string_view line) {
    line = without_space(line);
    return line.find('=') != std::string_view::npos && !line.starts_with('=') && !line.ends_with('=');
  };
  if (!std::ranges::all_of(lines, is_equation)) lines = {text};
  for (const std::string_view line : lines) steps.push_back(unwrapped(line));
}

}  // namespace

std::optional<std::string_view> read_claim(std::string_view answer) {
  const bool is_claim = take_word(answer, "none") || take_word(answer, "impossible") ||
                        (take_word(answer, "no") && take_word(answer, "solution"));
  if (is_claim && (answer.empty() || (take_word(answer, "for") && !answer.empty()))) return answer;
  return std::nullopt;
}

std::vector<std::string_view> steps_in(std::string_view answer) {
  std::vector<std::string_view> steps;
  if (answer.find('=') == answer.rfind('=')) return steps;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= answer.size(); ++i) {
    // LaTeX's `\,` is a space.
    if (i < answer.size() && ((answer[i] != ';' && answer[i] != ',') || (i > 0 && answer[i - 1] == '\\')))
      continue;
    add_equations(answer.substr(start, i - start), steps);
    start = i + 1;
  }
  if (steps.size() < 2) steps.clear();
  return steps;
}

std::string read_equation(std::string_view text, std::string_view answer, WrittenEquation& equation) {
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view side = text.substr(start, text.find('=', start) - start);
    if (is_too_long(side)) return "it has more than " + std::to_string(longest_expression) + " characters";
    Expression& tree = start == 0 ? equation.expression : equation.stated.emplace_back();
    if (std::string fault = try_reading(side, answer, most_nested_brackets, tree); !fault.empty())
      return fault;
    start += side.size() + 1;
  }
  if (equation.stated.empty() || !counts_as_number(equation.expression)) return {};
  const auto more = std::ranges::find_if_not(equation.stated, counts_as_number);
  if (more != equation.stated.end()) std::swap(*more, equation.expression);
  return {};
}

bool spells_a_value(const Expression& expression, Expression::Index node) {
  const auto without_minus = [&](Expression::Index at) {
    return expression.op(at) == Operator::negate ? Expression::right(at) : at;
  };
  const Expression::Index bare = without_minus(node);
  if (expression.op(bare) != Operator::divide) return !expression.op(bare);
  const Expression::Index top = expression.left(bare);
  return !expression.op(Expression::right(bare)) && !expression.op(bare == node ? without_minus(top) : top);
}

}  // namespace getting100
