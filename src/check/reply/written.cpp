#include "check/reply/written.hpp"

#include <algorithm>
#include <array>

#include "check/reply/phrases.hpp"
#include "check/reply/wrappers.hpp"
#include "check/tuning.hpp"
#include "core/expression/characters.hpp"
#include "core/expression/evaluate.hpp"
#include "core/expression/reader.hpp"
#include "core/expression/writer.hpp"
#include "core/math/numeral.hpp"
#include "core/runtime/text.hpp"

namespace getting100 {
namespace {

/// The LaTeX commands that draw a mark over one argument. Fractions, which take two, are tokens.
constexpr auto latex_accents = std::to_array<std::string_view>({"\\dot", "\\bar", "\\overline"});

bool is_too_long(std::string_view text) {
  if (text.size() <= check_tuning::longest_expression) return false;
  text = without_space(text);
  for (std::size_t i = 0; i < check_tuning::longest_expression && !text.empty(); ++i)
    text.remove_prefix(first_character(text).size());
  return !text.empty();
}

/// Whether a line without `=` is a last step, and not the rest of the equation above, as `+ 1` would be.
bool is_last_step(std::string_view line, std::string_view above) {
  if (bullet_size(above, false) > 0) line.remove_prefix(bullet_size(line, false));
  const Token first = take_token(line);
  above = without_remark(above);
  return !above.empty() && is_digit(above.back()) &&
         (first.kind != Token::Kind::sign || first.op == Operator::sqrt) && first.kind != Token::Kind::close;
}

/// Whether the step opens with a word, and so is surely unreadable.
bool is_prose(std::string_view step, const Notation& notation) {
  if (step.empty() || !is_ascii_letter(step[0]) || bullet_size(step, true) > 0) return false;
  return take_token(step, notation.dialect).kind == Token::Kind::unknown;
}

/// Adds each line of the text as a step, if each is one. Otherwise the line breaks are only white space. A
/// line that opens with `=`, or follows one that ends in `=`, continues the step above.
void add_equations(std::string_view text, std::vector<std::string_view>& steps) {
  const std::size_t earlier = steps.size();
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = without_space(take_line(rest));
    if (line.empty()) continue;
    if (steps.size() > earlier && (line.starts_with('=') || steps.back().ends_with('='))) {
      steps.back() = {steps.back().begin(), line.end()};
    } else {
      steps.push_back(line);
    }
  }
  for (std::size_t i = earlier; i < steps.size(); ++i) {
    if (steps[i].find('=') != std::string_view::npos) continue;
    if (i > earlier && i + 1 == steps.size() && is_last_step(steps[i], steps[i - 1])) continue;
    steps.resize(earlier);
    steps.push_back(without_space(text));
    return;
  }
}

}  // namespace

std::vector<std::string_view> steps_in(std::string_view answer, const Notation& notation) {
  std::vector<std::string_view> steps;
  if (answer.find('=') == std::string_view::npos) return steps;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= answer.size(); ++i) {
    if (i < answer.size() && answer[i] == '(')
      i += std::max<std::size_t>(remark_size(answer.substr(i)), 1) - 1;
    // LaTeX's `\,` is a space.
    if (i < answer.size() && ((answer[i] != ';' && answer[i] != ',') || (i > 0 && answer[i - 1] == '\\')))
      continue;
    add_equations(answer.substr(start, i - start), steps);
    // Reading ends at the first fault, so the rest of a long reply need not be cut up.
    if (steps.size() > 1 && is_prose(steps.back(), notation)) break;
    start = i + 1;
  }
  if (steps.size() < 2) {
    // A dash before the only equation is a minus, whatever the rules, and not a bullet.
    const std::string_view step = without_remark(answer.substr(bullet_size(answer, true)));
    steps.assign(step.size() < answer.size() ? 1 : 0, unwrapped(step));
    return steps;
  }
  const bool has_bullets = std::ranges::all_of(
      steps, [&](std::string_view step) { return bullet_size(step, notation.has_minus) > 0; });
  for (std::string_view& step : steps)
    step = without_remark(unwrapped(step.substr(has_bullets ? bullet_size(step, notation.has_minus) : 0)));
  return steps;
}

std::string without_thousands_separators(std::string_view text) {
  std::string joined;
  const char* copied = text.begin();
  for (const std::string_view separator : thousands_separators_in(text)) {
    joined.append(copied, separator.begin());
    copied = separator.end();
  }
  return joined.append(copied, text.end());
}

