// The public notations. They show the very steps that a reader of the text would take.
#include "getting100/equation.hpp"

#include <algorithm>

#include "core/expression/flatten.hpp"
#include "core/expression/reader.hpp"
#include "core/expression/solution.hpp"
#include "core/expression/writer.hpp"
#include "getting100/limits.hpp"

namespace getting100 {
namespace {

Expression tree_of(const Equation& equation) {
  return equation.solution != nullptr ? as_written(equation.solution->tree())
                                      : read_expression(equation.expression);
}

ArithmeticRules arithmetic_of(const Equation& equation) {
  if (equation.solution != nullptr) return equation.solution->arithmetic;
  // Where the whole has a value, each step has one, whatever the limit was.
  const bool has_value =
      equation.value != Value::undefined().text() && equation.value != Value::too_large().text();
  if (has_value) return {.max_power_digits = limits::power_digits, .surd_roots = limits::surd_roots};
  return {};
}

std::vector<std::string> steps_of(const Equation& equation, StepOrder order) {
  // Where an equation is both undefined and too large, its own word stands.
  return steps_of(tree_of(equation), arithmetic_of(equation), equation.value, order);
}

}  // namespace

std::string to_steps(const Equation& equation) {
  std::string line;
  for (const std::string& step : steps_of(equation, StepOrder::as_read))
    line.append(line.empty() ? "" : "; ").append(step);
  if (line.empty()) line.append(equation.expression).append(" = ").append(equation.value);
  return line;
}

std::string to_rpn(const Equation& equation) {
  return to_postfix(tree_of(equation)).append(" = ").append(equation.value);
}

std::string to_unicode(const Equation& equation) {
  std::string line = to_text(tree_of(equation), Signs::unicode).append(" = ");
  if (!equation.equals.empty()) {
    line += to_text(read_expression(equation.equals), Signs::unicode);
  } else {
    const bool is_negative = equation.value.starts_with('-');
    line.append(is_negative ? "−" : "").append(equation.value.substr(is_negative ? 1 : 0));
  }
  const bool is_nerdle = !equation.filling.empty() && equation.filling.find(' ') == std::string_view::npos;
  if (is_nerdle) std::erase(line, ' ');
  return line;
}

Hint hint_for(const Equation& equation, std::size_t shown) {
  std::vector<std::string> steps = steps_of(equation, StepOrder::helpful_first);
  const std::size_t all = steps.size();
  if (all > 0) steps.resize(std::min(shown, all - 1));
  return {all, std::move(steps)};
}

}  // namespace getting100