std::optional<std::string> with_latex_braces(std::string_view text) {
  std::string braced;
  std::size_t copied = 0;
  std::uint8_t due = 0;                 // arguments that the last command still needs
  std::vector<std::uint8_t> due_after;  // for each open brace, those that are needed once it closes
  for (std::size_t i = text.find('\\'); i < text.size(); ++i) {
    if (text[i] == '\\') {
      const std::string_view command(&text[i], std::find_if_not(&text[i] + 1, text.end(), is_ascii_letter));
      std::string_view rest = command;
      due = take_token(rest).kind == Token::Kind::fraction ? 2 : 0;
      if (std::ranges::find(latex_accents, command) != latex_accents.end()) due = 1;
      i += command.size() - 1;
    } else if (due > 0 && is_digit(text[i])) {
      const std::size_t end = text.find_last_not_of(' ', i - 1) + 1;  // `\dot 4` is `\dot{4}`
      braced.append(text.substr(copied, end - copied)).append({'{', text[i], '}'});
      copied = i + 1;
      --due;
    } else if (text[i] == '{') {
      due_after.push_back(due > 1 ? 1 : 0);
      due = 0;
    } else if (text[i] == '}' && !due_after.empty()) {
      due = due_after.back();
      due_after.pop_back();
    } else if (text[i] != ' ') {
      due = 0;
    }
  }
  if (copied == 0) return std::nullopt;
  return braced.append(text.substr(copied));
}

Fault read_equation(std::string_view text, std::string_view answer, const Notation& notation,
                    WrittenEquation& equation) {
  std::vector<Expression>& sides = equation.sides;
  sides.reserve(2);
  bool has_main = false;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view side = text.substr(start, text.find('=', start) - start);
    if (is_too_long(side))
      return "it has more than " + std::to_string(check_tuning::longest_expression) + " characters";
    Fault fault =
        try_reading(side, answer, check_tuning::most_nested_brackets, sides.emplace_back(), notation.dialect);
    if (fault) return fault;
    const bool is_main = !has_main && (side.size() == text.size() ||
                                       !counts_as_number(sides.back(), sides.back().root(), notation));
    if (is_main || start == 0) {
      equation.main = sides.size() - 1;
      equation.has_brackets =
          std::ranges::any_of(side, [](char c) { return c == '(' || c == '[' || c == '{'; });
    }
    has_main = has_main || is_main;
    start += side.size() + (text.substr(start + side.size()).starts_with("==") ? 2 : 1);
  }
  return std::nullopt;
}

std::optional<Value> spelled_value(const Expression& expression, Expression::Index node,
                                   const Notation& notation) {
  if (!expression.op(node)) return numeral_value(expression.numeral(node));
  const auto below = [&](Operator op, Expression::Index at) {
    return expression.op(at) == op ? Expression::right(at) : at;
  };
  const Expression::Index unsigned_part = below(Operator::negate, node);
  Expression::Index bare = unsigned_part;
  for (unsigned root = 0;
       root < std::min<unsigned>(notation.arithmetic.surd_roots, check_tuning::most_roots_in_a_result);
       ++root)
    bare = below(Operator::sqrt, bare);
  if (expression.op(bare) == Operator::divide) {
    const Expression::Index top = expression.left(bare);
    if (expression.op(Expression::right(bare)) ||
        expression.op(bare == node ? below(Operator::negate, top) : top))
      return std::nullopt;
  } else if (expression.op(bare)) {
    return std::nullopt;
  }
  Value value = evaluate(part_of(expression, node), notation.arithmetic);
  if (bare != unsigned_part && !value.is_surd()) return std::nullopt;
  return value;
}

bool counts_as_number(const Expression& expression, Expression::Index node, const Notation& notation) {
  if (!expression.op(node)) return true;
  const std::optional<Value> value = spelled_value(expression, node, notation);
  if (value && value->is_surd()) return value->text() == to_text(part_of(expression, node));
  if (!value || node - expression.first(node) == 1) return value.has_value();
  return expression.op(node) == Operator::divide &&
         value->text().ends_with('/' + std::string(expression.numeral(Expression::right(node))));
}

Expression part_of(const Expression& expression, Expression::Index node) {
  Expression part;
  for (Expression::Index i = expression.first(node); i <= node; ++i) part.push(expression, i);
  return part;
}

}  // namespace getting100
